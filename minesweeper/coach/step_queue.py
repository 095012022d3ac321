"""Tracks which sums of an argument are still to be explained, and which of them can come next.

It is updated after each step, so the work grows only with the length of the argument.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set

from ..core.grid import Cell
from .reasons import Reasons
from .sums import Sum


class StepQueue:
    """A step may prove more cells than it was chosen for. Any sum that led only to those cells is then dropped."""

    def __init__(self, reasons: Reasons, cells: Set[Cell]) -> None:
        self._reasons = reasons
        self.needed = reasons.leading_to(cells)
        self._cells_to_prove = Counter(reasons.sum_for[cell] for cell in self.needed)
        self._uses = Counter(cells)
        self._users: dict[Cell, list[Sum]] = defaultdict(list)
        self._missing: Counter[Sum] = Counter()
        for used in self._cells_to_prove:
            for cell in reasons.of_sum[used].rests_on & self.needed:
                self._uses[cell] += 1
                self._users[cell].append(used)
                self._missing[used] += 1
        self._newly_ready = [used for used in self._cells_to_prove if not self._missing[used]]

    def is_due(self, used: Sum) -> bool:
        return self._cells_to_prove[used] > 0

    def take_ready(self) -> list[Sum]:
        """Return the sums that rest only on cells that have been explained. Each sum is returned just once."""
        ready, self._newly_ready = self._newly_ready, []
        return ready

    def cross_off(self, shown: Iterable[Cell]) -> None:
        done = list(shown)
        for cell in done:
            if cell not in self.needed:
                continue
            self.needed.remove(cell)
            for user in self._users[cell]:
                self._missing[user] -= 1
                if not self._missing[user]:
                    self._newly_ready.append(user)
            used = self._reasons.sum_for[cell]
            self._cells_to_prove[used] -= 1
            if not self.is_due(used):
                grounds = self._reasons.of_sum[used].rests_on & self.needed
                self._uses.subtract(grounds)
                done += [ground for ground in grounds if not self._uses[ground]]
