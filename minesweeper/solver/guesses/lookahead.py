"""Estimates how good a guess is, from its safety and from what each number that it may show would leave.

A *score* is the log of a win chance, less some amount that is the same for every cell of a position.
"""

from dataclasses import dataclass
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from ...core.grid import Cell
from ...support.jobs import Job
from ..sweeps import Budget
from .stuck import Outcome, Stuck, Supposition
from .swaps import Swaps

_MOST_CANDIDATES = 40
_LEAST_SAFETY = 0.85  # of the best safety. A riskier cell is almost never the best.
_MOST_RISK, _MOST_COST = 0.5, 0.3  # Beyond these, one next guess is about as bad as another.


@dataclass(frozen=True)
class Prospect:
    """What opening a cell may lead to."""

    score: float
    numbers: dict[int, float]  # each number that it may show, with its chance if the cell is safe
    progress: float  # the chance that some cell is then certainly safe, if this one is
    safety: float

    @property
    def breakthrough(self) -> float:
        """The chance that it is safe, and that a safe move follows."""
        return self.safety * self.progress


class _Aftermath(NamedTuple):
    """The position after a guess, as far as its worth goes. A *lead* is a safe cell that touches an undecided one."""

    progress: float  # 1 if some cell is safe
    least_risk: float  # of the next guess, if one is forced at once
    second_risk: float
    cost: float  # of the best next guess, whenever it comes
    no_leads: float  # 1 if there is none
    few_leads: float  # 1 over their number
    cost_with_no_leads: float
    cost_with_few_leads: float
    stall: float  # roughly the chance that no lead clears all its neighbours
    mines_found: float
    doubt: float  # how much less certain the cells nearby have become, which is mostly below 0


