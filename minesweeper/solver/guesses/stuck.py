"""A position in which no cell is certainly safe, and what it would become if more of it were known."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from math import comb
from typing import NamedTuple

from ...core.grid import Cell, neighbours
from ...core.position import Position
from ...support.errors import TooHardError
from ...support.jobs import Job
from ..odds import Odds
from ..sweeps import COUNT_BITS, COUNT_MASK, Budget, Counts, Layer, boxes_of, combined, regions_of, sweep

_MOST_CELLS = 900  # More cells could have more layouts than a float can hold.
_choose = lru_cache(maxsize=4096)(comb)


class Region(NamedTuple):
    cells: list[Cell]
    clues: list[Cell]
    counts: Counts


class Outcome(NamedTuple):
    """The layouts in which a supposition holds and, if it opens a cell, that cell shows one number."""

    layouts: int
    weights: dict[int, float]  # For each end of the sweep, the share of those layouts that one way to it stands for.
    interior_risk: float


class Supposition(NamedTuple):
    """The sweep of the regions that a supposition touches. The rest of the board is changed only through the count."""

    layers: list[Layer]
    interior: int  # how many cells are still away from every number
    outcomes: dict[int, Outcome]  # by the number of undecided mines around the opened cell

    def risks(self, outcome: Outcome) -> list[tuple[list[Cell], float]]:
        """The cells of each box of the sweep, with their chance of a mine."""
        if sum(len(layer.cells) for layer in self.layers) > _MOST_CELLS:
            raise TooHardError
        weights, found = outcome.weights, []
        for layer in reversed(self.layers):
            size, ways, mined, free = len(layer.cells), layer.ways, 0.0, 0.0
            earlier: dict[int, float] = {}
            for state, mines, following in layer.edges:
                if following in weights:
                    weight = weights[following] * comb(size, mines)
                    earlier[state] = earlier.get(state, 0.0) + weight
                    weight *= ways[state]
                    mined += weight * mines
                    free += weight * (size - mines)
            found.append((layer.cells, mined / (mined + free)))  # So a certain cell has exactly 0 or 1.
            weights = earlier
        return found


class Stuck:
    """Only the undecided cells and their clues count here. Run `prepare` before anything else."""

    def __init__(self, position: Position, odds: Odds) -> None:
        assert position.mine_count is not None
        self.position, self.odds, self.layouts = position, odds, odds.layouts
        self.around = around = neighbours(position.width, position.height)
        mines = {cell for cell, count in odds.mined.items() if count == odds.layouts}
        self.risk = risk = {cell: odds.mined[cell] / odds.layouts for cell in sorted(odds.mined.keys() - mines)}
        self.near = {cell: [each for each in around[cell] if each in risk] for cell in risk}
        self.mines_left = position.mine_count - len(mines)
        self.clues: dict[Cell, list[Cell]] = {}
        for cell, near in self.near.items():
            for each in around[cell] if len(near) < len(around[cell]) else ():
                if position.numbers[each] is not None:
                    self.clues.setdefault(each, []).append(cell)
        self.lacks = {
            clue: (position.numbers[clue] or 0) - len(mines.intersection(around[clue])) for clue in self.clues
        }
        self.boxes = boxes_of(self.clues)
        self.regions: list[Region] = []
        self.region_of: dict[Cell, int] = {}  # An interior cell has none.
        self.interior = len(risk) - sum(map(len, self.boxes.values()))
        self._counts: Counts = {0: 1}  # of all the regions together

    def prepare(self, budget: Budget) -> Job[None]:
        for boxes in regions_of(self.boxes):
            _, counts = yield from sweep(self.clues, self.lacks, boxes, self.boxes, self.mines_left, budget)
            cells = [cell for box in boxes for cell in self.boxes[box]]
            self.region_of |= dict.fromkeys(cells, len(self.regions))
            self.regions.append(Region(cells, sorted({*chain(*boxes)}), counts))
            self._counts = combined(self._counts, counts)
            if budget.spend(len(self._counts) * len(counts) // 16):
                yield budget.progress

    def suppose(self, known: Mapping[Cell, bool], budget: Budget, opened: Cell | None = None) -> Job[Supposition]:
        """`known` says of some cells whether each is a mine. One that is safe may be `opened`."""
        touched = [*known, *(() if opened is None else self.near[opened])]
        regions = self._regions_of(touched)
        interior = self.interior - sum(cell not in self.region_of for cell in touched)
        clues: dict[Cell, list[Cell]] = {clue: self.clues[clue] for region in regions for clue in region.clues}
        lacks = self.lacks.copy()
        for cell, is_mine in known.items():
            for clue in clues.keys() & self.around[cell]:
                clues[clue] = [each for each in clues[clue] if each != cell]
                lacks[clue] -= is_mine
        left = self.mines_left - sum(known.values())
        if left < 0 or any(not 0 <= lacks[clue] <= len(cells) for clue, cells in clues.items()):
            return Supposition([], interior, {})
        if opened is not None:
            clues[opened] = self.near[opened]
        boxes = boxes_of(clues)
        layers, ends = yield from sweep(clues, lacks, chain(*regions_of(boxes)), boxes, left, budget, opened)
        others = self._without(regions)
        rest = {}
        for count in {end & COUNT_MASK for end in ends}:
            rest[count] = _completions(others, interior, left - count)
            if budget.spend(len(others) // 4):
                yield budget.progress
        return Supposition(layers, interior, _outcomes(ends, rest, interior))

    def counts_in(self, cells: Collection[Cell]) -> Counts:
        """The ways to lay mines on some whole regions and interior cells, for each count that the rest allows."""
        regions, free = self._regions_of(cells), sum(cell not in self.region_of for cell in cells)
        counts = {count: comb(free, count) for count in range(free + 1)}
        for region in regions:
            counts = combined(counts, region.counts)
        others, interior = self._without(regions), self.interior - free
        return {n: ways for n, ways in counts.items() if _completions(others, interior, self.mines_left - n)[0]}

    def safety(self, cell: Cell) -> float:
        """Unlike 1 less the risk, this is never rounded to 0."""
        return max((self.layouts - self.odds.mined[cell]) / self.layouts, 1e-300)

    def known_around(self, cell: Cell) -> int:
        """How many certain mines touch an undecided cell."""
        return sum(each in self.odds.mined for each in self.around[cell]) - len(self.near[cell])

    def with_mixed_interior(self) -> int:
        """How many layouts leave the interior with a mine and two safe cells."""
        mines = {self.mines_left - count: ways for count, ways in self._counts.items()}
        return sum(
            ways * _choose(self.interior, count) for count, ways in mines.items() if 0 < count < self.interior - 1
        )

    @cached_property
    def parts(self) -> list[list[Cell]]:
        """The groups of cells that no number, open or still covered, links to each other. The smallest is first."""
        parts, unseen = [], set(self.risk)
        for first in self.risk:
            if first in unseen:
                unseen.remove(first)
                parts.append(part := [first])
                for cell in part:
                    region = self.regions[self.region_of[cell]].cells if cell in self.region_of else ()
                    linked = unseen.intersection(self.near[cell]).union(unseen.intersection(region))
                    unseen -= linked
                    part += linked
        return sorted(map(sorted, parts), key=len)

    @cached_property
    def plainly_dead(self) -> set[Cell]:
        """The dead cells that need no counting: they touch no undecided cell, or just those of one of their clues."""
        dead = {cell for cell, near in self.near.items() if not near}
        for cells in self.clues.values():
            dead.update(
                cell
                for cell in cells
                if len(self.near[cell]) == len(cells) - 1 and {*self.near[cell], cell} == {*cells}
            )
        return dead

    def _regions_of(self, cells: Iterable[Cell]) -> list[Region]:
        return [
            self.regions[index] for index in sorted({self.region_of[cell] for cell in cells if cell in self.region_of})
        ]

    def _without(self, regions: Iterable[Region]) -> Counts:
        counts = self._counts
        for region in regions:
            counts = _quotient(counts, region.counts)
        return counts


def _outcomes(ends: Counts, rest: Mapping[int, tuple[int, int]], interior: int) -> dict[int, Outcome]:
    by_number: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
    for end in ends:
        if (completions := rest[end & COUNT_MASK])[0]:
            by_number[end >> COUNT_BITS].append((end, *completions))
    outcomes = {}
    for number, reached in sorted(by_number.items()):
        layouts = sum([ends[end] * ways for end, ways, _ in reached])
        mines = sum([ends[end] * inside for end, _, inside in reached])
        weights = {end: ways / layouts for end, ways, _ in reached}
        outcomes[number] = Outcome(layouts, weights, mines / (layouts * interior) if interior else 1.0)
    return outcomes


def _completions(counts: Counts, interior: int, mines: int) -> tuple[int, int]:
    """The ways to lay mines on some regions and the interior, and the interior's mines summed over those ways."""
    total = inside = 0
    for count, ways in counts.items():
        if count <= mines:
            ways *= _choose(interior, mines - count)
            total += ways
            inside += ways * (mines - count)
    return total, inside


def _quotient(product: Counts, factor: Counts) -> Counts:
    """Undo `combined`, by the long division of polynomials."""
    left, least, counts = dict(product), min(factor), {}
    for total in sorted(product):
        if ways := left[total] // factor[least]:
            counts[total - least] = ways
            for count, more in factor.items():
                left[total - least + count] -= ways * more
    return counts
