"""The page of the imported games. It has the parts of a level's page, made from those games alone."""

from collections import Counter
from dataclasses import dataclass

from ...records.imported import ImportedResult, level_named, level_title, read_imported
from ...records.results import order_of_play, sets_time
from ...records.stats import StatsRow
from ...support.errors import LinkError
from ...support.messages import Message, dotted, message, quoted, seconds
from ..lookups import StorageJob, read_all
from ..operation import Context, operation
from .bests import Best, bests_of
from .charts import Charts, charts_of
from .games import BestGame, HistoryGame, figures_of, line_of
from .history import HistoryPage, page_of
from .level import LevelStats, row_figures, tidied
from .trends import Trends, trends_of

_PREFIX = "imported/"


@dataclass(frozen=True)
class ImportedStats:
    stats: LevelStats
    history: HistoryPage
    charts: Charts | None
    trends: Trends | None
    bests: list[Best]
    players: list[str]  # those of this level, the one with the most games first
    ids: list[str]  # of the games that the page is about


@operation
def imported_stats(context: Context, text: str, player: str | None, page: int) -> StorageJob[ImportedStats]:
    """`text` is what follows `#statistics/imported/`. With no `player`, the page is of everyone's games."""
    if (name := tidied(text)) and not level_named(name):
        raise LinkError(message("There is no level called {text}.", text=quoted(name)))
    every, newer = yield from read_all("imported_results", read_imported)
    every.sort(key=order_of_play)
    levels = [level for level, _ in Counter(game["level"] for game in every).most_common()]
    level = level_named(name) or next(iter(levels), None)
    games = [game for game in every if game["level"] == level]
    players = [each for each, _ in Counter(game["player"] for game in games).most_common()]
    games = [game for game in games if player not in players or game["player"] == player]
    row, by_id = StatsRow(), {game["id"]: game for game in games}
    for game in games:
        if not game["practice"]:
            row.add(game)
    stats = LevelStats(
        _PREFIX + level if level and every else None,
        [(_PREFIX + each, level_title(each)) for each in levels],
        row_figures(row, with_streaks=False),  # Few players keep every loss, so a streak would mean nothing.
        [_best_game(by_id[win["id"]]) for win in row.best],
        [],
        None,
        [message("Results that need a newer release: {newer}.", newer=newer)] if newer else [],
        has_imported=bool(every),
    )
    wins = list(filter(sets_time, games))
    listed, page, pages, status = page_of(games[::-1], page)
    return ImportedStats(
        stats,
        HistoryPage(list(map(_history_game, listed)), page, pages, status),
        charts_of(games),
        trends_of(games, by_id, context.wall, []),
        bests_of(wins, min((win for win in wins if win["no_flags"]), key=lambda win: win["time"], default=None)),
        players,
        list(by_id),
    )


def _source(game: ImportedResult) -> Message:
    names = [Message("{text}", {"text": text}) for text in (game["player"], game["file"] or "–") if text]
    return dotted(*names, None if game["is_dated"] else message("Dated by its file"))


def _best_game(win: ImportedResult) -> BestGame:
    return BestGame(win["id"], win["ended"], seconds(win["time"]), figures_of(win), bool(win["no_flags"]), _source(win))


def _history_game(game: ImportedResult) -> HistoryGame:
    return line_of(game, None, game["outcome"] == "won" and bool(game["no_flags"]), _source(game), can_carry_on=False)
