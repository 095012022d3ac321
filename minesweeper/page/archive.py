"""Stats, history and backups for the page, computed from the results that it has stored."""

from operator import itemgetter

from ..errors import MinesweeperError, RecordError
from ..game import State, bbbv_rate
from ..jobs import Job
from ..levels import parse_size
from ..messages import seconds
from ..records import backup, daily
from ..records.formats import Record, sift
from ..records.history import History, csv_text
from ..records.progress import progress
from ..records.results import read_result
from ..records.saves import check_save, read_save
from ..records.settings import check_settings, invalid_settings
from ..records.stats import Stats, StatsRow, row_title
from .session import Session
from .views import labels

PAGE_SIZE = 20


class Archive:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._loading = History()
        self._closed: History | None = None

    @property
    def _ledger(self) -> History:
        if self._closed is None:
            raise RecordError("Your games are not loaded. Close this window and open it again.")
        return self._closed

    def stats(self, tally: object, newer: list[object], count: int) -> Record | None:
        """Bring a stored tally up to date, or return `None` if it must be rebuilt from all results."""
        try:
            current = Stats.read(tally) if tally else Stats()
            if current.count + len(newer) != count:
                return None
            current.add(sorted(map(read_result, newer), key=itemgetter("ended", "id")))
        except MinesweeperError:
            return None
        return _stats_view(current)

    def add_results(self, records: list[object], first: bool) -> list[int]:
        if first:
            self._loading = History()
        return self._loading.add(records)

    def close_ledger(self) -> Record:
        self._closed = self._loading
        return _stats_view(self._closed.close()) | {"newer": self._closed.newer}

    def history(self, level: str, kind: str, page: int) -> Record:
        found = self._ledger.matching(level, kind)
        sizes = sorted(
            map(parse_size, {result["level"] for result in self._ledger.results}),
            key=lambda size: (size.width * size.height, size.mines),
        )
        return {
            "levels": [(size.slug, size.title) for size in sizes],
            "total": len(found),
            "pages": -(-len(found) // PAGE_SIZE),
            "games": [_history_row(result) for result in found[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]],
        }

    def csv(self, level: str, kind: str) -> str:
        return csv_text(reversed(self._ledger.matching(level, kind)))

    def progress(self, row: str) -> Record | None:
        wins = self._ledger.timed_wins(row)
        return progress(wins) if wins else None

    def calendar(self, months_back: int) -> Record:
        today = self._session.context.today
        return daily.month(daily.standings(self._ledger.results), today, months_back)

    def backup_terms(self, size: int = 0) -> Record:
        """What a backup begins with. A file's `size` is checked here, before the page reads it."""
        backup.check_size(size)
        return {"header": {"app": backup.APP, "format": 1}}

    def damaged_games(self, records: list[object]) -> list[int]:
        return sift(records, check_save).damaged

    def sound_settings(self, settings: Record) -> Record:
        return {key: value for key, value in settings.items() if key not in invalid_settings(settings)}

    def weigh_import(self, save: object) -> str:
        """What to do with a backup's game in progress: `load` it, unless it is `behind` ours or we are `busy`."""
        ours, theirs = self._session.match, read_save(save)
        moves = ours.game.moves
        if ours.id == theirs.id:
            return "load" if theirs.game.moves != moves == theirs.game.moves[: len(moves)] else "behind"
        return "busy" if ours.game.state is State.PLAYING else "load"

    def tried_elsewhere(self) -> str | None:
        """The current game's board, if another game on it has a result, as an import can bring about."""
        match = self._session.match
        board = match.recipe.board_key
        return (
            board if any(each["board"] == board and each["id"] != match.id for each in self._ledger.results) else None
        )

    def read_backup(self, text: str) -> Job[Record]:
        read = yield from backup.read_backup(text)
        check_settings(settings := read["settings"] or {})
        return read | {
            "seen": list(read["seen"]),
            "settings": settings,
            "current": read["current"] and read["current"]["save"],
        }


def _stats_view(tally: Stats) -> Record:
    return {"tally": tally.write(), "rows": [_stats_row(key, row) for key, row in tally.ordered()]}


def _stats_row(key: str, row: StatsRow) -> Record:
    return {
        "key": key,
        "title": row_title(key),
        "best_id": row.best_id,
        "timed_wins": row.timed_wins,
        "cells": [
            f"{row.played:,}",
            f"{row.won / row.played:.0%}" if row.played else "–",
            str(row.streak),
            str(row.best_streak),
            seconds(row.best_time) if row.timed_wins else "–",
            seconds(round(row.total_time / row.timed_wins)) if row.timed_wins else "–",
        ],
    }


def _history_row(result: Record) -> Record:
    rate = bbbv_rate(result["cleared"], result["time"])
    won = result["outcome"] == "won"
    figures = [str(seconds(result["time"]))]
    figures.append(f"3BV {result['bbbv']}" if won else f"3BV {result['cleared']} of {result['bbbv']}")
    if won and rate:
        figures.append(f"{rate:.2f} 3BV/s")
    level, name = parse_size(result["level"]).title, result["link"].partition("/")[2]
    titles = {"daily": f"Daily {name}", "classic": f"{level} · Classic"}
    return {
        "id": result["id"],
        "ended": result["ended"],
        "outcome": result["outcome"],
        "title": titles.get(result["kind"], f"{level} · No-guess #{name}"),
        "figures": " · ".join(figures),
        "has_proof": result["kind"] != "classic",
        "labels": labels(result["practice"], result["assisted"]),
    }
