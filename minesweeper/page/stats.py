"""The Stats dialog: what each of its tabs says and offers. The page lays that out, and writes the dates.

Most operations here take `opening`, a random name for one opening of the dialog. Reading every result is slow, so the
worker keeps them for that opening. A later opening, or a new worker, reads them again.
"""

from dataclasses import dataclass
from functools import reduce
from typing import Literal

from ..core.game import Game, bbbv_rate
from ..core.levels import parse_size, size_title
from ..generator.grades import GRADE_TITLES, Grade
from ..generator.recipe import daily_title
from ..records.calendar import Month, month
from ..records.csv_export import csv_text
from ..records.history import History, KindFilter
from ..records.progress import WINDOW, Series, Spread, progress
from ..records.results import Outcome, Result, clock_time
from ..records.saves import read_save
from ..records.stats import PAGE_SIZE, BestTime, Stats, StatsRow, row_title
from ..records.tries import GRADED_KINDS, is_no_guess_kind
from ..support.errors import MinesweeperError
from ..support.messages import NO_FIGURE, Message, dotted, in_context, message, numeral, plural, seconds
from .lookups import Lookup, StorageJob
from .operation import Context, operation
from .play.records import count_all, updated_stats
from .summaries import clicks_of, whole_percent


@dataclass(frozen=True)
class StatsTable:
    headings: list[Message]
    rows: list[list[Message]]  # Each begins with its title.
    notes: list[Message]


@dataclass(frozen=True)
class StatsMenu:
    options: list[tuple[str, Message]]  # each value, with its label
    value: str


@dataclass(frozen=True)
class GameButton:
    action: Literal["carry_on", "replay", "proof", "retry", "race", "share"]
    label: Message


@dataclass(frozen=True)
class BestGame:
    id: str
    ended: int
    time: Message
    figures: Message
    no_flags: bool
    clicks: Message | None
    buttons: list[GameButton]


@dataclass(frozen=True)
class BestTimes:
    levels: StatsMenu
    games: list[BestGame]


@dataclass(frozen=True)
class HistoryGame:
    id: str
    ended: int
    outcome: Outcome
    outcome_label: Message
    title: Message
    figures: Message
    no_flags: bool
    note: Message | None
    buttons: list[GameButton]


@dataclass(frozen=True)
class HistoryPage:
    levels: StatsMenu
    kinds: StatsMenu
    games: list[HistoryGame]
    pages: int
    status: Message | None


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
class ChartsPage:
    levels: StatsMenu
    trends: list[Trend]
    histogram: Histogram | None  # None until there is a win


def _history(context: Context, opening: str) -> StorageJob[History]:
    if context.history and context.history[0] == opening:
        return context.history[1]
    context.history = None  # This frees the old copy before a new one is read.
    history = History(*(yield from count_all()))
    context.history = opening, history
    return history


def _stats(context: Context, opening: str) -> StorageJob[Stats]:
    if context.history and context.history[0] == opening:
        return context.history[1].stats
    return (yield from updated_stats()) or (yield from _history(context, opening)).stats


@operation
def stats_table(context: Context, opening: str) -> StorageJob[StatsTable]:
    stats = yield from _stats(context, opening)
    headings = [message("Level"), *(heading for heading, _ in _figures(StatsRow()))]
    rows = [[row_title(key), *(figure or NO_FIGURE for _, figure in _figures(row))] for key, row in stats.ordered()]
    notes = [message("Practice games do not count. An assisted game sets no time and adds to no streak.")]
    if stats.newer:
        notes.append(message("Results that need a newer release: {newer}.", newer=stats.newer))
    return StatsTable(headings, rows, notes)


def _figures(row: StatsRow) -> list[tuple[Message, Message | None]]:
    """The table's columns: each one's heading, and its figure in this row."""
    won = message("{percent}%", percent=whole_percent(row.won, row.played)) if row.played else None
    return [
        (message("Played"), numeral(row.played, ",")),
        (in_context("a share of games", "Won"), won),
        (message("Streak"), numeral(row.streak)),
        (message("Best streak"), numeral(row.best_streak)),
        (message("Best time"), seconds(row.best[0]["time"]) if row.best else None),
        (message("Average"), seconds(row.average_time) if row.average_time else None),
    ]


def _row_menu(stats: Stats, key: str) -> StatsMenu:
    return StatsMenu([(each, row_title(each)) for each, _ in stats.ordered()], key)


@operation
def best_times(context: Context, opening: str, row: str | None) -> StorageJob[BestTimes]:
    """The best times of a row of the table, or of the first row if the table has no such row."""
    stats = yield from _stats(context, opening)
    rows = dict(stats.ordered())
    key = row if row and row in rows else next(iter(rows))
    games = []
    for win in rows[key].best:
        games.append(_best_game(win, (yield from _stored_game(win["id"]))))
    return BestTimes(_row_menu(stats, key), games)


def _stored_game(game_id: str) -> StorageJob[Game | None]:
    """A save that is missing or cannot be read gives None, so that the rest of a list still shows."""
    try:
        return read_save((yield Lookup("save", game_id))).game
    except MinesweeperError:
        return None


def _best_game(win: BestTime, game: Game | None) -> BestGame:
    time, bbbv = seconds(win["time"]), message("3BV {bbbv}", bbbv=win["bbbv"])
    if not game:
        return BestGame(win["id"], win["ended"], time, bbbv, no_flags=False, clicks=None, buttons=[])
    made, figures = clicks_of(game), dotted(bbbv, _rate(game.bbbv_per_second or None))
    apart = message(
        "{left} left, {right} right, {chord} chord", left=made["left"], right=made["right"], chord=made["chord"]
    )
    clicks, replay = message("Clicks: {clicks}", clicks=apart), GameButton("replay", message("Replay"))
    return BestGame(win["id"], win["ended"], time, figures, made["no_flags"], clicks, [replay])


