"""Applies rule 1 to a whole position at once. It proves the same as `Solver.exhaust_one_number`, but faster.

This copy of the rule is kept because odds begin with it: with the plain solver, the odds of an Expert position take
about twice as long. The bitboard cannot serve, as it must be given the mines.

One integer holds a byte for each cell, so adding shifted copies of it counts every cell's neighbours. A spare byte ends
each row, and keeps a shift from carrying a cell into the next row.
"""

from dataclasses import dataclass
from itertools import compress

from ..core.grid import Cell, neighbours
from ..core.position import Position
from ..support.errors import ImpossibleError
from .rules import NO_LAYOUT

_COVERED, _OPEN = 0x10, 0x20  # These two bits of a cell's byte lie above its number.
_BYTE_FOR: dict[int | None, int] = {None: _COVERED} | {number: _OPEN | number for number in range(9)}


@dataclass(frozen=True)
class Settled:
    """The state of a position once rule 1 proves no more. The fields mean the same as those of `Solver`."""

    safe: list[Cell]
    mines: list[Cell]
    undecided: set[Cell]
    clues: dict[Cell, set[Cell]]
    lacks: dict[Cell, int]
    mines_left: int | None


def settle(position: Position) -> Settled:
    """Apply rule 1 until it proves no more. Raise `ImpossibleError` if it meets a contradiction."""
    width, cells = position.width, range(len(position.numbers))
    plain = bytes(map(_BYTE_FOR.__getitem__, position.numbers))
    shown = int.from_bytes(b"\0".join([plain[start : start + width] for start in cells[::width]]), "little")
    length, row = (width + 1) * position.height, (width + 1) * 8
    ones = int.from_bytes(b"\1" * length)
    fifteens, sixteens = ones * 15, ones * 16
    numbers, covered, opened = shown & fifteens, shown >> 4 & ones, shown >> 5 & ones

    def around(marked: int) -> int:
        """Count the marked cells that touch each open cell. No marked cell may be open."""
        across = marked + (marked << 8) + (marked >> 8)
        return across + (across << row) + (across >> row)

    def beside_numbers_that_show(counts: int) -> int:
        equal = opened & ~(((counts ^ numbers) & fifteens) + fifteens >> 4)
        across = equal | equal << 8 | equal >> 8
        return across | across << row | across >> row

    def listed(figures: int) -> bytearray:
        each = bytearray(figures.to_bytes(length, "little"))
        del each[width :: width + 1]
        return each

    mines, undecided = 0, covered
    while True:
        found = undecided & beside_numbers_that_show(around(mines | undecided))
        mines, undecided = mines | found, undecided ^ found
        safe = undecided & beside_numbers_that_show(around(mines))
        undecided ^= safe
        if not safe:
            break

    room = around(undecided) & opened * 15
    lacks = (numbers | sixteens) - (around(mines) & opened * 15)  # A byte that goes below zero loses its 16.
    if lacks & sixteens != sixteens or (room | sixteens) - (lacks ^ sixteens) & sixteens != sixteens:
        raise ImpossibleError(NO_LAYOUT)
    left = set(compress(cells, listed(undecided)))
    mines_left = None if position.mine_count is None else position.mine_count - mines.bit_count()
    if mines_left is not None and not 0 <= mines_left <= len(left):
        raise ImpossibleError(NO_LAYOUT)
    near, lacking = neighbours(width, position.height), listed(lacks ^ sixteens)
    clues = {clue: left.intersection(near[clue]) for clue in compress(cells, listed(room))}
    return Settled(
        list(compress(cells, listed(covered ^ mines ^ undecided))),
        list(compress(cells, listed(mines))),
        left,
        clues,
        {clue: lacking[clue] for clue in clues},
        mines_left,
    )
