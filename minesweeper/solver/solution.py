"""Lists the deductions that the rules make in a position, or on a whole board one step at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from ..core.board import Board
from ..core.grid import Cell
from ..core.position import Position
from ..support.checks import require
from ..support.errors import SizeError
from ..support.jobs import Job, finish
from ..support.messages import message
from .chains import chains_or_counting
from .rules import Deduction, DeepRule, Rule, Solver, gap, nearest


@dataclass(frozen=True)
class Solution:
    """The steps that the rules take on a board, with the position and the proved mines that they end at."""

    steps: tuple[Deduction, ...]
    position: Position
    mines: frozenset[Cell]

    @property
    def cleared(self) -> bool:
        return self.position.numbers.count(None) == self.position.mine_count

    def uses(self, rule: Rule | DeepRule) -> int:
        rule = rule if isinstance(rule, DeepRule) else Rule(rule)
        return sum(step.rule is rule for step in self.steps)


def deduce(position: Position, *, deep: bool = False) -> list[Deduction]:
    """List all that the three rules prove. With `deep`, use chains and counting too.

    A deduction may depend on earlier ones.
    """
    require(position, Position, "position")
    solver = Solver(position)
    found = solver.exhaust()
    solver.check_fits()
    while deep and (more := finish(chains_or_counting(solver))):
        solver.apply(more[0])
        found += [more[0], *solver.exhaust()]
        solver.check_fits()
    return found


def solve(board: Board, *, deep: bool = False) -> Solution:
    """Play from the start by the rules alone, always taking the easiest and nearest step."""
    require(board, Board, "board")
    return finish(solve_job(board, deep=deep))


def solve_job(board: Board, *, deep: bool) -> Job[Solution]:
    if board.start is None:
        raise SizeError(message("A board needs a start to be solved from."))
    width, mine_count = board.width, len(board.mines)
    solver = Solver(Position(width, board.height, mine_count, (None,) * len(board.numbers)))
    indexes = _DeductionIndex(solver, solver.one_number, reach=1), _DeductionIndex(solver, solver.two_numbers, reach=3)
    opened: set[Cell] = set()

    def open_cell(cell: Cell) -> None:
        if cell not in opened:
            for reached in board.spread(cell, opened):
                opened.add(reached)
                solver.see(reached, board.numbers[reached])
                note_change(reached)

    def note_change(cell: Cell) -> None:
        for index in indexes:
            index.changed.update((cell, *solver.neighbours[cell]))

    open_cell(board.start)
    steps: list[Deduction] = []
    focus = board.start
    while len(opened) + mine_count < len(board.numbers):
        step = indexes[0].nearest(focus) or indexes[1].nearest(focus) or next(solver.mine_total(), None)
        if step is None and deep and (found := (yield from chains_or_counting(solver))):
            step = nearest(found, focus, width)
        if step is None:
            break
        steps.append(step)
        solver.apply(step)
        for cell in step.mines:
            note_change(cell)
        for cell in sorted(step.safe):
            open_cell(cell)
        focus = min(step.safe | step.mines)
    position = Position(width, board.height, mine_count, tuple(solver.numbers))
    return Solution(tuple(steps), position, frozenset(solver.mines))


class _DeductionIndex:
    """One rule's deductions, indexed by their first clue.

    A step changes few of them, and the next step is seldom far away, so this saves searching the whole board each time.
    """

    def __init__(self, solver: Solver, rule: Callable[[Iterable[Cell]], Iterable[Deduction]], reach: int) -> None:
        self._solver, self._rule = solver, rule
        self._reach = reach  # A deduction can prove a cell this many rows or columns away from its first clue.
        self._found: dict[Cell, list[Deduction]] = {}
        self.changed: set[Cell] = set()

    def nearest(self, focus: Cell) -> Deduction | None:
        self._refresh()
        width, radius = self._solver.width, 2
        while (2 * (radius + self._reach) + 1) ** 2 < len(self._found):
            near = [step for clue in self._around(focus, radius + self._reach) for step in self._found.get(clue, ())]
            if near and gap(step := nearest(near, focus, width), focus, width) <= radius**2:
                return step
            radius *= 2
        return nearest(chain.from_iterable(self._found.values()), focus, width) if self._found else None

    def _refresh(self) -> None:
        solver, stale = self._solver, self.changed
        if self._reach > 1:
            stale = stale.union(*(solver.partners(clue) for clue in stale if clue in solver.clues))
        for cell in stale:
            self._found.pop(cell, None)
        for step in self._rule(cell for cell in stale if cell in solver.clues):
            self._found.setdefault(step.clues[0], []).append(step)
        self.changed.clear()

    def _around(self, focus: Cell, side: int) -> Iterator[Cell]:
        width = self._solver.width
        row, column = divmod(focus, width)
        for start in range((row - side) * width, (row + side + 1) * width, width):
            yield from range(start + max(column - side, 0), start + min(column + side + 1, width))
