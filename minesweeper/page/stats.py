"""Stats, history, charts and the Daily calendar, from the results that the page has stored.

Results are too many to send with each request. The page sends them once, in batches, as a load with a name of its
own. Each operation names the load that it means, and is refused if this worker does not hold all of it.
"""

from typing import TypedDict

from ..core.game import bbbv_rate
from ..core.levels import parse_size, size_title
from ..generator.grades import GRADE_TITLES, Grade
from ..generator.recipe import daily_title
from ..records import daily, progress
from ..records.highlights import PAGE_SIZE, BestTime, Highlights, StoredHighlights
from ..records.history import History, KindFilter, csv_text
from ..records.results import Outcome, Result, clock_time, order_of_play, read_result
from ..records.saves import read_save
from ..records.stats import Stats, StatsRow, StoredStats, row_title
from ..records.tries import GRADED_KINDS, is_no_guess_kind
from ..support.errors import HistoryLostError, MinesweeperError
from ..support.messages import Message, message
from .operation import Context, operation
from .summaries import Clicks, clicks_of, whole_percent


class Load(TypedDict):
    name: str
    sent: int  # how many results the page has sent under that name


class StatsRowView(TypedDict):
    key: str
    title: Message
    played: int
    win_percent: int | None
    streak: int
    best_streak: int
    timed_wins: int
    best_time: int | None
    average_time: int | None
    best: list[BestTime]


class Caches(TypedDict):
    """By their keys in the page's store."""

    tally: StoredStats
    highlights: StoredHighlights


class HistoryRow(TypedDict):
    id: str
    ended: int
    outcome: Outcome
    title: Message
    time: int
    bbbv: int
    cleared: int
    rate: float | None
    has_proof: bool
    practice: bool
    assisted: bool


class HistoryPage(TypedDict):
    total: int
    pages: int
    games: list[HistoryRow]


class StatsView(TypedDict):
    rows: list[StatsRowView]
    newer: int  # results that are left out, as only a later release can read them
    days: dict[str, daily.DayRecord]
    today: daily.Today
    levels: list[tuple[str, Message]]  # all that have been played
    latest: HistoryPage
    to_store: Caches | None


class HowPlayed(TypedDict):
    clicks: Clicks
    rate: float | None


@operation
def update_stats(
    context: Context, tally: object, highlights: object, since: list[object], count: int
) -> StatsView | None:
    """Bring the stored caches up to date, or return `None` if they must be counted anew from all `count` results."""
    try:
        stats = Stats.read(tally) if tally else Stats()
        picked = Highlights.read(highlights) if tally and highlights else Highlights()
        if stats.count + len(since) != count or (stats.count, stats.last_ended) != (picked.count, picked.last_ended):
            return None
        results = sorted(map(read_result, since), key=order_of_play)
    except MinesweeperError:
        return None
    stats.add(results)
    picked.add(results)
    return _stats_view(context, stats, picked, newer=0, is_to_store=bool(results))


@operation
def add_results(context: Context, load: Load, records: list[object]) -> list[int]:
    """Take in the next batch of a load, and return the indexes of its damaged records."""
    if not load["sent"]:
        context.history = load["name"], History()
    return _held(context, load).add(records)


@operation
def count_results(context: Context, load: Load) -> StatsView:
    """End a load."""
    held = _held(context, load)
    stats, picked = held.close(), Highlights()
    picked.add(held.results)
    # The release that can read the newer results must not take stats without them for whole.
    return _stats_view(context, stats, picked, held.newer, is_to_store=not held.newer)


@operation
def history(context: Context, load: Load, level: str, kind: KindFilter, page: int) -> HistoryPage:
    found = _held(context, load).matching(level, kind)
    return _history_page(found[page * PAGE_SIZE : (page + 1) * PAGE_SIZE], len(found))


@operation
def history_csv(context: Context, load: Load, level: str, kind: KindFilter) -> str:
    return csv_text(reversed(_held(context, load).matching(level, kind)))


@operation
def charts(context: Context, load: Load, row: str) -> progress.Charts | None:
    wins = _held(context, load).timed_wins(row)
    return progress.progress(wins) if wins else None


@operation
def calendar(context: Context, days: dict[str, daily.DayRecord], months_back: int) -> daily.Month:
    return daily.month(days, context.today, context.region, months_back)


@operation
def how_played(saves: list[object]) -> list[HowPlayed | None]:
    """None for a save that cannot be read, which must not keep the others from showing."""
    return [_how_played(save) for save in saves]


def _how_played(save: object) -> HowPlayed | None:
    try:
        game = read_save(save).game
    except MinesweeperError:
        return None
    return {"clicks": clicks_of(game), "rate": game.bbbv_per_second}


def _held(context: Context, load: Load) -> History:
    name, held = context.history or (None, History())
    if (name, held.received) != (load["name"], load["sent"]):
        raise HistoryLostError(message("Your games could not be loaded. Close this and open it again."))
    return held


def _stats_view(context: Context, stats: Stats, picked: Highlights, newer: int, is_to_store: bool) -> StatsView:
    sizes = sorted(map(parse_size, picked.levels), key=lambda size: (size.width * size.height, size.mines, size.width))
    return {
        "rows": [_stats_row(key, row, picked.best.get(key, [])) for key, row in stats.ordered()],
        "newer": newer,
        "days": picked.days,
        "today": daily.as_of(picked.days, context.today, context.region),
        "levels": [(size.slug, size_title(size)) for size in sizes],
        "latest": _history_page(picked.latest[::-1], picked.count),
        "to_store": {"tally": stats.write(), "highlights": picked.write()} if is_to_store else None,
    }


def _stats_row(key: str, row: StatsRow, best: list[BestTime]) -> StatsRowView:
    return {
        "key": key,
        "title": row_title(key),
        "played": row.played,
        "win_percent": whole_percent(row.won, row.played) if row.played else None,
        "streak": row.streak,
        "best_streak": row.best_streak,
        "timed_wins": row.timed_wins,
        "best_time": row.best_time if row.timed_wins else None,
        "average_time": round(row.total_time / row.timed_wins) if row.timed_wins else None,
        "best": best,
    }


def _history_page(results: list[Result], total: int) -> HistoryPage:
    return {"total": total, "pages": -(-total // PAGE_SIZE), "games": [_history_row(result) for result in results]}


def _history_row(result: Result) -> HistoryRow:
    return {
        "id": result["id"],
        "ended": clock_time(result),
        "outcome": result["outcome"],
        "title": _result_title(result),
        "time": result["time"],
        "bbbv": result["bbbv"],
        "cleared": result["cleared"],
        "rate": bbbv_rate(result["cleared"], result["time"]),
        "has_proof": is_no_guess_kind(result["kind"]),
        "practice": result["practice"],
        "assisted": result["assisted"],
    }


def _result_title(result: Result) -> Message:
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
