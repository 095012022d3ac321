"""Cells and their neighbours.

A cell is its index in row order, from 0. People count rows and columns from 1.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from ..support.errors import SizeError
from ..support.messages import Message, message

Cell: TypeAlias = int

MAX_SIDE = 100  # This limits any board or position that comes from a file, a link or a save.


def check_sides(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise SizeError(message("A board needs at least one row and one column."))


def check_outside_sides(width: int, height: int) -> None:
    """Check a size that comes from a file, a link or a save, before any work is done on it."""
    check_sides(width, height)
    if max(width, height) > MAX_SIDE:
        raise SizeError(message("A board may have at most {most} rows and {most} columns.", most=MAX_SIDE))


@lru_cache(maxsize=16)
def neighbours(width: int, height: int) -> tuple[tuple[Cell, ...], ...]:
    """List, for each cell, the cells that touch it. There are up to eight."""
    return tuple(
        tuple(
            near_row * width + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, height))
            for near_column in range(max(column - 1, 0), min(column + 2, width))
            if (near_row, near_column) != (row, column)
        )
        for row in range(height)
        for column in range(width)
    )


def count_groups(cells: Iterable[Cell], around: Sequence[Sequence[Cell]]) -> int:
    """Count the groups of cells that touch each other.

    >>> count_groups([0, 4, 2, 6], neighbours(7, 2)), count_groups([0, 8, 2, 6], neighbours(7, 2))
    (4, 2)
    """
    left, count = set(cells), 0
    while left:
        count += 1
        reached = [left.pop()]
        for cell in reached:
            near = left.intersection(around[cell])
            left -= near
            reached += near
    return count


def distance(one: Cell, other: Cell, width: int) -> int:
    """Return the square of the distance between two cells."""
    rows, columns = one // width - other // width, one % width - other % width
    return rows * rows + columns * columns


def cells_to_hex(cells: Iterable[Cell]) -> str:
    """Write a set of cells as a hexadecimal number with one bit for each cell. Cell 0 is the lowest bit."""
    return f"{sum(1 << cell for cell in cells):x}"


def cells_from_hex(digits: str) -> frozenset[Cell]:
    return frozenset(cell for cell, bit in enumerate(f"{int(digits, 16):b}"[::-1]) if bit == "1")


def place(cell: Cell, width: int) -> Message:
    """
    >>> print(place(10, 9))
    row 2, column 2
    """
    return message("row {row}, column {column}", row=cell // width + 1, column=cell % width + 1)
