"""What the game asks of the stored records: best times, what is done today, and whether to offer a backup."""

from typing import TypedDict

from ...records import daily, reminders
from ...records.results import Result, order_of_play, read_result
from ...records.stats import BestTime, Stats, row_title
from ...support.errors import MinesweeperError
from ...support.messages import Message
from ..lookups import Lookup, StorageJob, Write, read_all
from ..operation import Context, operation


class StatsRowView(TypedDict):
    key: str
    title: Message
    average_time: int | None
    best: list[BestTime]


class StatsView(TypedDict):
    rows: list[StatsRowView]
    days: dict[str, daily.DayRecord]
    today: daily.Today
    last_loss: str | None  # its id


@operation
def stats(context: Context) -> StorageJob[StatsView]:
    counted = yield from current_stats()
    return {
        "rows": [
            {"key": key, "title": row_title(key), "average_time": row.average_time, "best": row.best}
            for key, row in counted.ordered()
        ],
        "days": counted.days,
        "today": daily.as_of(counted.days, context.today, context.region),
        "last_loss": counted.last_loss,
    }


def current_stats() -> StorageJob[Stats]:
    """Every result is read only if the stored stats cannot be brought up to date."""
    return (yield from updated_stats()) or (yield from count_all())[1]


def updated_stats() -> StorageJob[Stats | None]:
    """Add the latest results to the stored stats. Return None unless that accounts for every result."""
    found = yield Lookup("stats")
    if not found:
        return None
    try:
        counted = Stats.read(found["stored"]) if found["stored"] else Stats()
        if counted.count + len(found["since"]) != found["count"]:
            return None
        counted.add(sorted(map(read_result, found["since"]), key=order_of_play))
    except MinesweeperError:
        return None
    if found["since"]:
        yield Write(stats=counted.write())
    return counted


def count_all() -> StorageJob[tuple[list[Result], Stats]]:
    """Read every result, and count the stats afresh."""
    results, newer = yield from read_all("results", read_result)
    counted = Stats.of(results)
    counted.newer = newer
    # Stats that leave out newer results are not stored, or the release that can read those would take them for whole.
    if not newer:
        yield Write(stats=counted.write())
    return results, counted


@operation
def is_puzzle_waiting(context: Context) -> StorageJob[bool]:
    return not (yield Lookup("solved", f"puzzle/{context.today.isoformat()}"))


@operation
def count_records() -> StorageJob[int]:
    """Count the games, lessons, drills and puzzles that a backup would save. A study is part of its game."""
    counts: dict[str, int] | None = yield Lookup("counts")
    return counts["results"] + counts["imported"] + counts["training"] - counts["studies"] if counts else 0


@operation
def backup_due(offered_at: int | None, has_won: bool, is_persisted: bool) -> StorageJob[int | None]:
    """If a backup should be offered, return the count to note once the offer has gone."""
    count = yield from count_records()
    return count if count and reminders.is_backup_due(count, offered_at, has_won, is_persisted) else None
