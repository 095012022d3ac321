"""For each cell that logic decides, the easiest way there from the numbers."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from heapq import heappop, heappush

from ..grid import Cell
from ..solver import Position, Solver
from .sums import Sum


@dataclass(frozen=True)
class Reason:
    proves: frozenset[Cell]
    rests_on: frozenset[Cell]
    effort: int  # of following this sum alone
    support: frozenset[Sum]  # this sum, and all that lead to it


def _effort(used: Sum, is_evident: bool) -> int:
    """An evident mine is one that a number shows with no help. Any number of those are told in one step."""
    if used.is_one_number:
        return 1 if is_evident else 4
    return 8 * len(used.clues) - 4 + 12 * abs(used.total)


class Reasons:
    """Cells are decided in order of the effort that their whole argument takes, as in Dijkstra's algorithm."""

    def __init__(self, position: Position, given: Set[Cell] = frozenset()) -> None:
        self._blank = Solver(position, given)  # Nothing more is ever decided in this one.
        self.solver = Solver(position, given)
        self.sum_for: dict[Cell, Sum] = {}
        self.of_sum: dict[Sum, Reason] = {}
        self._waiting: list[tuple[int, int, Sum]] = []
        self.follow(self._by_rules(set(self.solver.clues)))

    def follow(self, found: Iterable[Sum]) -> None:
        """Take these in, and all that the three rules make of them."""
        self._offer(found)
        while self._waiting:
            least, decided = self._waiting[0][0], set()
            while self._waiting and self._waiting[0][0] == least:
                used = heappop(self._waiting)[2]
                mines, safe = used.sides(self.solver)
                for cell in mines | safe:
                    self.sum_for[cell] = used
                    self.solver.decide(cell, is_mine=cell in mines)
                decided |= mines | safe
            if decided:
                self._offer(self._by_rules({near for cell in decided for near in self.solver.neighbours[cell]}))

    def support(self, cells: Iterable[Cell]) -> frozenset[Sum]:
        return frozenset[Sum]().union(*(self.of_sum[self.sum_for[cell]].support for cell in cells))

    def leading_to(self, cells: Set[Cell], among: Set[Cell]) -> set[Cell]:
        """These cells and all that they rest on, as far as they lie `among` some others."""
        found: set[Cell] = set()
        while cells := (cells & among) - found:
            found |= cells
            cells = {earlier for cell in cells for earlier in self.of_sum[self.sum_for[cell]].rests_on}
        return found

    def effort(self, sums: Iterable[Sum]) -> int:
        return sum(self.of_sum[used].effort for used in sums)

    def is_evident(self, used: Sum) -> bool:
        return self.of_sum[used].effort == 1

    def _by_rules(self, changed: set[Cell]) -> Iterable[Sum]:
        solver = self.solver
        clues = changed & solver.clues.keys()
        # A pair adds nothing to a number that rule 1 settles.
        alone = list(solver.one_number(clues))
        settled = {step.clues[0] for step in alone}
        firsts = clues.union(*map(solver.partners, clues)) - settled
        pairs = [step for step in solver.two_numbers(firsts) if step.clues[1] not in settled]
        return map(Sum.of, [*alone, *pairs, *solver.mine_total()])

    def _offer(self, found: Iterable[Sum]) -> None:
        for used in found:
            if used in self.of_sum:
                continue
            positive, negative = used.sides(self._blank)
            rests_on = frozenset(positive & self.solver.safe | negative & self.solver.mines)
            if used.total:
                # It could do with less. But a player counts the few mines that are left, in cells that lie apart.
                rests_on |= self.solver.mines - self._blank.mines
                rests_on |= self.solver.safe & (negative if used.total > 0 else positive)
            proves = frozenset(positive | negative) - rests_on
            effort = _effort(used, is_evident=bool(positive) and not rests_on)
            self.of_sum[used] = reason = Reason(proves, rests_on, effort, self.support(rests_on) | {used})
            heappush(self._waiting, (self.effort(reason.support), len(proves), used))
