"""Works out each covered cell's exact chance of a mine, from the numbers and the total of mines.

Rule 1 first settles what it can. Undecided cells that touch the same clues form a *box*, and boxes that clues link form
a *region*. A *sweep* goes through a region box by box, and merges the partial layouts that leave every clue lacking the
same. The regions, and the *interior* cells that touch no clue, affect each other only through the total.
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

WORK_LIMIT = 400_000  # The limit counts partial layouts. Positions from real games need a few hundred.
_SLICE = 3_000

# A state is one integer. It holds the number of mines placed, then a field for what each unfinished clue still lacks.
_COUNT_BITS = 14
_FIELD_BITS = 4
_COUNT_MASK = (1 << _COUNT_BITS) - 1
_FIELD_MASK = (1 << _FIELD_BITS) - 1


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
    if 0 < odds.mined[cell] * 100 < odds.layouts:
        return "<1"
    if 0 < (odds.layouts - odds.mined[cell]) * 100 < odds.layouts:
        return ">99"
    return str(round(odds.chance(cell) * 100))


@dataclass
class _Layer:
    """One box of a sweep: the ways to reach each state before it, and where each can lead."""

    cells: list[Cell]
    ways: dict[int, int]
    edges: list[tuple[int, int, int]]  # Each edge is the state before, the mines in the box, and the state after.


class _Budget:
    def __init__(self, limit: int) -> None:
        self.left = limit
        self._pause_at = limit - _SLICE

    def spend(self, work: int) -> bool:
        """Count work done, and say whether it is time to pause."""
        self.left -= work
        if self.left < 0:
            raise TooHardError(message("This position has too many possible layouts to work out exact odds."))
        if self.left > self._pause_at:
            return False
        self._pause_at = self.left - _SLICE
        return True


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
    budget = _Budget(work_limit)
    left = solver.mines_left
    most = len(solver.undecided) if left is None else left
    boxes = _boxes(solver)
    interior = solver.undecided.difference(*boxes.values())
    sweeps = []
    for region in _regions(boxes):
        sweeps.append((yield from _sweep(solver, region, boxes, most, budget)))

    # before[i][n] is the number of ways for the first i regions to hold n mines.
    before = [{0: 1}]
    for _, totals in sweeps:
        merged: dict[int, int] = defaultdict(int)
        for placed, ways in before[-1].items():
            for count, more in totals.items():
                merged[placed + count] += ways * more
        before.append(merged)
        if budget.spend(len(merged) * len(totals) // 4):
            yield message("Working out the odds…")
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
        if len(earlier) * len(totals) > _SLICE // 16:  # On a large board, each product is of long numbers.
            yield message("Working out the odds…")
    return Odds(layouts, mined)


def totals_job(settled: Settled, work_limit: int = WORK_LIMIT) -> Job[tuple[list[int], list[Cell]]]:
    """List each number of mines that the undecided cells can hold, from the least, ignoring the mine count.

    Regions for which the work runs out are left out. Their clues are the second part of the answer.
    """
    budget, boxes = _Budget(work_limit), _boxes(settled)
    interior = len(settled.undecided) - sum(map(len, boxes.values()))
    possible = (2 << interior) - 1  # This has a bit set for each total that is possible.
    left_out: set[Cell] = set()
    for region in sorted(_regions(boxes), key=len):
        try:
            _, counts = yield from _sweep(settled, region, boxes, len(settled.undecided), budget)
        except TooHardError:
            left_out.update(*region)
            continue
        possible = reduce(or_, (possible << count for count in counts), 0)
        if not possible:
            return [], []
    return [total for total, bit in enumerate(reversed(f"{possible:b}")) if bit == "1"], sorted(left_out)


def _boxes(solver: Solver | Settled) -> dict[tuple[Cell, ...], list[Cell]]:
    clues_of: dict[Cell, list[Cell]] = defaultdict(list)
    for clue, cells in solver.clues.items():
        for cell in cells:
            clues_of[cell].append(clue)
    boxes: dict[tuple[Cell, ...], list[Cell]] = defaultdict(list)
    for cell in sorted(clues_of):
        boxes[tuple(clues_of[cell])].append(cell)
    return boxes


def _regions(boxes: dict[tuple[Cell, ...], list[Cell]]) -> list[list[tuple[Cell, ...]]]:
    """List the boxes of each region, in an order that leaves few clues unfinished at a time."""
    waiting: dict[Cell, list[tuple[Cell, ...]]] = defaultdict(list)
    for box in boxes:
        for clue in box:
            waiting[clue].append(box)
    regions = []
    while waiting:
        region = []
        open_clues = {next(iter(waiting)): None}
        while open_clues:
            closest = min(open_clues, key=lambda clue: len(waiting[clue]))
            for box in list(waiting[closest]):
                region.append(box)
                for clue in box:
                    open_clues[clue] = None
                    waiting[clue].remove(box)
                    if not waiting[clue]:
                        del waiting[clue], open_clues[clue]
        regions.append(region)
    return regions


def _sweep(
    solver: Solver | Settled,
    region: list[tuple[Cell, ...]],
    boxes: dict[tuple[Cell, ...], list[Cell]],
    mines_left: int,
    budget: _Budget,
) -> Job[tuple[list[_Layer], dict[int, int]]]:
    """Return a region's layers, and its number of layouts for each count of mines."""
    room: dict[Cell, int] = {}
    fields: dict[Cell, int] = {}
    free_fields: list[int] = []
    layers = []
    ways = {0: 1}
    for box in region:
        size = len(boxes[box])
        opening, per_mine, limits = 0, 1, []
        for clue in box:
            if clue not in fields:
                fields[clue] = free_fields.pop() if free_fields else _COUNT_BITS + _FIELD_BITS * len(fields)
                room[clue] = len(solver.clues[clue])
                opening += solver.lacks[clue] << fields[clue]
            room[clue] -= size
            per_mine -= 1 << fields[clue]
            limits.append((fields[clue], room[clue]))
        free_fields += [fields.pop(clue) for clue in box if not room[clue]]
        edges = []
        reached: dict[int, int] = defaultdict(int)
        for state, count in ways.items():
            begun = state + opening
            least, most = 0, min(size, mines_left - (state & _COUNT_MASK))
            for place, room_after in limits:
                lacks = begun >> place & _FIELD_MASK
                if lacks < most:
                    most = lacks
                if lacks - room_after > least:
                    least = lacks - room_after
            for mines in range(least, most + 1):
                following = begun + mines * per_mine
                reached[following] += count * comb(size, mines)
                edges.append((state, mines, following))
            if budget.spend(1):
                yield message("Working out the odds…")
        layers.append(_Layer(boxes[box], ways, edges))
        ways = reached
    return layers, ways


def _sweep_back(layers: list[_Layer], weights: dict[int, int], mined: dict[Cell, int]) -> Job[None]:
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
        if len(layer.edges) > _SLICE // 4:
            yield message("Working out the odds…")
