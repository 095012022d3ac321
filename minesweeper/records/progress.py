"""The series behind the charts."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import TypedDict

from .results import GameFigures, clock_time

WINDOW = 10  # games in a rolling average
_BINS = 12


class Series(TypedDict):
    """Each list has an item for each game, oldest first."""

    ended: list[int]
    is_won: list[bool]
    values: list[float]
    average: list[float]
    best: list[float | None]  # of the wins so far


class Spread(TypedDict):
    starts: list[int]
    step: int
    counts: list[int]
    median: float


def times(wins: Sequence[GameFigures]) -> Series:
    return _series(wins, [win["time"] / 1000 for win in wins], [1] * len(wins), is_less_better=True)


def rates(games: Sequence[GameFigures]) -> Series:
    return _series(games, [game["cleared"] for game in games], [game["time"] / 1000 for game in games])


def efficiencies(games: Sequence[GameFigures]) -> Series:
    return _series(games, [100 * game["cleared"] for game in games], [game["clicks"] or 1 for game in games])


def _series(
    games: Sequence[GameFigures], parts: Sequence[float], wholes: Sequence[float], *, is_less_better: bool = False
) -> Series:
    """Each value is a part over a whole. An average divides their sums, so a game weighs as much as it lasted."""
    values = [round(part / whole, 3) for part, whole in zip(parts, wholes, strict=True)]
    above, below = [0.0, *accumulate(parts)], [0.0, *accumulate(wholes)]
    windows = [(max(0, end - WINDOW), end) for end in range(1, len(above))]
    is_won = [game["outcome"] == "won" for game in games]
    best, bests = None, []
    for value, counts in zip(values, is_won, strict=True):
        if counts and (best is None or (value < best) == is_less_better):
            best = value
        bests.append(best)
    return {
        "ended": [clock_time(game) for game in games],
        "is_won": is_won,
        "values": values,
        "average": [round((above[end] - above[start]) / (below[end] - below[start]), 3) for start, end in windows],
        "best": bests,
    }


def spread(times: list[float]) -> Spread:
    ordered = sorted(times)
    step = max(1, ceil((ordered[-1] - ordered[0]) / _BINS))
    first = int(ordered[0] // step)
    counts = [0] * (int(ordered[-1] // step) - first + 1)
    for time in ordered:
        counts[int(time // step) - first] += 1
    starts = [(first + index) * step for index in range(len(counts))]
    median = (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
    return {"starts": starts, "step": step, "counts": counts, "median": median}
