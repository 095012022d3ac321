"""What only the Stats dialog asks for: pages of History, the CSV file, the charts and the Daily's calendar."""

from typing import TypedDict

from ..records import progress
from ..records.calendar import Month, month
from ..records.csv_export import csv_text
from ..records.daily import DayRecord
from ..records.history import KindFilter
from ..records.saves import read_save
from ..records.stats import PAGE_SIZE
from ..support.errors import MinesweeperError
from .operation import Context, operation
from .stats import HistoryPage, Load, history_page, loaded_history
from .summaries import Clicks, clicks_of


class HowPlayed(TypedDict):
    clicks: Clicks
    rate: float | None


@operation
def history(context: Context, load: Load, level: str, kind: KindFilter, page: int) -> HistoryPage:
    found = loaded_history(context, load).matching(level, kind)
    return history_page(found[page * PAGE_SIZE : (page + 1) * PAGE_SIZE], len(found))


@operation
def history_csv(context: Context, load: Load, level: str, kind: KindFilter) -> str:
    return csv_text(reversed(loaded_history(context, load).matching(level, kind)))


@operation
def charts(context: Context, load: Load, row: str) -> progress.Charts | None:
    wins = loaded_history(context, load).timed_wins(row)
    return progress.progress(wins) if wins else None


@operation
def calendar(context: Context, days: dict[str, DayRecord], months_back: int) -> Month:
    return month(days, context.today, context.region, months_back)


@operation
def how_played(saves: list[object]) -> list[HowPlayed | None]:
    """What only a game's moves can tell. A save that cannot be read gives `None`, so that the others still show."""
    return [_how_played(save) for save in saves]


def _how_played(save: object) -> HowPlayed | None:
    try:
        game = read_save(save).game
    except MinesweeperError:
        return None
    return {"clicks": clicks_of(game), "rate": game.bbbv_per_second}
