"""Cutting a small setup out of a board in play.

Which drill a name stands for depends on `closed_box`, `counted_box` and `cut`, so their results must not change.
"""

from collections.abc import Iterable, Set
from typing import NamedTuple

from ..core.grid import Cell, neighbours
from .setups import GIVEN, MINE, OPEN, SAFE, Setup


class Box(NamedTuple):
    rows: range
    columns: range

    @classmethod
    def around(cls, cells: Iterable[Cell], width: int) -> "Box":
        rows, columns = zip(*(divmod(cell, width) for cell in cells), strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    def cells(self, width: int) -> list[Cell]:
        return [row * width + column for row in self.rows for column in self.columns]

    @property
    def side(self) -> int:
        return max(len(self.rows), len(self.columns))


class BoardInPlay(NamedTuple):
    """A board in play, with the mines that have been found."""

    width: int
    height: int
    mines: Set[Cell]
    found: Set[Cell]
    undecided: Set[Cell]  # the covered cells, without the mines that have been found

    def grown(self, cells: Set[Cell]) -> set[Cell]:
        """The cells and their neighbours."""
        around = neighbours(self.width, self.height)
        return set(cells).union(*(around[cell] for cell in cells))


def closed_box(in_play: BoardInPlay, cell: Cell, longest_side: int) -> Box | None:
    """The smallest box around a cell that holds all the neighbours of each unfinished number in it.

    Those numbers then mean the same as on the whole board. There is no box if it would be too large.
    """
    around = neighbours(in_play.width, in_play.height)
    held, waiting = {cell}, set(around[cell])
    seen: set[Cell] = set()
    while waiting:
        for number in waiting - in_play.undecided - in_play.found:
            if not in_play.undecided.isdisjoint(around[number]):
                held.update((number, *around[number]))
        box = Box.around(held, in_play.width)
        if box.side > longest_side:
            return None
        seen |= waiting
        waiting = set(box.cells(in_play.width)) - seen
    return box


def counted_box(in_play: BoardInPlay) -> Box:
    """The smallest box that holds every undecided cell and its neighbours, so that the mine count still applies."""
    return Box.around(in_play.grown(in_play.undecided), in_play.width)


def cut(in_play: BoardInPlay, box: Box, *, is_counted: bool = False) -> Setup:
    """Make the box a board of its own. The numbers at its edge then count only the mines inside it."""

    def symbol(cell: Cell) -> str:
        if cell in in_play.mines:
            return GIVEN if cell in in_play.found else MINE
        return SAFE if cell in in_play.undecided else OPEN

    rows = ("".join(symbol(row * in_play.width + column) for column in box.columns) for row in box.rows)
    return Setup(" ".join(rows), is_counted)