class Lookahead:
    def __init__(self, stuck: Stuck, swaps: Swaps, budget: Budget) -> None:
        self._stuck, self._swaps, self._budget = stuck, swaps, budget
        risk = stuck.risk
        self._zero = {}  # roughly the chance that a cell has no undecided mine around it
        for cell, near in stuck.near.items():
            chance = 1.0
            for each in near:
                chance *= 1 - risk[each]
            self._zero[cell] = chance
        living = [cell for cell in risk if cell not in stuck.plainly_dead] or [*risk]
        self._safest = min(living, key=risk.__getitem__)
        self._by_cost = sorted((self._cost(cell, risk[cell], self._zero[cell]), cell) for cell in living)
        boxes = (cells for cells in stuck.boxes.values() if not stuck.plainly_dead.issuperset(cells))
        self._by_risk = sorted((risk[cells[0]], cells[0]) for cells in boxes)
        self._interior_risk = next((risk[cell] for cell in risk if cell not in stuck.region_of), None)

    def candidates(self, cells: list[Cell]) -> list[Cell]:
        """Those of the cells that are worth a closer look, the most promising first."""
        stuck, bonus = self._stuck, self._swaps.bonus
        living = [cell for cell in cells if cell not in stuck.plainly_dead] or cells
        safety = {cell: (1 - stuck.risk[cell]) * exp(bonus.get(cell, 0.0)) for cell in living}
        least = max(safety.values()) * _LEAST_SAFETY
        promise = {
            cell: round(each * (1 + 0.05 * self._zero[cell]), 9) for cell, each in safety.items() if each >= least
        }
        ranked = sorted(promise, key=lambda cell: (-promise[cell], cell))
        chosen, seen = [], set()
        for cell in ranked:
            # Cells far from every number are alike if they have as many neighbours, and those with eight are poor.
            touching = len(stuck.around[cell])
            is_far = len(stuck.near[cell]) == touching and stuck.region_of.keys().isdisjoint((cell, *stuck.near[cell]))
            if not (is_far and (touching == 8 or touching in seen)):
                chosen.append(cell)
            if is_far:
                seen.add(touching)
        return chosen[:_MOST_CANDIDATES] or ranked[:1]

    def prospect(self, cell: Cell) -> Job[Prospect]:
        stuck = self._stuck
        supposed = yield from stuck.suppose({cell: False}, self._budget, opened=cell)
        free, known = stuck.layouts - stuck.odds.mined[cell], stuck.known_around(cell)
        changed = {cell, *(each for layer in supposed.layers for each in layer.cells)}
        cost = next((cost for cost, each in self._by_cost if each not in changed), _MOST_COST)
        risks = [risk for risk, each in self._by_risk if each not in changed][:2]
        numbers, sums = {}, [0.0] * len(_Aftermath._fields)
        for number, outcome in supposed.outcomes.items():
            numbers[known + number] = chance = outcome.layouts / free
            after = self._aftermath(cell, supposed, outcome, min(cost, _MOST_COST), risks)
            sums = [total + chance * each for total, each in zip(sums, after, strict=True)]
            if self._budget.spend(sum(len(layer.edges) for layer in supposed.layers) // 4):
                yield self._budget.progress
        average = _Aftermath(*sums)
        return Prospect(round(self._score(cell, average), 9), numbers, average.progress, stuck.safety(cell))

    def _cost(self, cell: Cell, risk: float, zero: float) -> float:
        """Roughly what a guess would cost: its risk, less its chance of an opening and its share in a 50/50."""
        return risk - 0.15 * zero - 0.7 * self._swaps.bonus.get(cell, 0.0)

    def _aftermath(
        self, opened: Cell, supposed: Supposition, outcome: Outcome, cost: float, other_risks: list[float]
    ) -> _Aftermath:
        """`cost` and `other_risks` are those of the best guesses in the regions that the opened cell does not touch."""
        stuck, boxes, inner = self._stuck, supposed.risks(outcome), outcome.interior_risk
        before, near, region_of, dead = stuck.risk, stuck.near, stuck.region_of, stuck.plainly_dead
        after = {cell: risk for cells, risk in boxes for cell in cells}
        after[opened] = 0.0
        risks = [*other_risks, _MOST_RISK, _MOST_RISK]
        safe = leads = mines = 0
        stall, doubt = 1.0, 0.0
        for cells, risk in boxes:
            if risk == 1:
                mines += len(cells)
            elif not risk:
                safe += len(cells)
            elif not dead.issuperset(cells):
                risks.append(risk)
            for cell in cells:
                doubt += risk * (1 - risk) - before[cell] * (1 - before[cell])
                if risk < _MOST_COST:
                    zero = 1.0
                    for each in near[cell]:
                        if (
                            chance := after[each] if each in after else before[each] if each in region_of else inner
                        ) < 1:
                            zero *= 1 - chance
                    if zero < 1 and risk:
                        cost = min(cost, self._cost(cell, risk, zero))
                    elif zero < 1:
                        leads += 1
                        stall *= 1 - zero
        if supposed.interior and not inner:
            safe, leads, stall = safe + supposed.interior, leads + supposed.interior, 0.0
        elif supposed.interior and inner == 1:
            mines += supposed.interior
        elif supposed.interior:
            risks.append(inner)
        least, second = (0.0, 0.0) if safe else sorted(risks)[:2]
        few, none = 1 / leads if leads else 0.0, not leads
        return _Aftermath(
            safe > 0, least, second, cost, none, few, cost * none, cost * few, stall, min(mines, 4), doubt
        )

    @cached_property
    def _share(self) -> dict[Cell, float]:
        """How much of what is undecided lies in each cell's part."""
        return {cell: len(part) / len(self._stuck.risk) for part in self._stuck.parts for cell in part}

    def _score(self, cell: Cell, after: _Aftermath) -> float:
        """`after` is the average over the cell's numbers. The weights were fitted to games: see docs/guesses.md."""
        stuck, safest, share = self._stuck, self._stuck.risk[self._safest], self._share[cell]
        near, safety, bonus = stuck.near[cell], stuck.safety(cell), self._swaps.bonus.get(cell, 0.0)
        unseen = sum(each not in stuck.region_of for each in near)
        crowding = 0.0 if self._interior_risk is None else min(self._interior_risk, _MOST_RISK) - 0.2
        # The fit saw no cell that lies further behind the safest than this.
        behind = max(log(safety / stuck.safety(self._safest)), -0.2 - bonus)
        # Safety counts for less where the next guess would be risky too, or where the cell tells much.
        for_safety = log(safety) + behind * (0.174 * after.doubt - 0.118 * after.few_leads - 2.58 * crowding)
        for_swaps = bonus * (0.468 - 0.4 * behind + 0.043 * unseen + 0.316 * self._zero[cell] - 1.92 * crowding)
        for_next_guess = (
            0.021 * after.cost * unseen
            - 0.4535 * after.cost_with_no_leads
            - 0.3345 * after.cost_with_few_leads
            + after.least_risk * (2.225 * crowding - 0.3865 * share)
            - 0.0234 * after.second_risk * len(near)
        )
        # Being stuck again matters more where even the safest guess is risky. A small pocket can wait.
        for_progress = safest * (
            0.3585 * share - 0.236 * after.no_leads - 0.3715 * after.few_leads - 0.1975 * after.doubt
        )
        for_openings = -log(len(stuck.risk)) * (0.00937 * after.stall + 0.0013 * after.mines_found)
        return for_safety + for_swaps + for_next_guess + for_progress + for_openings
