"""The present sitting beside earlier games, losses included: pace, efficiency, patterns and how games were lost."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ...coach.patterns import PATTERN_TITLES, Pattern
from ...coach.verdict import LossCause
from ...records.history import of_row
from ...records.migrations import sift
from ...records.progress import efficiency_of, mean, rate_of
from ...records.results import GameFigures, clock_time, is_restart
from ...records.training import KEPT_STUDIES, STUDY_PREFIX, GameScores, read_training, total_score
from ...support.messages import NO_FIGURE, Message, in_context, message, numeral
from ..lookups import Lookup, StorageJob
from ..operation import Context, operation
from ..summaries import whole_percent
from .charts import shows_pace
from .results import all_results

Games: TypeAlias = Sequence[GameFigures]

_BREAK = 30 * 60_000  # A break of this many ms ends a sitting.
_RECENT, _EARLIER = 20, 80  # games
_LOSSES: dict[LossCause, Message] = {
    "provable-mine": message("A certain mine"),
    "wrong-flag": message("A wrong flag"),
    "needless-guess": message("A needless guess"),
    "poor-guess": message("A poor guess"),
    "forced-guess": message("A good guess"),
    "too-hard": message("Perhaps a forced guess"),
}


@dataclass(frozen=True)
class TrendRow:
    name: Message
    values: list[Message]  # one for each period


@dataclass(frozen=True)
class Trends:
    periods: list[Message]
    groups: list[tuple[Message | None, list[TrendRow]]]  # each with its heading
    unstudied: list[tuple[str, int]]  # the id and the time of each game that the table waits for


@operation
def trends(context: Context, row: str) -> StorageJob[Trends | None]:
    results = (yield from all_results(context)).results
    stored = (yield Lookup("training", STUDY_PREFIX))["records"]
    studies: dict[str, GameScores] = {
        each["id"].removeprefix(STUDY_PREFIX): deed
        for each in sift(stored, read_training).readable
        if (deed := each["deed"])["kind"] == "study"
    }
    # An earlier game's study would be deleted at once.
    kept = [result for result in results[-20 * KEPT_STUDIES :] if result["outcome"] != "left"][-KEPT_STUDIES:]
    unstudied = [(each["id"], clock_time(each)) for each in of_row(kept, row) if each["id"] not in studies]
    return trends_of(of_row(results, row), studies, context.wall, unstudied[::-1])


def trends_of(
    games: Games, scores: Mapping[str, GameScores], now: int, unstudied: list[tuple[str, int]]
) -> Trends | None:
    """`games` are in their order of play. Practice, assisted games and restarts are left out."""
    counted = [game for game in games if not (game["practice"] or game["assisted"] or is_restart(game))]
    if not counted:
        return None
    titles, periods = zip(*_periods(counted, now), strict=True)
    studied = [[scores[game["id"]] for game in period if game["id"] in scores] for period in periods]

    def row(name: Message, figure: Callable[[Games], Message]) -> TrendRow:
        return TrendRow(name, list(map(figure, periods)))

    overall = [
        row(message("Played"), lambda period: numeral(len(period), ",")),
        row(in_context("a share of games", "Won"), _won),
        row(message("3BV/s"), _pace),
        row(message("Efficiency"), _efficiency),
    ]
    groups = [
        (None, overall),
        (message("Seconds for a move"), _patterns(studied)),
        (message("How games were lost"), _losses(periods, studied)),
    ]
    return Trends(list(titles), [group for group in groups if group[1]], unstudied)


def _periods(games: Games, now: int) -> list[tuple[Message, Games]]:
    start = len(games) - 1
    while start and clock_time(games[start]) - games[start]["time"] - clock_time(games[start - 1]) < _BREAK:
        start -= 1
    is_present = now - clock_time(games[-1]) < _BREAK
    periods = [(message("This sitting") if is_present else message("Last sitting"), games[start:])]
    recent, earlier = games[-_RECENT:], games[-_RECENT - _EARLIER : -_RECENT]
    if start or earlier:
        periods.append((message("Last {games}", games=len(recent)), recent))
    if earlier:
        periods.append((message("The {games} before", games=len(earlier)), earlier))
    return periods


def _won(games: Games) -> Message:
    return message("{percent}%", percent=whole_percent(sum(game["outcome"] == "won" for game in games), len(games)))


def _pace(games: Games) -> Message:
    paced = list(filter(shows_pace, games))
    return numeral(mean(paced, rate_of), ".2f") if paced else NO_FIGURE


def _efficiency(games: Games) -> Message:
    paced = list(filter(shows_pace, games))
    return message("{percent}%", percent=round(mean(paced, efficiency_of))) if paced else NO_FIGURE


def _patterns(studied: list[list[GameScores]]) -> list[TrendRow]:
    rows = []
    for pattern in Pattern:
        totals = [total_score(period, pattern) for period in studied]
        if any(each["right"] for each in totals):
            means = [
                numeral(each["time"] / each["right"] / 1000, ".2f") if each["right"] else NO_FIGURE for each in totals
            ]
            rows.append(TrendRow(PATTERN_TITLES[pattern], means))
    return rows


def _losses(periods: Sequence[Games], studied: list[list[GameScores]]) -> list[TrendRow]:
    """Every game that was not won is in one row."""
    causes = [Counter(each["loss"] for each in period) for period in studied]
    outcomes = [Counter(game["outcome"] for game in period) for period in periods]
    rows = [(title, [each[cause] for each in causes]) for cause, title in _LOSSES.items()]
    unknown = [
        ends["lost"] - sum(each[cause] for cause in _LOSSES) for ends, each in zip(outcomes, causes, strict=True)
    ]
    rows += [(message("Not known"), unknown), (message("Left unfinished"), [each["left"] for each in outcomes])]
    return [TrendRow(title, list(map(numeral, counts))) for title, counts in rows if any(counts)]
