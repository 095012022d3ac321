"""The series behind the charts."""

from itertools import accumulate
from math import ceil
from typing import TypedDict

from .results import Result, clock_time

WINDOW = 10  # wins in a rolling average
_BINS = 12


class Series(TypedDict):
    values: list[float]
    average: list[float]
    best: list[float]


class Spread(TypedDict):
    starts: list[int]
    step: int
    counts: list[int]
    median: float


class Charts(TypedDict):
    ended: list[int]
    time: Series
    rate: Series
    spread: Spread


def progress(wins: list[Result]) -> Charts:
    """Chart the times, the 3BV/s and the spread of the times. There must be at least one win, oldest first."""
    times = [win["time"] / 1000 for win in wins]
    rates = [win["bbbv"] / time for win, time in zip(wins, times, strict=True)]
    return {
        "ended": [clock_time(win) for win in wins],
        "time": _series(times, list(accumulate(times, min))),
        "rate": _series(rates, list(accumulate(rates, max))),
        "spread": _spread(times),
    }


def _series(values: list[float], bests: list[float]) -> Series:
    sums = [0.0, *accumulate(values)]
    averages = [(sums[end] - sums[max(0, end - WINDOW)]) / min(end, WINDOW) for end in range(1, len(sums))]
    return {"values": _rounded(values), "average": _rounded(averages), "best": _rounded(bests)}


def _rounded(values: list[float]) -> list[float]:
    return [round(value, 3) for value in values]


def _spread(times: list[float]) -> Spread:
    ordered = sorted(times)
    step = max(1, ceil((ordered[-1] - ordered[0]) / _BINS))
    first = int(ordered[0] // step)
    counts = [0] * (int(ordered[-1] // step) - first + 1)
    for time in ordered:
        counts[int(time // step) - first] += 1
    starts = [(first + index) * step for index in range(len(counts))]
    median = (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
    return {"starts": starts, "step": step, "counts": counts, "median": median}
