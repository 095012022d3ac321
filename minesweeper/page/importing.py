"""Turns another program's replay into the records that the page stores."""

from dataclasses import replace
from hashlib import shake_128
from typing import TypedDict

from ..core.game import Action, Game, has_no_flags
from ..core.pointer import thinned
from ..formats.replays.reader import parse_replay
from ..formats.replays.recording import name_of
from ..formats.replays.replay import Replay
from ..learn.scores import scores
from ..records import counting
from ..records.imported import IMPORTED, IMPORTED_PREFIX, ImportedResult, level_of, read_imported
from ..records.migrations import MAX_NUMBER
from ..records.pointer_text import MOST_POINTS, write_pointer
from ..records.results import outcome_of
from ..records.saves import Save, write_save
from ..records.tries import Try
from .lookups import Lookup, StorageJob
from .operation import Context, operation


class ImportedGame(TypedDict):
    result: ImportedResult
    save: Save


class ReadReplay(TypedDict):
    id: str
    game: ImportedGame | None  # None if it has been imported before


@operation
def read_replay_file(context: Context, name: str, modified: int) -> StorageJob[ReadReplay]:
    """The file is the attachment. `modified` is in ms since 1970, and stands in for a date that the file lacks."""
    return _read(parse_replay(context.take_attachment()), name, modified)


def _read(replay: Replay, name: str, modified: int) -> StorageJob[ReadReplay]:
    save, game, board = _save_of(replay), replay.game, replay.board
    if (yield Lookup("imported", save["id"])):
        return {"id": save["id"], "game": None}
    studied = yield from scores(game)
    result: ImportedResult = {
        "format": IMPORTED.version,
        "id": save["id"],
        "level": level_of(board.width, board.height, len(board.mines)),
        "ended": min(max((yield from _ended(replay)) or modified, 1), MAX_NUMBER),
        "is_dated": replay.date is not None,
        "outcome": outcome_of(game),
        "time": replay.time,
        "clicks": replay.clicks,
        "bbbv": replay.bbbv,
        "cleared": replay.cleared,
        "practice": save["practice"],
        "assisted": False,
        "no_flags": has_no_flags(game),
        "left": replay.left,
        "right": replay.right,
        "chord": replay.chord,
        "path": round(replay.path or 0),
        "player": replay.player,
        "program": replay.program,
        "file": name_of(name),
        "patterns": studied["patterns"],
        "loss": studied["loss"],
    }
    return {"id": save["id"], "game": {"result": read_imported(result), "save": save}}


def _save_of(replay: Replay) -> Save:
    """Its id follows from the board and the moves, so one game has one id, whatever its file's name or format."""
    game = replay.game
    # With its first cell as the start, the board can be played again as safely as it was the first time.
    start = next(move.cell for move in game.moves if move.action is Action.OPEN)
    if start not in game.board.mines:
        game = Game(replace(game.board, start=start), game.moves)
    pointer = write_pointer(thinned(replay.pointer, (move.time for move in game.moves))[:MOST_POINTS])
    save = write_save(counting.imported(Try("", None, game, pointer=pointer), replay.is_first_try), replay.time)
    content = f"{game.board.width} {game.board.height} {save['mines']} {save['moves']}"
    save["id"] = IMPORTED_PREFIX + shake_128(content.encode()).hexdigest(8)
    return save


def _ended(replay: Replay) -> StorageJob[int | None]:
    if not replay.date:
        return None
    if replay.date.tzinfo:
        return int(replay.date.timestamp() * 1000) + replay.time
    began: int = yield Lookup("local_time", replay.date.isoformat(timespec="seconds"))
    return began + replay.time
