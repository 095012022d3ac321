"""The series behind the charts."""

from collections.abc import Callable, Sequence
from math import ceil, fsum
from operator import mul
from typing import TypeAlias, TypedDict

from .results import GameFigures, clock_time

WINDOW = 10  # games in a rolling average
_BINS = 12

Figure: TypeAlias = Callable[[GameFigures], float]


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
    return _series(wins, lambda win: win["time"] / 1000, is_less_better=True)


def rates(games: Sequence[GameFigures]) -> Series:
    return _series(games, rate_of)


def efficiencies(games: Sequence[GameFigures]) -> Series:
    return _series(games, efficiency_of)


def rate_of(game: GameFigures) -> float:
    return 1000 * game["cleared"] / game["time"]


def efficiency_of(game: GameFigures) -> float:
    """In percent."""
    return 100 * game["cleared"] / (game["clicks"] or 1)


def mean(games: Sequence[GameFigures], figure: Figure) -> float:
    return _weighted_mean(list(map(figure, games)), list(map(_weight, games)))


def _weight(game: GameFigures) -> float:
    """A loss weighs as much as the share of its board that it cleared, so a few quick clicks move an average little."""
    return 1 if game["outcome"] == "won" else max(game["cleared"], 1) / max(game["bbbv"], 1)


def _weighted_mean(values: Sequence[float], weights: Sequence[float]) -> float:
    return fsum(map(mul, values, weights)) / fsum(weights)  # `sum` rounds differently from Python 3.12 on.


def _series(games: Sequence[GameFigures], figure: Figure, *, is_less_better: bool = False) -> Series:
    values, weights = [round(figure(game), 3) for game in games], list(map(_weight, games))
    windows = [slice(max(0, end - WINDOW), end) for end in range(1, len(games) + 1)]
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
        "average": [round(_weighted_mean(values[window], weights[window]), 3) for window in windows],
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
