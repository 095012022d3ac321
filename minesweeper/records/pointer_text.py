"""A game's pointer as it is saved: runs of points, with spaces between the runs.

A point is three numbers: how much its time in ticks, its x and its y differ from the point before, or from 0 at the
start of a run. So a move can add a run without reading the rest. A number is written as in a source map, with its sign
in the lowest bit, and five bits to each letter of base 64. A letter's sixth bit says that another follows.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

from ..core.pointer import TICK, Point

MOST_POINTS = 100_000
MAX_POINTER_LENGTH = 20 * MOST_POINTS
POINTER_TEXT = re.compile("(?:[g-z0-9+/]{0,8}[A-Za-f]| )*+")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_FARTHEST = 10_000  # pixels from the board's corner


def write_pointer(points: Iterable[Point]) -> str:
    """
    >>> write_pointer([(0, 8, 8), (40, 9, 6), (1080, 40, 6)])
    'AQQICFwG+BA'
    """
    letters, before = [], (0, 0, 0)
    for time, x, y in points:
        point = time // TICK, int(x), int(y)
        for now, then in zip(point, before, strict=True):
            number = 2 * abs(now - then) + (now < then)
            while number > 31:
                letters.append(_LETTERS[32 + number % 32])
                number >>= 5
            letters.append(_LETTERS[number])
        before = point
    return "".join(letters)


def read_pointer(text: str) -> list[Point]:
    """A point that goes back in time, or lies far off the board, is left out."""
    points: list[Point] = []
    for run in text.split():
        numbers = list(_numbers(run))
        for ticks, x, y in zip(*(accumulate(numbers[index::3]) for index in range(3)), strict=False):
            if ticks * TICK >= (points[-1][0] if points else 0) and max(abs(x), abs(y)) < _FARTHEST:
                points.append((ticks * TICK, x, y))
    return points


def _numbers(run: str) -> Iterator[int]:
    number = shift = 0
    for value in map(_LETTERS.index, run):
        number, shift = number | value % 32 << shift, shift + 5
        if value < 32:
            yield -(number >> 1) if number & 1 else number >> 1
            number = shift = 0
