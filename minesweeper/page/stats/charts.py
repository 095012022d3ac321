"""A level's progress, as charts of its timed wins."""

from dataclasses import dataclass
from functools import reduce

from ...records.history import of_row
from ...records.progress import WINDOW, Series, Spread, progress
from ...records.results import sets_time
from ...support.messages import Message, message, plural
from ..lookups import StorageJob
from ..operation import Context, operation
from .results import all_results

_FEWEST_WINS = 2  # One win makes no trend.


@dataclass(frozen=True)
class Trend:
    title: Message
    summary: Message
    series: Series
    ended: list[int]


@dataclass(frozen=True)
class Histogram:
    title: Message
    summary: Message
    spread: Spread


@dataclass(frozen=True)
class Charts:
    trends: list[Trend]
    histogram: Histogram


@operation
def charts(context: Context, row: str) -> StorageJob[Charts | None]:
    wins = of_row(filter(sets_time, (yield from all_results(context)).results), row)
    if len(wins) < _FEWEST_WINS:
        return None
    found = progress(wins)
    trends = [
        Trend(message("Time in seconds"), _time_summary(found["time"]), found["time"], found["ended"]),
        Trend(message("3BV/s"), _rate_summary(found["rate"]), found["rate"], found["ended"]),
    ]
    return Charts(trends, Histogram(message("Wins by time"), _spread_summary(found["spread"]), found["spread"]))


def _time_summary(series: Series) -> Message:
    count, first = len(series["values"]), series["values"][0]
    return plural(
        "{count:,} win. The first took {first:.3f} s and the best {best:.3f} s; "
        "the last {recent} averaged {average:.1f} s.",
        "{count:,} wins. The first took {first:.3f} s and the best {best:.3f} s; "
        "the last {recent} averaged {average:.1f} s.",
        count=count,
        first=first,
        best=series["best"][-1],
        recent=min(WINDOW, count),
        average=series["average"][-1],
    )


def _rate_summary(series: Series) -> Message:
    count, first = len(series["values"]), series["values"][0]
    return message(
        "The first win scored {first:.2f} 3BV/s and the best {best:.2f}; the last {recent} averaged {average:.2f}.",
        first=first,
        best=series["best"][-1],
        recent=min(WINDOW, count),
        average=series["average"][-1],
    )


def _spread_summary(spread: Spread) -> Message:
    bins = [
        message("{wins} from {from} to {to} s", wins=wins, to=start + spread["step"], **{"from": start})
        for start, wins in zip(spread["starts"], spread["counts"], strict=True)
        if wins
    ]
    listed = reduce(lambda start, name: message("{start}, {name}", start=start, name=name), bins)
    return message("The median is {median:.1f} s. Wins: {bins}.", median=spread["median"], bins=listed)
