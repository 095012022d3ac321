"""A stored game as a `Replay`, whether it was played here or imported, and its export."""

from typing import TypedDict

from ...core.pointer import Point, path_length, with_clicks
from ...formats.replays.evf_export import Mode, write_evf
from ...formats.replays.replay import Clicks, Replay
from ...records.imported import IMPORTED_PREFIX, ImportedResult
from ...records.migrations import readable
from ...records.pointer_text import read_pointer
from ...records.results import clock_time, read_result
from ...records.saves import read_save
from ...records.tries import Try, is_no_guess_kind
from ..lookups import Lookup, StorageJob
from ..operation import Context, operation


class ExportedFile(TypedDict):
    name: str
    hexadecimal: str


def replay_of(played: Try, elapsed: int, imported: ImportedResult | None) -> Replay:
    """An imported game's result has the clicks that made no move, and the path of its pointer before it was thinned."""
    game, pointer = played.game, read_pointer(played.pointer)
    time = game.time if game.over else elapsed
    if imported:
        clicks = imported["left"], imported["right"], imported["chord"]
        return Replay(game, time, *clicks, pointer, imported["path"], not played.practice)
    pointer = pointer and _from_first_open_cell(pointer, played)
    return Replay(game, time, *Clicks.of(game), pointer, path_length(pointer) if pointer else None, not played.practice)


def _from_first_open_cell(pointer: list[Point], played: Try) -> list[Point]:
    early = next((index for index, move in enumerate(played.game.moves) if move.action == "open"), 0)
    return [point for point, move in with_clicks(pointer, played.game) if move is None or move >= early]


def can_export(played: Try) -> bool:
    """EVF cannot hold a game that began with open cells or flags. An imported game has its own file."""
    return played.started and not any(played.game.outset) and not played.id.startswith(IMPORTED_PREFIX)


@operation
def export_evf(context: Context, save: object) -> StorageJob[ExportedFile]:
    played = read_save(save)
    result = readable((yield Lookup("result", played.id)), read_result)
    data = write_evf(
        played.game, read_pointer(played.pointer), _mode(played), clock_time(result) if result else context.wall
    )
    level = played.recipe.size.slug if played.recipe else "layout"
    return {"name": f"minesweeper-{level}-{played.game.time / 1000:.3f}.evf", "hexadecimal": data.hex()}


def _mode(played: Try) -> Mode:
    if played.assisted or played.practice:
        return Mode.CHEAT if played.assisted else Mode.KNOWN_BOARD
    return Mode.NO_GUESS if is_no_guess_kind(played.kind) else Mode.STANDARD if played.kind == "safe" else Mode.OPENING
