"""Stats: a fold over results in the order they ended."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import TypedDict

from ..core.levels import LEVELS, parse_size, size_title
from ..generator.grades import GRADE_TITLES, Grade
from ..support.messages import Message, message
from .migrations import NUMBER, Format, Record, invalid, with_shape
from .results import Result, sets_time
from .tries import GRADED_KINDS

STATS = Format(
    {"count": NUMBER, "last_ended": NUMBER, "rows": (dict,)},
    too_new=message("The stats come from a newer release of the game."),
)


class StoredStats(TypedDict):
    format: int
    count: int
    last_ended: int
    rows: dict[str, Record]


@dataclass
class StatsRow:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    timed_wins: int = 0
    total_time: int = 0
    best_time: int = 0
    best_id: str = ""

    def add(self, result: Result) -> None:
        self.played += 1
        if result["outcome"] != "won":
            self.streak = 0
            return
        self.won += 1
        if not result["assisted"]:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        if sets_time(result):
            if not self.timed_wins or result["time"] < self.best_time:
                self.best_time, self.best_id = result["time"], result["id"]
            self.timed_wins += 1
            self.total_time += result["time"]


@dataclass
class Stats:
    """The stats of the first `count` results. It is only a cache: results can always rebuild it."""

    count: int = 0
    last_ended: int = 0
    rows: dict[str, StatsRow] = field(default_factory=dict)

    def add(self, results: Iterable[Result]) -> None:
        for result in results:
            self.count += 1
            self.last_ended = result["ended"]
            if not result["practice"]:
                key = row_key(result["level"], result["kind"])
                (self.rows.get(key) or self.rows.setdefault(key, StatsRow())).add(result)

    def write(self) -> StoredStats:
        rows = {key: asdict(row) for key, row in self.rows.items()}
        return {"format": STATS.version, "count": self.count, "last_ended": self.last_ended, "rows": rows}

    @classmethod
    def read(cls, record: object) -> "Stats":
        stored = STATS.migrate(record)
        shape = {name: (type(value),) for name, value in asdict(StatsRow()).items()}
        rows = {}
        for key, row in stored["rows"].items():
            if not isinstance(row, dict):
                raise invalid("rows")
            row_title(key)
            with_shape(row, shape)
            rows[key] = StatsRow(**{name: row[name] for name in shape})
        return cls(stored["count"], stored["last_ended"], rows)

    def ordered(self) -> list[tuple[str, StatsRow]]:
        """The four levels and Daily always, and whatever else has been played. A level's grades follow it."""
        levels = [key for level in LEVELS for key in (level, *(f"{level}/{kind}" for kind in GRADED_KINDS))]
        standing = [*(key for key in levels if key in LEVELS or key in self.rows), "daily"]
        classic = [key for level in LEVELS if (key := f"{level}/classic") in self.rows]
        custom = sorted(self.rows.keys() - {*standing, *classic})
        return [(key, self.rows.get(key, StatsRow())) for key in (*standing, *classic, *custom)]


def row_key(level: str, kind: str) -> str:
    """Both no-guess kinds count together; each grade, classic, Daily and each custom size stand apart."""
    return "daily" if kind == "daily" else level if kind in ("marked", "anywhere") else f"{level}/{kind}"


def row_title(key: str) -> Message:
    if key == "daily":
        return message("Daily")
    level, _, kind = key.partition("/")
    title = size_title(parse_size(level))
    if kind in GRADED_KINDS:
        return message("{level}, {grade}", level=title, grade=GRADE_TITLES[Grade(kind)])
    return message("{level}, classic", level=title) if kind else title
