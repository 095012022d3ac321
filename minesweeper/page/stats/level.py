"""The top of a level's page: which level it is, its figures and its best times."""

from collections import Counter
from dataclasses import dataclass
from urllib.parse import unquote

from ...core.levels import parse_size
from ...formats.links import without_punctuation
from ...records.calendar import Month, month
from ...records.history import of_row
from ...records.stats import Stats, StatsRow, row_key, row_title
from ...records.tries import CLASSIC_KINDS, GRADED_KINDS
from ...support.errors import LinkError, SizeError
from ...support.messages import Message, in_context, message, numeral, quoted, seconds
from ..lookups import Lookup, StorageJob
from ..operation import Context, operation
from ..play.records import current_stats
from ..summaries import whole_percent
from .games import BestGame, HistoryGame, best_game, history_game


@dataclass(frozen=True)
class LevelStats:
    row: str | None  # None if no game has ended yet, and no level was asked for
    rows: list[tuple[str, Message]]  # the key and the title of each row that the page links to
    figures: list[tuple[Message, Message]]
    best: list[BestGame]
    recent: list[HistoryGame]  # These stand in for the history while every result is being read.
    last_loss: str | None  # its id, on any level
    notes: list[Message]
    has_imported: bool


@operation
def level_stats(text: str) -> StorageJob[LevelStats]:
    """`text` is what follows `#statistics/` in the address."""
    asked = _row_named(text)
    stats = yield from current_stats()
    key = asked or _usual_row(stats)
    row = stats.rows.get(key or "", StatsRow())
    best, recent = [], []
    for win in row.best:
        best.append((yield from best_game(win)))
    for result in of_row(reversed(stats.latest), key or ""):
        recent.append((yield from history_game(result)))
    # The Daily is always listed, because its calendar opens past days.
    keys = dict.fromkeys([*(each for each, _ in stats.ordered()), "daily", key]) if key else {}
    notes = [message("Results that need a newer release: {newer}.", newer=stats.newer)] if stats.newer else []
    rows = [(each, row_title(each)) for each in keys]
    has_imported = bool((yield Lookup("imported")))
    return LevelStats(key, rows, row_figures(row), best, recent, stats.last_loss, notes, has_imported)


def tidied(address: str) -> str:
    return "".join(without_punctuation(unquote(address)).split()).strip("/").lower()


def _row_named(text: str) -> str | None:
    name = tidied(text)
    if name in ("", "daily"):
        return name or None
    level, _, kind = name.partition("/")
    try:
        if kind in ("", *CLASSIC_KINDS, *GRADED_KINDS):
            return row_key(parse_size(level).slug, kind or "marked")
    except SizeError:
        pass
    raise LinkError(message("There is no level called {text}.", text=quoted(name)))


def _usual_row(stats: Stats) -> str | None:
    """The row with the most of the latest games. Of equals, it is the one that was played last."""
    latest = Counter(row_key(result["level"], result["kind"]) for result in reversed(stats.latest))
    return next((key for key, _ in latest.most_common(1) or stats.ordered()), None)


def row_figures(row: StatsRow, *, with_streaks: bool = True) -> list[tuple[Message, Message]]:
    """Each figure's name and value. One that has nothing to tell yet is left out."""
    if not row.played:
        return []
    figures = [
        (message("Played"), numeral(row.played, ",")),
        (in_context("a share of games", "Won"), message("{percent}%", percent=whole_percent(row.won, row.played))),
    ]
    if row.best_streak and with_streaks:
        figures += [(message("Streak"), numeral(row.streak)), (message("Best streak"), numeral(row.best_streak))]
    if row.average_time:
        figures += [
            (message("Best time"), seconds(row.best[0]["time"])),
            (message("Average"), seconds(row.average_time)),
        ]
    return figures


@operation
def calendar(context: Context, months_back: int) -> StorageJob[Month]:
    return month((yield from current_stats()).days, context.today, context.region, months_back)