def _rate(rate: float | None) -> Message | None:
    return None if rate is None else message("{rate:.2f} 3BV/s", rate=rate)


@operation
def history_page(
    context: Context, opening: str, level: str, kind: KindFilter, page: int
) -> StorageJob[HistoryPage | None]:
    """Return None if no game has ended yet. The stats hold the first page, so that it opens quickly."""
    if level or kind or page:
        history = yield from _history(context, opening)
        found = history.matching(level, kind)
        stats, total, results = history.stats, len(found), found[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]
    else:
        stats = yield from _stats(context, opening)
        total, results = stats.count, stats.latest[::-1]
    if not stats.count:
        return None
    games = []
    for result in results:
        win = (yield from _stored_game(result["id"])) if result["outcome"] == "won" else None
        games.append(_history_game(result, no_flags=win is not None and clicks_of(win)["no_flags"]))
    pages = -(-total // PAGE_SIZE)
    status = message("Page {page} of {pages}. Games: {total:,}", page=page + 1, pages=pages, total=total)
    return HistoryPage(_level_menu(stats, level), _kind_menu(kind), games, pages, status if total else None)


def _level_menu(stats: Stats, level: str) -> StatsMenu:
    sizes = sorted(map(parse_size, stats.levels), key=lambda size: (size.width * size.height, size.mines, size.width))
    return StatsMenu([("", message("All levels")), *((size.slug, size_title(size)) for size in sizes)], level)


def _kind_menu(kind: KindFilter) -> StatsMenu:
    options = [
        ("", message("All kinds")),
        ("no-guess", message("No-guess")),
        *((grade, GRADE_TITLES[Grade(grade)]) for grade in GRADED_KINDS),
        ("classic", message("Classic")),
        ("daily", message("Daily")),
    ]
    return StatsMenu(options, kind)


def _history_game(result: Result, no_flags: bool) -> HistoryGame:
    outcome = result["outcome"]
    labels = {
        "won": in_context("a game", "Won"),
        "lost": in_context("a game", "Lost"),
        "left": in_context("a game", "Left"),
    }
    practice = message("Practice") if result["practice"] else None
    title = dotted(_title(result), practice, message("Assisted") if result["assisted"] else None)
    note = message("If you watch it first, it carries on as practice.") if outcome == "left" and not practice else None
    return HistoryGame(
        result["id"],
        clock_time(result),
        outcome,
        labels[outcome],
        title,
        _result_figures(result),
        no_flags,
        note,
        _buttons(result),
    )


def _result_figures(result: Result) -> Message:
    time, bbbv, cleared = result["time"], result["bbbv"], result["cleared"]
    if result["outcome"] == "won":
        return dotted(seconds(time), message("3BV {bbbv}", bbbv=bbbv), _rate(bbbv_rate(cleared, time)))
    return dotted(seconds(time), message("3BV {cleared} of {bbbv}", cleared=cleared, bbbv=bbbv))


def _buttons(result: Result) -> list[GameButton]:
    offers = [
        (GameButton("carry_on", message("Carry on")), result["outcome"] == "left"),
        (GameButton("replay", message("Replay")), True),
        (GameButton("proof", message("Proof")), is_no_guess_kind(result["kind"])),
        (GameButton("retry", message("Retry")), True),
        (GameButton("race", message("Race")), result["outcome"] == "won"),
        (GameButton("share", message("Share")), True),
    ]
    return [button for button, is_offered in offers if is_offered]


def _title(result: Result) -> Message:
    level, name = size_title(parse_size(result["level"])), result["link"].partition("/")[2]
    if result["kind"] == "daily":
        return daily_title(name)
    if result["kind"] == "classic":
        return message("{level} · Classic", level=level)
    if result["kind"] == "anywhere":
        return message("{level} · Start anywhere #{name}", level=level, name=name)
    if result["kind"] in GRADED_KINDS:
        return message("{level} · {grade} #{name}", level=level, grade=GRADE_TITLES[Grade(result["kind"])], name=name)
    return message("{level} · No-guess #{name}", level=level, name=name)


@operation
def history_csv(context: Context, opening: str, level: str, kind: KindFilter) -> StorageJob[str]:
    return csv_text(reversed((yield from _history(context, opening)).matching(level, kind)))


@operation
def charts(context: Context, opening: str, row: str | None) -> StorageJob[ChartsPage]:
    """The charts of a row of the table. Until the player chooses a row, it is the one with the most timed wins."""
    history = yield from _history(context, opening)
    key = row or max(history.stats.ordered(), key=lambda pair: pair[1].timed_wins)[0]
    levels, wins = _row_menu(history.stats, key), history.timed_wins(key)
    if not wins:
        return ChartsPage(levels, [], None)
    found = progress(wins)
    trends = [
        Trend(message("Time in seconds"), _time_summary(found["time"]), found["time"], found["ended"]),
        Trend(message("3BV/s"), _rate_summary(found["rate"]), found["rate"], found["ended"]),
    ]
    return ChartsPage(
        levels, trends, Histogram(message("Wins by time"), _spread_summary(found["spread"]), found["spread"])
    )


def _time_summary(series: Series) -> Message:
    count, first = len(series["values"]), series["values"][0]
    if count == 1:
        return message("One win so far, in {first:.3f} s. More will show a trend.", first=first)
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
    if count == 1:
        return message("One win so far, at {first:.2f} 3BV/s.", first=first)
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


@operation
def calendar(context: Context, opening: str, months_back: int) -> StorageJob[Month]:
    return month((yield from _stats(context, opening)).days, context.today, context.region, months_back)
