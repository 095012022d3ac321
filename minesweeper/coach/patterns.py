"""The kinds of deduction that a player learns. The names of drills depend on how they are told apart."""

from collections.abc import Iterable
from enum import StrEnum

from ..core.grid import Cell
from ..solver.rules import Solver
from ..support.messages import message


class Pattern(StrEnum):
    """The kinds of deduction, in order from the easiest."""

    MINE = "mine"
    SATISFIED = "satisfied"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCED = "reduced"  # This is one of the four above, once the known mines are taken off the numbers.
    CORNER = "corner"  # This is any other pair of numbers.
    COUNT = "count"
    CHAIN = "chain"

    @property
    def rank(self) -> int:
        return list(Pattern).index(self)


SINGLE_NUMBERS = (Pattern.MINE, Pattern.SATISFIED)
PATTERN_TITLES = {
    Pattern.MINE: message("Finding a mine"),
    Pattern.SATISFIED: message("A satisfied number"),
    Pattern.ONE_ONE: message("1-1"),
    Pattern.ONE_TWO: message("1-2"),
    Pattern.ONE_TWO_ONE: message("1-2-1"),
    Pattern.ONE_TWO_TWO_ONE: message("1-2-2-1"),
    Pattern.REDUCED: message("Reducing a number"),
    Pattern.CORNER: message("Corners and holes"),
    Pattern.COUNT: message("The mine count"),
    Pattern.CHAIN: message("Chains"),
}


def hardest(patterns: Iterable[Pattern]) -> Pattern:
    return max(patterns, key=lambda pattern: pattern.rank)


def pair_pattern(first: Cell, second: Cell, solver: Solver) -> Pattern:
    line = wall_line(first, second, solver)
    if any(solver.lacks[clue] != solver.numbers[clue] for clue in line):
        return Pattern.REDUCED
    return Pattern("-".join(str(solver.lacks[clue]) for clue in line)) if line else Pattern.CORNER


def wall_line(first: Cell, second: Cell, solver: Solver) -> tuple[Cell, ...]:
    """Return the numbers of the named pattern that a pair belongs to, in the order of its name, or none.

    A pattern is named for what its numbers lack, and they stand side by side along a wall of covered cells. `first`
    must lack at least as many mines as `second`.
    """
    width = solver.width
    along = first - second
    in_row = abs(along) == 1 and first // width == second // width
    lacks = solver.lacks[first], solver.lacks[second]
    if (not in_row and abs(along) != width) or lacks not in ((1, 1), (2, 1)):
        return ()

    def line_of(cell: Cell) -> int:
        return cell // width if in_row else cell % width

    wall = {line_of(cell) for cell in solver.clues[first] & solver.clues[second]}
    if len(wall) > 1:
        return ()

    def lacks_beyond(steps: int) -> int | None:
        cell = first + steps * along
        if line_of(cell) != line_of(first) or cell not in solver.clues:
            return None
        return solver.lacks[cell] if set(map(line_of, solver.clues[cell])) == wall else None

    if lacks_beyond(0) == 2:
        if lacks_beyond(1) == 1:
            return second, first, first + along
        if lacks_beyond(1) == 2 and lacks_beyond(2) == 1:
            return second, first, first + along, first + 2 * along
    return second, first
