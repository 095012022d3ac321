"""Where the pointer went during a game.

A point is `(time, x, y)`. The time is in ms since the first open cell. The place is in pixels from the board's top left
corner, on cells of 16 pixels, because that is how players measure a path.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import hypot
from operator import sub
from typing import TypeAlias

from .game import Game
from .grid import Cell

Point: TypeAlias = tuple[int, float, float]

CELL_PIXELS = 16
TICK = 10  # A stored point's time is a multiple of this many ms.
_SPACING = 40  # A stored pointer has a point about this often, in ms, while it moves.


def centre(cell: Cell, width: int) -> tuple[float, float]:
    row, column = divmod(cell, width)
    return (column + 0.5) * CELL_PIXELS, (row + 0.5) * CELL_PIXELS


def place_at(points: Sequence[Point], time: float) -> tuple[float, float]:
    """Where the pointer last was by that time. There must be a point."""
    return points[max(bisect_right(points, time, key=lambda point: point[0]) - 1, 0)][1:]


def path_length(points: Sequence[Point]) -> float:
    """
    >>> path_length([(0, 0, 0), (10, 3, 4), (20, 3, 5)])
    6.0
    """
    _, xs, ys = zip(*points, strict=True)
    return sum(map(hypot, map(sub, xs[1:], xs), map(sub, ys[1:], ys)), 0.0)


def thinned(points: Iterable[Point], click_times: Iterable[int] = ()) -> list[Point]:
    """Keep enough points to draw, in whole pixels: the last of each 40 ms, and the last before each click.

    >>> thinned([(0, 1, 1), (14, 2, 2), (25, 3, 3), (31, 4.7, 4), (90, 4, 4), (500, 9, 9)], click_times=[15])
    [(10, 2, 2), (30, 4, 4), (500, 9, 9)]
    """
    clicks = sorted({time // TICK for time in click_times})
    last_of_each: dict[tuple[int, int], Point] = {}
    for time, x, y in points:
        last_of_each[time // _SPACING, bisect_right(clicks, time // TICK - 1)] = time - time % TICK, int(x), int(y)
    kept = list(last_of_each.values())
    return [point for index, point in enumerate(kept) if not index or point[1:] != kept[index - 1][1:]]


def with_clicks(points: Sequence[Point], game: Game) -> list[tuple[Point, int | None]]:
    """Merge the points with a point for each move, which comes with the move's index.

    If the pointer was not on a move's cell, as when a key or a finger made the move, it jumps to that cell's centre.
    """
    merged: list[tuple[Point, int | None]] = [(point, None) for point in points if point[0] <= game.time]
    for index, (_, cell, time) in enumerate(game.moves):
        middle = centre(cell, game.board.width)
        place = place_at(points, time) if points else middle
        is_on_cell = all(one // CELL_PIXELS == other // CELL_PIXELS for one, other in zip(place, middle, strict=True))
        merged.append(((time, *(place if is_on_cell else middle)), index))
    # The flags from before the first open cell come ahead of the pointer's first point.
    first = next((index for index, move in enumerate(game.moves) if move.action == "open"), 0)
    return sorted(merged, key=lambda each: (each[0][0], each[1] is None or each[1] > first, each[1] is not None))
