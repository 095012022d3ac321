"""A level's progress, as charts: the pace and the efficiency of wins and losses alike, and the times of the wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from ...records.history import of_row
from ...records.progress import WINDOW, Series, Spread, efficiencies, rates, spread, times
from ...records.results import GameFigures, sets_time
from ...support.messages import Message, message, plural, sentences
from ..lookups import StorageJob
from ..operation import Context, operation
from .results import all_results

_FEWEST = 2  # One game makes no trend.
_SHORTEST_LOSS = 1000  # ms. A quicker one is a few blind clicks, whose pace would dwarf every other.


@dataclass(frozen=True)
class Trend:
    title: Message
    summary: Message
    series: Series


@dataclass(frozen=True)
class Histogram:
    title: Message
    summary: Message
    spread: Spread


@dataclass(frozen=True)
class Charts:
    trends: list[Trend]
    histogram: Histogram | None


@operation
def charts(context: Context, row: str) -> StorageJob[Charts | None]:
    return charts_of(of_row((yield from all_results(context)).results, row))


def shows_pace(game: GameFigures) -> bool:
    """A left game's time runs on to the moment of leaving, so it shows none."""
    is_loss = game["outcome"] == "lost" and not (game["practice"] or game["assisted"])
    return sets_time(game) or (is_loss and game["time"] >= _SHORTEST_LOSS)


def charts_of(games: Sequence[GameFigures]) -> Charts | None:
    paced, wins = list(filter(shows_pace, games)), list(filter(sets_time, games))
    if len(paced) < _FEWEST:
        return None
    rate, efficiency, recent = rates(paced), efficiencies(paced), min(WINDOW, len(paced))
    counts = message("Wins: {wins:,}. Losses: {losses:,}.", wins=len(wins), losses=len(paced) - len(wins))
    on_rate = message("The last {recent} averaged {average:.2f} 3BV/s.", recent=recent, average=rate["average"][-1])
    on_efficiency = message(
        "The last {recent} averaged {percent}%.", recent=recent, percent=round(efficiency["average"][-1])
    )
    trends = [
        Trend(message("3BV/s"), sentences(counts, on_rate), rate),
        Trend(message("Efficiency in percent"), on_efficiency, efficiency),
    ]
    if len(wins) < _FEWEST:
        return Charts(trends, None)
    time = times(wins)
    by_time = spread(time["values"])
    trends.append(Trend(message("Time in seconds"), _time_summary(time), time))
    return Charts(trends, Histogram(message("Wins by time"), _spread_summary(by_time), by_time))


def _time_summary(series: Series) -> Message:
    count, first = len(series["values"]), series["values"][0]
    return plural(
        "{count:,} win. The first took {first:.3f} s and the best {best:.3f} s; "
        "the last {recent} averaged {average:.1f} s.",
        "{count:,} wins. The first took {first:.3f} s and the best {best:.3f} s; "
        "the last {recent} averaged {average:.1f} s.",
        count=count,
        first=first,
        best=min(series["values"]),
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
