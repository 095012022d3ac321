"""A game's long pauses, each with what was provable then, and how near the pointer that lay."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..coach.analysis import Analysis
from ..coach.explanation import pattern_of
from ..coach.move_patterns import MovePatterns
from ..coach.patterns import PATTERN_TITLES, Pattern
from ..core.game import Game, Move
from ..core.grid import Cell, distance
from ..core.pointer import CELL_PIXELS, Point, place_at
from ..support.jobs import Job
from ..support.messages import Message, message, plural, sentences

_MOST = 5
_LEAST, _TIMES_THE_USUAL = 500, 3  # A long pause takes at least this many ms, and this many times the median wait.
_ALWAYS_LONG = 5000  # ms


@dataclass(frozen=True)
class Pause:
    move: int  # the one that ended it
    start: int
    length: int
    text: Message
    note: Message  # the same for the board's caption, which counts the safe cells itself
    safe: int = 0  # how many cells were certainly safe
    cell: Cell | None = None  # the nearest of those
    distance: int | None = None  # to that cell, in a king's steps, from the pointer or else from the move before
    pattern: Pattern | None = None  # that proved it


def _waits(moves: Sequence[Move]) -> dict[int, int]:
    return {index: moves[index].time - moves[index - 1].time for index in range(1, len(moves))}


def least_pause(moves: Sequence[Move]) -> int:
    """The shortest wait that counts as long in a game."""
    waits = sorted(filter(None, _waits(moves).values()))
    return min(max(_LEAST, _TIMES_THE_USUAL * waits[(len(waits) - 1) // 2]), _ALWAYS_LONG) if waits else _LEAST


def long_pauses(moves: Sequence[Move]) -> list[int]:
    """The moves that ended the longest pauses, in their order."""
    waits, least = _waits(moves), least_pause(moves)
    return sorted(index for index in sorted(waits, key=lambda index: -waits[index])[:_MOST] if waits[index] >= least)


def pause_at(played: Game, move: int, pointer: Sequence[Point], followed: MovePatterns) -> Job[Pause]:
    """The pointer is taken as it stood halfway through the pause."""
    game, width = played.rewound(move), played.board.width
    start, length = game.time, played.moves[move].time - game.time
    said = message("A pause of {seconds:.1f} s.", seconds=length / 1000)
    analysis = Analysis(game.position(), given=followed.known_mines[move])
    yield from analysis.deepen()
    if not analysis.safe:
        none = message("No cell was certainly safe.") if analysis.is_complete else message("No safe cell was found.")
        return Pause(move, start, length, sentences(said, none), said)
    row, column = divmod(game.moves[-1].cell, width)
    if pointer:
        column, row = (int(pixels // CELL_PIXELS) for pixels in place_at(pointer, start + length // 2))

    def steps(cell: Cell) -> int:
        return max(abs(cell // width - row), abs(cell % width - column))

    cell = min(analysis.safe, key=lambda cell: (steps(cell), distance(cell, played.moves[move].cell, width), cell))
    yield from analysis.deepen({cell})
    pattern = pattern_of(analysis.why({cell}))
    count = plural(
        "In all, {count} cell was certainly safe.",
        "In all, {count} cells were certainly safe.",
        count=len(analysis.safe),
    )
    nearest = sentences(
        _how_near(steps(cell), has_pointer=bool(pointer)),
        message("Its pattern: {title}.", title=PATTERN_TITLES[pattern]),
    )
    made = next((each.pattern for each in followed.found if each.move == move and each.cause == "wait"), pattern)
    other = message("The pattern of the move that you made: {title}.", title=PATTERN_TITLES[made])
    note = sentences(said, nearest, None if made is pattern else other)
    text = sentences(said, nearest, count, None if made is pattern else other)
    return Pause(move, start, length, text, note, len(analysis.safe), cell, steps(cell), pattern)


def _how_near(steps: int, has_pointer: bool) -> Message:
    if not has_pointer:
        return plural(
            "The nearest safe cell lay {count} cell from your last move.",
            "The nearest safe cell lay {count} cells from your last move.",
            count=steps,
        )
    if not steps:
        return message("The nearest safe cell lay under the pointer.")
    return plural(
        "The nearest safe cell lay {count} cell from the pointer.",
        "The nearest safe cell lay {count} cells from the pointer.",
        count=steps,
    )
