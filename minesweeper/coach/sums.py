"""Expresses every rule in one form, as a sum in which some numbers are added and others are subtracted.

A cell's weight is the added numbers that touch it, less the subtracted ones. The mine count is a number that touches
every cell. Once its mines of negative weight and its safe cells of positive weight are known, a sum proves all its
other cells that have a weight. So it depends on those known cells alone.
"""

from collections import Counter
from typing import NamedTuple

from ..core.grid import Cell
from ..solver.rules import Deduction, DeepRule, Rule, Solver


class Sum(NamedTuple):
    added: tuple[Cell, ...] = ()
    subtracted: tuple[Cell, ...] = ()
    total: int = 0  # This is 1 if the mine count is added, and -1 if it is subtracted.

    @classmethod
    def of(cls, step: Deduction) -> "Sum":
        if step.rule is Rule.TWO_NUMBERS:
            return cls(step.clues[:1], step.clues[1:])
        if step.rule is DeepRule.CHAIN:
            signed = list(zip(step.clues, step.signs, strict=True))
            added, subtracted = (tuple(clue for clue, sign in signed if sign == wanted) for wanted in (1, -1))
            return cls(added, subtracted)
        if step.rule is Rule.ONE_NUMBER:
            return cls(added=step.clues) if step.mines else cls(subtracted=step.clues)
        return cls(subtracted=step.clues, total=1) if step.mines else cls(added=step.clues, total=-1)

    @property
    def clues(self) -> tuple[Cell, ...]:
        return self.added + self.subtracted

    @property
    def is_one_number(self) -> bool:
        return len(self.clues) == 1 and not self.total

    def sides(self, solver: Solver) -> tuple[set[Cell], set[Cell]]:
        """Return the undecided cells of positive weight, and those of negative weight."""
        weights = Counter(dict.fromkeys(solver.undecided, self.total) if self.total else {})
        for clue in self.added:
            weights.update(solver.clues.get(clue, ()))
        for clue in self.subtracted:
            weights.subtract(solver.clues.get(clue, ()))
        return set(+weights), set(-weights)
