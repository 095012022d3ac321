"""A board: where the mines are, and the figures that follow from that."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from ..support.checks import whole, whole_set
from ..support.errors import SizeError
from ..support.messages import message
from .drawing import Drawn, heading, rows_of
from .grid import Cell, check_sides, neighbours


@dataclass(frozen=True)
class Board(Drawn):
    """A layout of mines and, if one is marked, the cell to open first.

    >>> board = Board(4, 2, frozenset({0}), start=7)
    >>> board.rows(), board.bbbv
    (['*1..', '11.S'], 2)
    """

    width: int
    height: int
    mines: frozenset[Cell]
    start: Cell | None = None

    def __post_init__(self) -> None:
        start = None if self.start is None else whole(self.start, "start")
        vars(self).update(
            width=whole(self.width, "width"),
            height=whole(self.height, "height"),
            mines=whole_set(self.mines, "mines"),
            start=start,
        )
        check_sides(self.width, self.height)
        cells = self.width * self.height
        if self.mines and not 0 <= min(self.mines) <= max(self.mines) < cells:
            raise SizeError(message("A mine lies outside the board."))
        if self.start is not None and (self.start in self.mines or not 0 <= self.start < cells):
            raise SizeError(message("The start must be a cell of the board that holds no mine."))

    @cached_property
    def neighbours(self) -> tuple[tuple[Cell, ...], ...]:
        return neighbours(self.width, self.height)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The number of mines that touch each cell."""
        numbers = [0] * (self.width * self.height)
        for mine in self.mines:
            for cell in self.neighbours[mine]:
                numbers[cell] += 1
        return tuple(numbers)

    def spread(self, cell: Cell, blocked: Container[Cell] = ()) -> list[Cell]:
        """List the cells that open when a safe cell is opened, nearest first. A zero opens all of its neighbours."""
        reached, seen = [cell], {cell}
        for current in reached:
            if self.numbers[current] == 0:
                for near in self.neighbours[current]:
                    if near not in seen and near not in blocked:
                        seen.add(near)
                        reached.append(near)
        return reached

    @cached_property
    def opening_areas(self) -> tuple[tuple[Cell, ...], ...]:
        """Each connected area of zeros, with the numbers that border it."""
        areas = []
        seen = set(self.mines)
        for cell, number in enumerate(self.numbers):
            if number == 0 and cell not in seen:
                areas.append(tuple(self.spread(cell)))
                seen.update(areas[-1])
        return tuple(areas)

    @cached_property
    def lone_numbers(self) -> frozenset[Cell]:
        """The numbers that border no opening. Each of them needs a click of its own."""
        return frozenset(range(len(self.numbers))).difference(self.mines, *self.opening_areas)

    @property
    def openings(self) -> int:
        return len(self.opening_areas)

    @property
    def bbbv(self) -> int:
        """The board's 3BV, which is the fewest clicks that clear it without chords."""
        return self.openings + len(self.lone_numbers)

    def rows(self) -> list[str]:
        """Write the board as text, with `*` for a mine, `S` for the start, `.` for a zero and a digit for any other
        cell.
        """
        text = "".join(
            "*" if cell in self.mines else "S" if cell == self.start else str(number or ".")
            for cell, number in enumerate(self.numbers)
        )
        return rows_of(text, self.width)

    def _drawing(self) -> tuple[str, str, int]:
        return heading(self.width, self.height, len(self.mines)), "".join(self.rows()), self.width
