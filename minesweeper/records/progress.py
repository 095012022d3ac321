"""The series behind the charts."""

from itertools import accumulate
from math import ceil

from ..messages import seconds
from .formats import Record

WINDOW = 10  # wins in a rolling average
_BINS = 12


def progress(wins: list[Record]) -> Record:
    """Time, 3BV/s and the spread of times for one or more timed wins, oldest first."""
    times = [win["time"] / 1000 for win in wins]
    rates = [win["bbbv"] / time for win, time in zip(wins, times, strict=True)]
    time_series = _series(times, list(accumulate(times, min)))
    rate_series = _series(rates, list(accumulate(rates, max)))
    recent = min(WINDOW, len(wins))
    time_series["summary"] = (
        f"{len(wins):,} wins. The first took {times[0]:.3f} s and the best {min(times):.3f} s; "
        f"the last {recent} averaged {time_series['average'][-1]:.1f} s."
    )
    rate_series["summary"] = (
        f"The first win scored {rates[0]:.2f} 3BV/s and the best {max(rates):.2f}; "
        f"the last {recent} averaged {rate_series['average'][-1]:.2f}."
    )
    if len(wins) == 1:
        time_series["summary"] = f"One win so far, in {seconds(wins[0]['time'])}. More will show a trend."
        rate_series["summary"] = f"One win so far, at {rates[0]:.2f} 3BV/s."
    return {
        "ended": [win["ended"] for win in wins],
        "time": time_series,
        "rate": rate_series,
        "spread": _spread(times),
    }


def _series(values: list[float], bests: list[float]) -> Record:
    sums = [0.0, *accumulate(values)]
    averages = [(sums[end] - sums[max(0, end - WINDOW)]) / min(end, WINDOW) for end in range(1, len(sums))]
    return {
        name: [round(value, 3) for value in series]
        for name, series in (("values", values), ("average", averages), ("best", bests))
    }


def _spread(times: list[float]) -> Record:
    ordered = sorted(times)
    step = max(1, ceil((ordered[-1] - ordered[0]) / _BINS))
    first = int(ordered[0] // step)
    counts = [0] * (int(ordered[-1] // step) - first + 1)
    for time in ordered:
        counts[int(time // step) - first] += 1
    starts = [(first + index) * step for index in range(len(counts))]
    bins = ", ".join(f"{n} from {start} to {start + step} s" for start, n in zip(starts, counts, strict=True) if n)
    median = (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
    return {
        "starts": starts,
        "step": step,
        "counts": counts,
        "summary": f"The median is {median:.1f} s. Wins: {bins}.",
    }
