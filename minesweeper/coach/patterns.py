"""The names that players give to common uses of rule 2."""

from ..grid import Cell
from ..solver import Deduction, Rule, Solver


def pattern(step: Deduction, solver: Solver) -> tuple[str, tuple[Cell, ...]] | None:
    """A step's pattern and its numbers, read by what each lacks. `solver` has not applied the step yet.

    A pattern is numbers side by side along a wall of covered cells.
    """
    if step.rule is not Rule.TWO_NUMBERS:
        return None
    width = solver.width
    first, second = step.clues
    along = first - second
    in_row = abs(along) == 1 and first // width == second // width
    if not in_row and abs(along) != width:
        return None

    def line_of(cell: Cell) -> int:
        return cell // width if in_row else cell % width

    wall = {line_of(cell) for cell in step.shared}

    def lacks_beyond(steps: int) -> int | None:
        cell = first + steps * along
        if line_of(cell) != line_of(first) or cell not in solver.clues:
            return None
        return solver.lacks[cell] if set(map(line_of, solver.clues[cell])) == wall else None

    if step.lacks == (1, 1):
        return "1-1", step.clues
    if step.lacks != (2, 1):
        return None
    if len(wall) == 1 and lacks_beyond(0) == 2:
        if lacks_beyond(1) == 1:
            return "1-2-1", (*step.clues, first + along)
        if lacks_beyond(1) == 2 and lacks_beyond(2) == 1:
            return "1-2-2-1", (*step.clues, first + along, first + 2 * along)
    return "1-2", step.clues
