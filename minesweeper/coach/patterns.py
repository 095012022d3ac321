"""The names that players give to common uses of rule 2."""

from ..grid import Cell
from ..solver import Solver


def pattern(first: Cell, second: Cell, solver: Solver) -> tuple[Cell, ...]:
    """The numbers of the pattern that a pair makes, if any, in the order of its name: what each of them lacks.

    A pattern is numbers side by side along a wall of covered cells. `first` is the one that lacks no fewer.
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

    def lacks_beyond(steps: int) -> int | None:
        cell = first + steps * along
        if line_of(cell) != line_of(first) or cell not in solver.clues:
            return None
        return solver.lacks[cell] if set(map(line_of, solver.clues[cell])) == wall else None

    if len(wall) == 1 and lacks_beyond(0) == 2:
        if lacks_beyond(1) == 1:
            return second, first, first + along
        if lacks_beyond(1) == 2 and lacks_beyond(2) == 1:
            return second, first, first + along, first + 2 * along
    return second, first
