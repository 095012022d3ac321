"""The backup file. It is checked one piece at a time, so that one of any size can be."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypedDict, cast

from ..support.errors import NewerFormatError, RecordError
from ..support.messages import Message, message, sentences
from . import long_json
from .left import LeftGame, latest_left, slots_taken
from .migrations import Format, Record, invalid, sift, with_shape
from .results import read_result
from .saves import Save, check_save, read_save
from .training import read_training

_LISTS = ("results", "games", "seen")
# Its ladder climbs the head: all but the lists' items, which have ladders of their own.
BACKUP = Format(dict.fromkeys(_LISTS, (list,)), too_new=message("The backup comes from a newer release of the game."))
APP = "minesweeper"
MAX_RECORD = 5_000_000  # characters: more than a race of two games with the most moves
_LONG = dict.fromkeys((*_LISTS, "training"), "[]") | {"seen_in": "{}"}
_OPTIONAL = {"seen_in": (dict,), "training": (list,)}
_MEMBERS = {"app", "format", "settings", "current", *_LONG}
_NOT_A_BACKUP = message("The file is not a Minesweeper backup.")


class Bookmark(TypedDict):
    """How far the file has been read."""

    place: long_json.Place
    head: Record
    results: int
    games: int
    training: int


class GameInProgress(TypedDict):
    save: Save
    board: str | None


class BackupHead(TypedDict):
    settings: object  # The page holds their ladder, so they are checked once it has climbed that.
    current: GameInProgress | None


class BackupPart(TypedDict):
    """What one piece held."""

    # Where runs of records lie in the bookmark's rest and the piece, joined. The page stores them as the file had them.
    results: list[tuple[int, int]]
    games: list[tuple[int, int]]
    training: list[tuple[int, int]]
    seen: list[str]
    tries: list[tuple[str, str | None]]  # a board, and a game that showed it, or None for anything else that did
    left: dict[str, LeftGame]
    bookmark: Bookmark
    head: BackupHead | None  # after the last piece


def read_part(bookmark: Bookmark | None, piece: str, is_last: bool) -> BackupPart:
    bookmark = bookmark or {"place": long_json.start(), "head": {}, "results": 0, "games": 0, "training": 0}
    part: BackupPart = {
        "results": [],
        "games": [],
        "training": [],
        "seen": [],
        "tries": [],
        "left": {},
        "bookmark": bookmark,
        "head": None,
    }
    left: list[Record] = []
    for found in _entries(bookmark, piece, is_last):
        if isinstance(found, long_json.Member):
            _take_member(bookmark["head"], *found)
        elif found.name == "results":
            results = _check_all(bookmark, found, read_result)
            part["results"].append(found.span)
            part["tries"] += ((each["board"], each["id"]) for each in results if isinstance(each.get("board"), str))
            left += (each for each in results if each.get("outcome") == "left")
        elif found.name == "games":
            saves = _check_all(bookmark, found, check_save)
            # A set-up board has no result, and is stored only while it is left.
            for played in sift((each for each in saves if each.get("layout")), read_save).readable:
                part["left"] |= slots_taken(played, 0)
            part["games"].append(found.span)
        elif found.name == "training":
            _check_all(bookmark, found, read_training)
            part["training"].append(found.span)
        elif found.name == "seen":
            part["seen"] += _texts(bookmark, "seen", found.items)
        else:
            _texts(bookmark, "seen_in", [game for _, game in found.items])
            part["tries"] += ((board, game or None) for board, game in found.items)
    part["left"] |= latest_left(sift(left, read_result).readable)
    if is_last:
        part["head"] = _read_head(bookmark)
    return part


def _entries(bookmark: Bookmark, piece: str, is_last: bool) -> Iterator[long_json.Member | long_json.Items]:
    reader = long_json.Reader(bookmark["place"], piece, is_last, _LONG)
    try:
        yield from reader
    except long_json.BrokenJsonError as error:
        if reader.place()["step"] == "start":
            raise RecordError(_NOT_A_BACKUP) from None
        raise RecordError(
            message(
                "The file is not a whole backup: its JSON breaks at line {line}, column {column}.",
                line=error.line,
                column=error.column,
            )
        ) from None
    except long_json.DeepJsonError:
        raise RecordError(message("The file is not a backup: its JSON is nested too deeply.")) from None
    except long_json.BadNumberError:
        raise RecordError(message("The file is not a backup: it holds a number that cannot be read.")) from None
    bookmark["place"] = place = reader.place()
    # A long file of another kind is given away by its first piece.
    if place["member"] and place["member"] not in _MEMBERS and "app" not in bookmark["head"]:
        raise RecordError(_NOT_A_BACKUP)
    if len(place["rest"]) > MAX_RECORD:
        raise _refusal(
            bookmark,
            message(
                "The backup holds a record of over {most} MB at line {line}, column {column}. No game is that long.",
                most=MAX_RECORD // 10**6,
                line=place["line"],
                column=place["column"],
            ),
        )


def _take_member(head: Record, name: str, value: object) -> None:
    if name in _MEMBERS:
        head[name] = value
    if head.get("app", APP) != APP:
        raise RecordError(_NOT_A_BACKUP)
    if "app" in head and type(head.get("format")) is int and head["format"] > BACKUP.version:
        raise NewerFormatError(BACKUP.too_new)


def _check_all(
    bookmark: Bookmark, found: long_json.Items, read: Callable[[object], Mapping[str, object]]
) -> list[Record]:
    """The records as read. One from a newer release comes back as it is, if it has an id to be stored under."""
    counts = cast(dict[str, int], bookmark)
    checked: list[Any] = []
    for record in found.items:
        try:
            checked.append(read(record))
        except NewerFormatError:
            if not isinstance(record.get("id"), str):
                raise
            checked.append(record)
        except RecordError as error:
            number = counts[found.name] + len(checked) + 1
            damaged = {
                "results": message("Result {number} in the backup is damaged.", number=number),
                "games": message("Game {number} in the backup is damaged.", number=number),
                "training": message("Training record {number} in the backup is damaged.", number=number),
            }[found.name]
            raise _refusal(bookmark, sentences(damaged, error.message)) from None
    counts[found.name] += len(checked)
    return checked


def _texts(bookmark: Bookmark, name: str, values: list[Any]) -> list[str]:
    if not all(isinstance(value, str) for value in values):
        raise _damage(bookmark, invalid(name))
    return values


def _read_head(bookmark: Bookmark) -> BackupHead:
    if "app" not in bookmark["head"]:
        raise RecordError(_NOT_A_BACKUP)
    try:
        head = with_shape({"seen_in": {}, "training": []} | BACKUP.migrate(bookmark["head"]), _OPTIONAL)
    except RecordError as error:
        raise _damage(bookmark, error) from None
    current: GameInProgress | None = None
    if head.get("current") is not None and (played := read_save(head["current"])).started and not played.game.over:
        current = {"save": head["current"], "board": played.board_key}
    return {"settings": head.get("settings"), "current": current}


def _damage(bookmark: Bookmark, error: RecordError) -> RecordError:
    return _refusal(bookmark, sentences(message("The backup is damaged."), error.message))


def _refusal(bookmark: Bookmark, cause: Message) -> RecordError:
    """Only a file that has called itself a backup is a damaged one."""
    return RecordError(cause if "app" in bookmark["head"] else _NOT_A_BACKUP)
