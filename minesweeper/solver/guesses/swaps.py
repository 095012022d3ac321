"""Finds the 50/50s that a position has, or may come to have.

A *swap* is two sets of cells, either of which may hold the mines. Its *witnesses* are the other cells that touch more
of one set than of the other. In a layout where every witness is a mine, nothing can ever tell the two apart, so half of
those layouts are lost whatever is played. A guess inside the swap takes that loss, and adds nothing to it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import log, prod

from ...core.grid import Cell
from ...support.jobs import Job
from ..sweeps import Budget
from .stuck import Stuck

_LEAST_CHANCE = 0.02  # A swap that is roughly less likely than this changes no choice.
_MOST_WITNESSES = 3


@dataclass
class Swaps:
    unavoidable: list[list[Cell]] = field(default_factory=list)  # These are 50/50s in every layout.
    free: set[Cell] = field(default_factory=set)  # These are mines only where they are in a 50/50. None is better.
    bonus: dict[Cell, float] = field(default_factory=dict)  # the log of how much more a cell wins than its safety says


def find_swaps(stuck: Stuck, budget: Budget) -> Job[Swaps]:
    swaps, risk = Swaps(), stuck.risk
    for ones, others in _shapes(stuck):
        witnesses = _witnesses(stuck, ones, others)
        if witnesses is None:
            continue
        supposed = yield from stuck.suppose(
            dict.fromkeys([*ones, *witnesses], True) | dict.fromkeys(others, False), budget
        )
        if not (outcome := supposed.outcomes.get(0)):
            continue
        cells, lost = sorted([*ones, *others]), outcome.layouts
        if 2 * lost == stuck.layouts:
            swaps.unavoidable.append(cells)
        swaps.free.update(cell for cell in cells if stuck.odds.mined[cell] == lost)
        share = lost / stuck.layouts
        there = {cell: chance for box, chance in supposed.risks(outcome) for cell in box}
        for cell, chance in (there | dict.fromkeys([*cells, *witnesses], 1.0)).items():
            kept = 1 - share * (1 - chance) / max(1 - risk[cell], share)
            swaps.bonus[cell] = swaps.bonus.get(cell, 0.0) + log(max(kept, 0.5) / (1 - share))
    return swaps


def _witnesses(stuck: Stuck, ones: list[Cell], others: list[Cell]) -> list[Cell] | None:
    """The undecided witnesses, or None if they are unlikely to be all mines."""
    risk, numbers, around = stuck.risk, stuck.position.numbers, stuck.around
    if len(ones) == 1:
        uneven = set(around[ones[0]]).symmetric_difference(around[others[0]])
    else:
        touches = Counter(near for cell in ones for near in around[cell])
        touches.subtract(near for cell in others for near in around[cell])
        uneven = {cell for cell, more in touches.items() if more}
    uneven.difference_update(ones, others)
    witnesses = sorted(uneven & risk.keys())
    if len(witnesses) > _MOST_WITNESSES or any(numbers[cell] is not None for cell in uneven):
        return None
    chance = 2 * min(risk[cell] for cell in (*ones, *others)) * prod(risk[cell] for cell in witnesses)
    return witnesses if chance > _LEAST_CHANCE else None


def _shapes(stuck: Stuck) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """Yield pairs of cells side by side, the diagonals of squares, and longer lines of pairs that share one mine."""
    risk, width = stuck.risk, stuck.position.width
    edge = {cell for cell, near in stuck.near.items() if len(near) < len(stuck.around[cell])}
    firsts = {cell - step for cell in edge for step in (0, 1, width, width + 1)}
    squares = []
    for cell in sorted(firsts & risk.keys()):
        right, below = cell + 1 if (cell + 1) % width else -1, cell + width
        yield from (([cell], [other]) for other in (right, below) if other in risk and edge & {cell, other})
        if right in risk and below in risk and below + 1 in risk:
            squares.append([cell, right, below, below + 1])
            yield [cell, below + 1], [right, below]
    partners: dict[Cell, list[Cell]] = {}
    for one, other in (cells for cells in stuck.clues.values() if len(cells) == 2):
        partners.setdefault(one, []).append(other)
        partners.setdefault(other, []).append(one)
    while partners:
        side = {(line := [min(partners)])[0]: 0}
        for cell in line:
            for partner in partners.pop(cell):
                if partner not in side:
                    side[partner] = 1 - side[cell]
                    line.append(partner)
        if 2 * sum(side.values()) == len(line) > 2 and sorted(line) not in squares:
            yield [cell for cell in line if side[cell]], [cell for cell in line if not side[cell]]
