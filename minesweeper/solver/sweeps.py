"""Counts the ways to lay mines that fit some clues.

Undecided cells that touch the same clues form a *box*, and boxes that clues link form a *region*. A *sweep* goes
through a region box by box, and merges the partial layouts that leave every clue lacking the same.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from math import comb
from typing import TypeAlias

from ..core.grid import Cell
from ..support.errors import TooHardError
from ..support.jobs import Job
from ..support.messages import Message, message

Clues: TypeAlias = Mapping[Cell, Collection[Cell]]  # the undecided cells of each number
Box: TypeAlias = tuple[Cell, ...]  # A box is known by the clues that touch it.
Counts: TypeAlias = dict[int, int]  # For each number of mines, the ways to lay that many.

SLICE = 3_000
WORKING = message("Working out the odds…")

# A state is one integer. It holds the number of mines placed, then a field for what each unfinished clue still lacks.
COUNT_BITS = 14
COUNT_MASK = (1 << COUNT_BITS) - 1
_FIELD_BITS = 4
_FIELD_MASK = (1 << _FIELD_BITS) - 1


@dataclass
class Layer:
    """One box of a sweep: the ways to reach each state before it, and where each can lead."""

    cells: list[Cell]
    ways: dict[int, int]
    edges: list[tuple[int, int, int]]  # Each edge is the state before, the mines in the box, and the state after.


class Budget:
    def __init__(self, limit: int, progress: Message = WORKING) -> None:
        self.progress = progress  # what to say at a pause
        self.left = limit
        self._pause_at = limit - SLICE

    def spend(self, work: int) -> bool:
        """Count work done, and say whether it is time to pause."""
        self.left -= work
        if self.left < 0:
            raise TooHardError(message("This position has too many possible layouts to work out exact odds."))
        if self.left > self._pause_at:
            return False
        self._pause_at = self.left - SLICE
        return True


def combined(one: Counts, other: Counts) -> Counts:
    """The counts of two separate parts of a board, taken together."""
    counts: Counts = defaultdict(int)
    for placed, ways in one.items():
        for count, more in other.items():
            counts[placed + count] += ways * more
    return dict(counts)


def boxes_of(clues: Clues) -> dict[Box, list[Cell]]:
    clues_of: dict[Cell, list[Cell]] = defaultdict(list)
    for clue, cells in clues.items():
        for cell in cells:
            clues_of[cell].append(clue)
    boxes: dict[Box, list[Cell]] = defaultdict(list)
    for cell in sorted(clues_of):
        boxes[tuple(clues_of[cell])].append(cell)
    return boxes


def regions_of(boxes: dict[Box, list[Cell]]) -> list[list[Box]]:
    """List the boxes of each region, in an order that leaves few clues unfinished at a time."""
    waiting: dict[Cell, list[Box]] = defaultdict(list)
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


def sweep(
    clues: Clues,
    lacking: Mapping[Cell, int],
    region: Iterable[Box],
    boxes: dict[Box, list[Cell]],
    mines_left: int,
    budget: Budget,
    unread: Cell | None = None,
) -> Job[tuple[list[Layer], dict[int, int]]]:
    """Return a region's layers, and its number of layouts for each count of mines.

    The clue `unread` may show any number. What it would lack then stands in each state, just above `COUNT_BITS`.
    """
    room: dict[Cell, int] = {}
    fields: dict[Cell, int] = {}
    free_fields: list[int] = []
    lowest = COUNT_BITS if unread is None else COUNT_BITS + _FIELD_BITS
    layers = []
    ways = {0: 1}
    for box in region:
        size = len(boxes[box])
        opening, per_mine, limits = 0, 1, []
        for clue in box:
            if clue == unread:
                per_mine += 1 << COUNT_BITS
                continue
            if clue not in fields:
                fields[clue] = free_fields.pop() if free_fields else lowest + _FIELD_BITS * len(fields)
                room[clue] = len(clues[clue])
                opening += lacking[clue] << fields[clue]
            room[clue] -= size
            per_mine -= 1 << fields[clue]
            limits.append((fields[clue], room[clue]))
        free_fields += [fields.pop(clue) for clue in box if room.get(clue) == 0]
        edges = []
        reached: dict[int, int] = defaultdict(int)
        for state, count in ways.items():
            begun = state + opening
            least, most = 0, min(size, mines_left - (state & COUNT_MASK))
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
                yield budget.progress
        layers.append(Layer(boxes[box], ways, edges))
        ways = reached
    return layers, ways
