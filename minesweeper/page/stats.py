"""The stats, which the game needs for its best times and the Daily. The rest of the Stats dialog is in history.py.

Usually the stored stats only have to be brought up to date. Otherwise every result is counted. There are too many to
send with one request, so the page sends them in batches, as a load with a name of its own. Each operation names the
load that it means, and is refused if this worker does not hold all of it.
"""

from typing import TypedDict

from ..core.game import bbbv_rate
from ..core.levels import parse_size, size_title
from ..generator.grades import GRADE_TITLES, Grade
from ..generator.recipe import daily_title
from ..records import daily
from ..records.history import History
from ..records.results import Outcome, Result, clock_time, order_of_play, read_result
from ..records.stats import PAGE_SIZE, BestTime, Stats, StatsRow, StoredStats, row_title
from ..records.tries import GRADED_KINDS, is_no_guess_kind
from ..support.errors import HistoryLostError, MinesweeperError
from ..support.messages import Message, message
from .operation import Context, operation
from .summaries import whole_percent


class Load(TypedDict):
    name: str
    sent: int  # how many results the page has sent under that name


class StatsRowView(TypedDict):
    """One row of the table. web/js/stats/table.js gives each figure its column."""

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
    to_store: StoredStats | None


@operation
def update_stats(context: Context, stored: object, since: list[object], count: int) -> StatsView | None:
    """Add the results that have come `since` the stored stats. Return `None` unless that makes `count` results."""
    try:
        stats = Stats.read(stored) if stored else Stats()
        if stats.count + len(since) != count:
            return None
        stats.add(sorted(map(read_result, since), key=order_of_play))
    except MinesweeperError:
        return None
    return _stats_view(context, stats, newer=0, is_to_store=bool(since))


@operation
def add_results(context: Context, load: Load, records: list[object]) -> list[int]:
    """Take in the next batch of a load, and return the indexes of its damaged records."""
    if not load["sent"]:
        context.history = load["name"], History()
    return loaded_history(context, load).add(records)


@operation
def count_results(context: Context, load: Load) -> StatsView:
    """End a load, and count all its results."""
    history = loaded_history(context, load)
    # Stats that leave out newer results are not stored, or the release that can read those would take them for whole.
    return _stats_view(context, history.close(), history.newer, is_to_store=not history.newer)


def loaded_history(context: Context, load: Load) -> History:
    name, held = context.history or (None, History())
    if (name, held.received) != (load["name"], load["sent"]):
        raise HistoryLostError(message("Your games could not be loaded. Close this and open it again."))
    return held


def _stats_view(context: Context, stats: Stats, newer: int, is_to_store: bool) -> StatsView:
    sizes = sorted(map(parse_size, stats.levels), key=lambda size: (size.width * size.height, size.mines, size.width))
    return {
        "rows": [_stats_row(key, row) for key, row in stats.ordered()],
        "newer": newer,
        "days": stats.days,
        "today": daily.as_of(stats.days, context.today, context.region),
        "levels": [(size.slug, size_title(size)) for size in sizes],
        "latest": history_page(stats.latest[::-1], stats.count),
        "to_store": stats.write() if is_to_store else None,
    }


def _stats_row(key: str, row: StatsRow) -> StatsRowView:
    return {
        "key": key,
        "title": row_title(key),
        "played": row.played,
        "win_percent": whole_percent(row.won, row.played) if row.played else None,
        "streak": row.streak,
        "best_streak": row.best_streak,
        "timed_wins": row.timed_wins,
        "best_time": row.best[0]["time"] if row.best else None,
        "average_time": round(row.total_time / row.timed_wins) if row.timed_wins else None,
        "best": row.best,
    }


def history_page(results: list[Result], total: int) -> HistoryPage:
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
