"""Works out each covered cell's exact chance of a mine, from the numbers and the total of mines.

Rule 1 first settles what it can, and each region of the rest is counted by a sweep. The regions, and the *interior*
cells that touch no clue, affect each other only through the total.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import reduce
from math import comb
from operator import or_

from ..core.drawing import Drawn, heading
from ..core.grid import Cell
from ..core.position import Position
from ..support.checks import require, require_number, whole
from ..support.errors import ImpossibleError, SizeError, TooHardError
from ..support.jobs import Job, finish
from ..support.messages import message
from .fast_rule_one import Settled, settle
from .rules import NO_LAYOUT, Solver
from .sweeps import SLICE, WORKING, Budget, Layer, boxes_of, combined, regions_of, sweep

WORK_LIMIT = 400_000  # The limit counts partial layouts. Positions from real games need a few hundred.


@dataclass(frozen=True)
class Odds(Drawn):
    """Of the `layouts` that fit a position, how many have a mine on each covered cell."""

    layouts: int
    mined: dict[Cell, int]
    # The position is kept only so that the odds can be drawn on it.
    position: Position | None = field(default=None, compare=False, repr=False)

    def chance(self, cell: Cell) -> float:
        if whole(cell, "cell") not in self.mined:
            raise SizeError(f"Cell {cell} has no odds: it is open, or outside the board.")
        return self.mined[cell] / self.layouts

    def safest(self) -> list[Cell]:
        least = min(self.mined.values(), default=0)
        return sorted(cell for cell, count in self.mined.items() if count == least)

    def _drawing(self) -> tuple[str, list[str], int]:
        position = self.position
        if position is None:
            return "Chances of a mine", [f"{cell}: {percent(self, cell)}%" for cell in sorted(self.mined)] or ["."], 1
        cells = [
            f"{percent(self, cell)}%" if number is None else str(number or ".")
            for cell, number in enumerate(position.numbers)
        ]
        size = heading(position.width, position.height, position.mine_count)
        return f"{size}: chances of a mine", cells, position.width


def percent(odds: Odds, cell: Cell) -> str:
    """Write a chance in whole percent, without ever rounding it to 0 or to 100."""
    return percent_of(odds.mined[cell], odds.layouts)


def percent_of(part: float, whole: float = 1) -> str:
    if 0 < part * 100 < whole:
        return "<1"
    if 0 < (whole - part) * 100 < whole:
        return ">99"
    return str(round(part / whole * 100))


def odds(position: Position, work_limit: int = WORK_LIMIT) -> Odds:
    """Work out exact odds. Past the work limit, raise `TooHardError` rather than estimate.

    >>> odds(Position(2, 2, 1, (1, 1, None, None))).chance(2)
    0.5
    """
    require(position, Position, "position")
    require_number(work_limit, "work_limit")
    if position.mine_count is None:
        raise SizeError(message("Odds need the number of mines."))
    found = finish(odds_job(settle(position), work_limit))
    return Odds(found.layouts, found.mined, position)


def odds_job(solver: Solver | Settled, work_limit: int = WORK_LIMIT) -> Job[Odds]:
    """Work out the odds in slices, carrying on from what `solver` has proved.

    With no mine count, layouts of every total are counted. The result then tells which cells are certain, but its
    figures are not chances.
    """
    if isinstance(solver, Solver):
        solver.exhaust_one_number()
        solver.check_fits()  # A sweep would not notice a contradiction at a number that has no undecided cell.
    budget = Budget(work_limit)
    left = solver.mines_left
    most = len(solver.undecided) if left is None else left
    boxes = boxes_of(solver.clues)
    interior = solver.undecided.difference(*boxes.values())
    sweeps = []
    for region in regions_of(boxes):
        sweeps.append((yield from sweep(solver.clues, solver.lacks, region, boxes, most, budget)))

    # before[i][n] is the number of ways for the first i regions to hold n mines.
    before = [{0: 1}]
    for _, totals in sweeps:
        before.append(merged := combined(before[-1], totals))
        if budget.spend(len(merged) * len(totals) // 4):
            yield WORKING
    # after[n] is the number of ways to complete the board once n mines are placed.
    if left is None:
        after = dict.fromkeys(before[-1], 1 << len(interior))
    else:
        after = {placed: comb(len(interior), left - placed) if placed <= left else 0 for placed in before[-1]}
    layouts = sum(ways * after[placed] for placed, ways in before[-1].items())
    if not layouts:
        raise ImpossibleError(NO_LAYOUT)
    mined = dict.fromkeys(solver.safe, 0) | dict.fromkeys(solver.mines, layouts)
    if left is None:
        mined |= dict.fromkeys(interior, layouts // 2)
    elif interior:
        interior_mines = sum(ways * after[placed] * (left - placed) for placed, ways in before[-1].items())
        mined |= dict.fromkeys(interior, interior_mines // len(interior))
    for (layers, totals), earlier in zip(reversed(sweeps), reversed(before[:-1]), strict=True):
        weights = {n: sum(ways * after[placed + n] for placed, ways in earlier.items()) for n in totals}
        yield from _sweep_back(layers, weights, mined)
        after = {placed: sum(ways * after[placed + n] for n, ways in totals.items()) for placed in earlier}
        if len(earlier) * len(totals) > SLICE // 16:  # On a large board, each product is of long numbers.
            yield WORKING
    return Odds(layouts, mined)


def totals_job(settled: Settled, work_limit: int = WORK_LIMIT) -> Job[tuple[list[int], list[Cell]]]:
    """List each number of mines that the undecided cells can hold, from the least, ignoring the mine count.

    Regions for which the work runs out are left out. Their clues are the second part of the answer.
    """
    budget, boxes = Budget(work_limit), boxes_of(settled.clues)
    interior = len(settled.undecided) - sum(map(len, boxes.values()))
    possible = (2 << interior) - 1  # This has a bit set for each total that is possible.
    left_out: set[Cell] = set()
    for region in sorted(regions_of(boxes), key=len):
        try:
            _, counts = yield from sweep(settled.clues, settled.lacks, region, boxes, len(settled.undecided), budget)
        except TooHardError:
            left_out.update(*region)
            continue
        possible = reduce(or_, (possible << count for count in counts), 0)
        if not possible:
            return [], []
    return [total for total, bit in enumerate(reversed(f"{possible:b}")) if bit == "1"], sorted(left_out)


def _sweep_back(layers: list[Layer], weights: dict[int, int], mined: dict[Cell, int]) -> Job[None]:
    """Fill in a region's cells, given the ways to complete the board from each of its end states."""
    for layer in reversed(layers):
        size, total = len(layer.cells), 0
        earlier: dict[int, int] = defaultdict(int)
        for state, mines, following in layer.edges:
            if following in weights:
                weight = weights[following] * comb(size, mines)
                earlier[state] += weight
                if mines:
                    total += weight * (mines * layer.ways[state])
        mined.update(dict.fromkeys(layer.cells, total // size))
        weights = earlier
        if len(layer.edges) > SLICE // 4:
            yield WORKING
