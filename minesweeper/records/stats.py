"""The stats: what all results add up to, in their order of play.

To add a figure to Stats, add it to `row_figures` in page/stats/level.py. If it needs a new count, add that to
`StatsRow` here. That needs no migration, because stored stats that lack a field are counted again.
"""

from bisect import insort
from dataclasses import asdict, dataclass, field
from typing import Any, TypedDict

from ..core.levels import LEVELS, parse_size, size_title
from ..generator.grades import GRADE_TITLES, Grade
from ..support.messages import Message, message
from .counting import count_each_board_once
from .daily import DayRecord, add_day, check_day
from .migrations import NUMBER, TEXT, TEXT_OR_NULL, Format, Record, invalid, with_shape
from .results import GameFigures, Result, clock_time, is_restart, order_of_play, read_result, sets_time
from .tries import CLASSIC_KINDS, GRADED_KINDS

BEST_TIMES = 10
PAGE_SIZE = 20  # games on a page of the history

STATS = Format(
    {
        **dict.fromkeys(("count", "last_ended"), NUMBER),
        **dict.fromkeys(("rows", "days"), (dict,)),
        "latest": (list,),
        "last_loss": TEXT_OR_NULL,
    },
    too_new=message("The stats come from a newer release of the game."),
)
_BEST_SHAPE = {"id": TEXT, "time": NUMBER, "bbbv": NUMBER, "ended": NUMBER}


class BestTime(TypedDict):
    id: str
    time: int
    bbbv: int
    ended: int


@dataclass
class StatsRow:
    """The counts for one level and kind of board. Practice games never reach them."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    timed_wins: int = 0
    total_time: int = 0
    best: list[BestTime] = field(default_factory=list)  # quickest first

    @property
    def average_time(self) -> int | None:
        return round(self.total_time / self.timed_wins) if self.timed_wins else None

    def add(self, result: GameFigures) -> None:
        self.played += 1
        if result["outcome"] != "won":
            self.streak = 0
            return
        self.won += 1
        if not result["assisted"]:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        if sets_time(result):
            self.timed_wins += 1
            self.total_time += result["time"]
            self._rank(result)

    def _rank(self, win: GameFigures) -> None:
        """Of two equal times, the earlier one stays ahead."""
        if len(self.best) < BEST_TIMES or win["time"] < self.best[-1]["time"]:
            entry: BestTime = {"id": win["id"], "time": win["time"], "bbbv": win["bbbv"], "ended": clock_time(win)}
            insort(self.best, entry, key=lambda each: each["time"])
            del self.best[BEST_TIMES:]


@dataclass
class Stats:
    """The stats of the first `count` results. The page stores them, so that it need not read every result."""

    count: int = 0
    last_ended: int = 0
    rows: dict[str, StatsRow] = field(default_factory=dict)  # by `row_key`
    days: dict[str, DayRecord] = field(default_factory=dict)  # what became of each Daily, by its date
    latest: list[Result] = field(default_factory=list)  # oldest first, without the restarts
    last_loss: str | None = None  # its id
    newer: int = 0  # results that are left out, as only a later release can read them

    @classmethod
    def of(cls, results: list[Result]) -> "Stats":
        """Count all of a player's results. This puts them in order, and marks a second try at a board as practice."""
        results.sort(key=order_of_play)
        count_each_board_once(results)
        stats = cls()
        stats.add(results)
        return stats

    def add(self, results: list[Result]) -> None:
        """Count further results, which must come in their order of play."""
        self.latest = [*self.latest, *(result for result in results if not is_restart(result))][-PAGE_SIZE:]
        for result in results:
            self.count += 1
            self.last_ended = result["ended"]
            if result["kind"] == "daily":
                add_day(self.days, result)
            if result["outcome"] == "lost":
                self.last_loss = result["id"]
            key = row_key(result["level"], result["kind"])
            row = self.rows.get(key) or self.rows.setdefault(key, StatsRow())
            if not result["practice"]:
                row.add(result)

    def write(self) -> Record:
        return {"format": STATS.version, **{name: value for name, value in asdict(self).items() if name != "newer"}}

    @classmethod
    def read(cls, record: object) -> "Stats":
        stored = STATS.migrate(record)
        rows = {key: _read_row(key, row) for key, row in stored["rows"].items()}
        days = {day: check_day(day, record) for day, record in stored["days"].items()}
        latest = [read_result(result) for result in stored["latest"]]
        return cls(stored["count"], stored["last_ended"], rows, days, latest, stored["last_loss"])

    def ordered(self) -> list[tuple[str, StatsRow]]:
        """The rows that have a game, if only a practice one. A level's grades and classic boards follow it."""
        kinds = ("marked", *GRADED_KINDS, *CLASSIC_KINDS)
        keys = [*(row_key(level, kind) for level in LEVELS for kind in kinds), "daily"]
        return [(key, self.rows[key]) for key in (*keys, *sorted(self.rows.keys() - {*keys})) if key in self.rows]


def row_key(level: str, kind: str) -> str:
    """A level's two no-guess kinds share a row. Each other kind, and the Daily, has a row of its own."""
    return "daily" if kind == "daily" else level if kind in ("marked", "anywhere") else f"{level}/{kind}"


def row_title(key: str) -> Message:
    if key == "daily":
        return message("Daily")
    level, _, kind = key.partition("/")
    title = size_title(parse_size(level))
    if kind in GRADED_KINDS:
        return message("{level}, {grade}", level=title, grade=GRADE_TITLES[Grade(kind)])
    if kind == "safe":
        return message("{level}, tournament", level=title)
    return message("{level}, classic", level=title) if kind else title


def _read_row(key: str, row: Any) -> StatsRow:
    row_title(key)  # This refuses a key that names no row.
    shape = {name: (type(value),) for name, value in vars(StatsRow()).items()}
    if not (isinstance(row, dict) and all(isinstance(each, dict) for each in with_shape(row, shape)["best"])):
        raise invalid("rows")
    for each in row["best"]:
        with_shape(each, _BEST_SHAPE)
    return StatsRow(**{name: row[name] for name in shape})
