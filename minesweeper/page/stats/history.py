"""A level's games, newest first, a page at a time."""

from dataclasses import dataclass
from typing import TypeVar

from ...records.csv_export import csv_text
from ...records.history import of_row
from ...records.results import is_restart
from ...records.stats import PAGE_SIZE
from ...support.messages import Message, message, plural
from ..lookups import StorageJob
from ..operation import Context, operation
from .games import HistoryGame, history_game
from .results import all_results

Listed = TypeVar("Listed")


@dataclass(frozen=True)
class HistoryPage:
    games: list[HistoryGame]
    page: int = 0
    pages: int = 1
    status: Message | None = None  # if there is more than one page
    restarts: Message | None = None  # the label of the switch that lists them, if there are any


@operation
def history_page(context: Context, row: str, page: int, with_restarts: bool) -> StorageJob[HistoryPage]:
    """Restarts count as played, but would crowd out the real games, so they are listed only on request."""
    every = of_row(reversed((yield from all_results(context)).results), row)
    real = [result for result in every if not is_restart(result)]
    listed, restarts = every if with_restarts else real, len(every) - len(real)
    (shown, page, pages, status), games = page_of(listed, page), []
    for result in shown:
        games.append((yield from history_game(result)))
    label = plural("Show {count:,} restart after one click", "Show {count:,} restarts after one click", count=restarts)
    return HistoryPage(games, page, pages, status, label if restarts else None)


def page_of(games: list[Listed], page: int) -> tuple[list[Listed], int, int, Message | None]:
    """Return the games of a page, or of the last if there are fewer, with its index, the pages and their status."""
    pages = max(-(-len(games) // PAGE_SIZE), 1)
    page = min(page, pages - 1)
    status = message("Page {page} of {pages}. Games: {total:,}", page=page + 1, pages=pages, total=len(games))
    return games[page * PAGE_SIZE : (page + 1) * PAGE_SIZE], page, pages, status if pages > 1 else None


@operation
def history_csv(context: Context) -> StorageJob[str]:
    return csv_text((yield from all_results(context)).results)
