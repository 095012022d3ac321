"""Finds the easiest argument for each cell that logic decides."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import reduce
from heapq import heappop, heappush
from itertools import takewhile
from operator import or_

from ..core.grid import Cell
from ..core.position import Position
from ..solver.rules import Solver
from .sums import Sum


@dataclass(frozen=True)
class Reason:
    rests_on: frozenset[Cell]
    effort: int  # This is the effort of following this one sum.


def _effort(used: Sum, is_evident: bool) -> int:
    """Estimate how hard a sum is to follow.

    An evident mine is one that a number shows with no help. It costs little, as one step can tell any number of them.
    """
    if used.is_one_number:
        return 1 if is_evident else 4
    return 8 * len(used.clues) - 4 + 12 * abs(used.total)


class Reasons:
    """Decides cells in order of the effort that their whole argument takes, as Dijkstra's algorithm does.

    A cell's *support* is the sums of its whole argument, with a bit for each unit of their effort. Its *grounds* are
    the cells that it depends on, directly or not, with a bit for each. Both are integers, because sets would take too
    much memory in long arguments.

    `given` mines are part of the position. `known` mines were proved by another argument, and come with their grounds.
    """

    def __init__(
        self, position: Position, given: Set[Cell] = frozenset(), known: Mapping[Cell, int] | None = None
    ) -> None:
        self.grounds = dict(known or {})
        self.known = frozenset(self.grounds)
        self._blank = Solver(position, given)  # Nothing more is ever decided in this one.
        self.solver = Solver(position, given | self.known)
        self.sum_for: dict[Cell, Sum] = {}
        self.of_sum: dict[Sum, Reason] = {}
        self._support = dict.fromkeys(self.known, 0)
        self._bits_taken = self._evident_bits = 0
        self._waiting: list[tuple[int, int, Sum]] = []
        self.follow(self._by_rules(set(self.solver.clues)))

    def follow(self, found: Iterable[Sum]) -> None:
        """Apply these sums, and then all that the three rules prove from them."""
        self._offer(found)
        while self._waiting:
            least, decided = self._waiting[0][0], set()
            while self._waiting and self._waiting[0][0] == least:
                decided |= self._apply(heappop(self._waiting)[2])
            if decided:
                self._offer(self._by_rules({near for cell in decided for near in self.solver.neighbours[cell]}))

    def leading_to(self, cells: Set[Cell]) -> set[Cell]:
        """Return those of these cells that have an argument, with all the cells that they depend on."""
        found: set[Cell] = set()
        while cells := {cell for cell in cells if cell in self.sum_for} - found:
            found |= cells
            sums = {self.sum_for[cell] for cell in cells}
            cells = {earlier for used in sums for earlier in self.of_sum[used].rests_on}
        return found

    def decided_before(self, cells: Set[Cell]) -> set[Cell]:
        """Return the cells that were decided before any of these."""
        sums = set(map(self.sum_for.get, cells))
        return set(takewhile(lambda cell: self.sum_for[cell] not in sums, self.sum_for))

    def is_circular(self, cell: Cell) -> bool:
        """Say whether a cell's argument depends on a known mine that was itself proved from that cell."""
        return bool(self.grounds[cell] >> cell & 1)

    def effort(self, cell: Cell) -> int:
        """Return the effort of a cell's whole argument. Evident mines count nothing, as the player has seen them."""
        return (self._support[cell] & ~self._evident_bits).bit_count()

    def is_evident(self, used: Sum) -> bool:
        return self.of_sum[used].effort == 1

    def _apply(self, used: Sum) -> set[Cell]:
        mines, safe = used.sides(self.solver)
        if mines or safe:
            reason = self.of_sum[used]
            bits = (1 << reason.effort) - 1 << self._bits_taken
            self._bits_taken += reason.effort
            self._evident_bits |= bits if self.is_evident(used) else 0
            support = self._support_of(reason.rests_on) | bits
            grounds = reduce(or_, (self.grounds[cell] | 1 << cell for cell in reason.rests_on), 0)
            for cell in mines | safe:
                self.sum_for[cell], self._support[cell], self.grounds[cell] = used, support, grounds
                self.solver.decide(cell, is_mine=cell in mines)
        return mines | safe

    def _support_of(self, cells: Iterable[Cell]) -> int:
        return reduce(or_, map(self._support.__getitem__, cells), 0)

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
                # The sum could rest on fewer cells. But a player counts only the few mines that are left, so the
                # argument first explains all the others.
                rests_on |= self.solver.mines - self._blank.mines
                rests_on |= self.solver.safe & (negative if used.total > 0 else positive)
            proves = (positive | negative) - rests_on - self.known
            effort = _effort(used, is_evident=bool(positive) and not rests_on)
            self.of_sum[used] = Reason(rests_on, effort)
            heappush(self._waiting, (self._support_of(rests_on).bit_count() + effort, len(proves), used))
