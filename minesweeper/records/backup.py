"""The backup file: what goes into one, and the checks that one must pass to be imported.

A backup can hold more games than fit in one request. So its head, which is all but its long lists, is checked
first, and the records of those lists follow in batches. merge.py then decides what to store.
"""

from collections.abc import Callable, Mapping
from typing import Any, NotRequired, TypedDict, get_args

from ..support.errors import NewerFormatError, RecordError
from ..support.messages import message, sentences
from .imported import read_imported
from .left import LeftGame, slot_claimed, slots_taken
from .migrations import Format, ListName, Record, invalid, readable, with_shape
from .results import read_result
from .saves import Save, check_save, read_save
from .settings import invalid_settings
from .training import read_training

# This format covers the head. Each record in the lists has a version of its own.
BACKUP = Format(
    dict.fromkeys(("results", "games", "seen"), (list,)),
    too_new=message("The backup comes from a newer release of the game."),
)
APP = "minesweeper"
MEMBERS = ("app", "format", "settings", "current", *get_args(ListName), "seen", "seen_in")
_OPTIONAL: Record = {"seen_in": {}, "training": [], "imported_results": [], "imported_games": []}


class RecordSummary(TypedDict):
    """All that a merge needs to know of one record."""

    id: str
    board: NotRequired[str]  # of a result
    slots: NotRequired[dict[str, LeftGame]]  # of a game that was left
    at: NotRequired[int]  # of a training record


class GameInProgress(TypedDict):
    save: Save
    board: str | None


class BackupContents(TypedDict):
    """A backup that has been checked, with a summary in place of each record."""

    results: list[RecordSummary]
    games: list[RecordSummary]
    training: list[RecordSummary]
    imported_results: list[RecordSummary]
    imported_games: list[RecordSummary]
    seen: list[str]
    seen_in: dict[str, str]
    current: GameInProgress | None
    settings: object  # The page holds their migrations, so they are checked once it has migrated them.


def write_head(settings: Record, current: Save | None, seen: dict[str, object], results: list[Record]) -> Record:
    """`seen` has what is stored of each board. Of the `results`, only `id`, `board` and `outcome` are read."""
    ids = {result["id"] for result in results}
    left_boards = {str(result.get("board")) for result in results if result.get("outcome") == "left"}
    # A result names its own board, so `seen_in` holds only what the results do not tell.
    without_result = {board: game for board, game in seen.items() if isinstance(game, str) and game not in ids}
    seen_since_left = {board: "" for board, game in seen.items() if game is True and board in left_boards}
    refused = invalid_settings(settings)
    return {
        "app": APP,
        "format": BACKUP.version,
        "settings": {key: value for key, value in settings.items() if key not in refused},
        "current": current,
        "seen": list(seen),
        "seen_in": without_result | seen_since_left,
    }


def read_head(stored: Record) -> BackupContents:
    """Check the head of a file. The lists of summaries come back empty, for `summarise` to fill."""
    if stored.get("app") != APP:
        raise RecordError(message("The file is not a Minesweeper backup."))
    try:
        head = with_shape(_OPTIONAL | BACKUP.migrate(stored), {name: (type(each),) for name, each in _OPTIONAL.items()})
        for name, values in (("seen", head["seen"]), ("seen_in", head["seen_in"].values())):
            if not all(isinstance(value, str) for value in values):
                raise invalid(name)
    except NewerFormatError:
        raise
    except RecordError as error:
        raise RecordError(sentences(message("The backup is damaged."), error.message)) from None
    current: GameInProgress | None = None
    if head.get("current") is not None and (played := read_save(head["current"])).started and not played.game.over:
        current = {"save": head["current"], "board": played.board_key}
    return {
        "results": [],
        "games": [],
        "training": [],
        "imported_results": [],
        "imported_games": [],
        "seen": head["seen"],
        "seen_in": head["seen_in"],
        "current": current,
        "settings": head.get("settings"),
    }


def summarise(name: ListName, records: list[Any], start: int) -> list[RecordSummary]:
    """Check a batch of one list's records. `start` is the index of its first record in that list."""
    summaries = []
    for number, record in enumerate(records, start + 1):
        try:
            summaries.append(_SUMMARISERS[name](record))
        except NewerFormatError:
            # A newer release's record is stored as it is, if it has an id to be stored under.
            if not isinstance(record.get("id"), str):
                raise
            summaries.append({"id": record["id"]})
            if isinstance(record.get("board"), str):
                summaries[-1]["board"] = record["board"]
        except RecordError as error:
            damaged = {
                "results": message("Result {number} in the backup is damaged.", number=number),
                "games": message("Game {number} in the backup is damaged.", number=number),
                "training": message("Training record {number} in the backup is damaged.", number=number),
            }.get(name, message("Imported game {number} in the backup is damaged.", number=number))
            raise RecordError(sentences(damaged, error.message)) from None
    return summaries


def _summarise_result(record: object) -> RecordSummary:
    result = read_result(record)
    summary: RecordSummary = {"id": result["id"], "board": result["board"]}
    if result["outcome"] == "left":
        summary["slots"] = slot_claimed(result)
    return summary


def _summarise_save(record: object) -> RecordSummary:
    save = check_save(record)
    # A set-up board has no result, and its save is stored only while it is left.
    left = readable(save, read_save) if save["layout"] else None
    return {"id": save["id"], "slots": slots_taken(left, 0)} if left else {"id": save["id"]}


def _summarise_training(record: object) -> RecordSummary:
    training = read_training(record)
    return {"id": training["id"], "at": training["at"]}


_SUMMARISERS: Mapping[ListName, Callable[[object], RecordSummary]] = {
    "results": _summarise_result,
    "games": _summarise_save,
    "training": _summarise_training,
    "imported_results": lambda record: {"id": read_imported(record)["id"]},
    "imported_games": lambda record: {"id": check_save(record)["id"]},
}
