"""The backup file. All of it is checked before any of it is used."""

import json
import re
from collections.abc import Callable, Mapping
from typing import TypedDict, cast

from ..errors import NewerFormatError, RecordError
from ..jobs import Job
from ..messages import Message, message, sentences
from .formats import Format, Record, invalid, sift
from .left import LeftGame, latest_left
from .results import Result, read_result
from .saves import Save, check_save, read_save

BACKUP = Format(
    dict.fromkeys(("results", "games", "seen"), (list,)),
    too_new=message("The backup comes from a newer release of the game."),
)
APP = "minesweeper"
MAX_BYTES = 250_000_000  # About 80,000 Expert games.
_SLICE = 500
_NOT_A_BACKUP = message("The file is not a Minesweeper backup.")
_MAX_DEPTH = 20
_TO_NEXT_BRACKET = re.compile(r"""(?:[^][{}"]++|"(?:[^"\\]++|\\.?)*+"?)*+(.?)""", re.DOTALL)


class GameInProgress(TypedDict):
    save: Save
    board: str | None


class Backup(TypedDict):
    """Its records are as the file had them, so those from a newer release are kept whole."""

    results: list[Result]
    games: list[Save]
    seen: dict[str, str | None]  # each board, with the id of its game if just one was played on it
    left: dict[str, LeftGame]
    settings: object  # The page holds their ladder, so they are checked once it has climbed that.
    current: GameInProgress | None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(
            message("The file is too large for a backup: the limit is {most} MB.", most=MAX_BYTES // 10**6)
        )


def read_backup(text: str) -> Job[Backup]:
    backup = _parse(text)
    results = yield from _check_all(
        backup["results"],
        read_result,
        lambda number, total: message("Checking result {number:,} of {total:,}…", number=number, total=total),
        lambda number: message("Result {number} in the backup is damaged.", number=number),
    )
    yield from _check_all(
        backup["games"],
        check_save,
        lambda number, total: message("Checking game {number:,} of {total:,}…", number=number, total=total),
        lambda number: message("Game {number} in the backup is damaged.", number=number),
    )
    tries = [*backup.get("seen_in", {}).items(), *((result.get("board"), result["id"]) for result in results)]
    current: GameInProgress | None = None
    if backup.get("current") is not None and (played := read_save(backup["current"])).started and not played.game.over:
        current = {"save": backup["current"], "board": played.board_key}
        tries.append((played.board_key, played.id))
    only_games: dict[str, str | None] = {}
    for board, game_id in tries:
        if isinstance(board, str):
            only_games[board] = game_id if only_games.get(board, game_id) == game_id else None
    left = (result for result in results if result.get("outcome") == "left")
    return {
        "results": backup["results"],
        "games": backup["games"],
        "seen": dict.fromkeys(backup["seen"]) | only_games,
        "left": latest_left(sift(left, read_result).readable),
        "settings": backup.get("settings"),
        "current": current,
    }


def _parse(text: str) -> Record:
    if not re.match(r"[\ufeff\s]*[{[]", text):
        raise RecordError(_NOT_A_BACKUP)
    _check_depth(text)
    try:
        parsed = json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise RecordError(
            message(
                "The file is not a whole backup: its JSON breaks at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except ValueError:
        raise RecordError(message("The file is not a backup: it holds too long a number.")) from None
    if not isinstance(parsed, dict) or parsed.get("app") != APP:
        raise RecordError(_NOT_A_BACKUP)
    try:
        backup = BACKUP.climb(parsed)
        if not all(isinstance(board, str) for board in backup["seen"]):
            raise invalid("seen")
        seen_in = backup.get("seen_in", {})
        if not (isinstance(seen_in, dict) and all(isinstance(game, str) for game in seen_in.values())):
            raise invalid("seen_in")
    except RecordError as error:
        raise RecordError(sentences(message("The backup is damaged."), error.message)) from None
    return backup


def _check_all(
    records: list[object],
    read: Callable[[object], Mapping[str, object]],
    progress: Callable[[int, int], Message],
    damaged: Callable[[int], Message],
) -> Job[list[Record]]:
    """The records as read. One from a newer release comes back as it is, if it has an id to be stored under."""
    found = []
    for number, record in enumerate(records, 1):
        try:
            found.append(cast(Record, read(record)))
        except NewerFormatError:
            found.append(cast(Record, record))
            if not isinstance(found[-1].get("id"), str):
                raise
        except RecordError as error:
            raise RecordError(sentences(damaged(number), error.message)) from None
        if number % _SLICE == 0:
            yield progress(number, len(records))
    return found


def _check_depth(text: str) -> None:
    """In a browser, deep JSON overflows the stack and ends Python, where it would otherwise raise."""
    depth = 0
    for match in _TO_NEXT_BRACKET.finditer(text):
        depth += 1 if match[1] in ("[", "{") else -1
        if depth > _MAX_DEPTH:
            raise RecordError(message("The file is not a backup: its JSON is nested too deeply."))
