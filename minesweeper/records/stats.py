"""Stats: a fold over results in the order they ended."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from ..errors import RecordError
from ..levels import LEVELS, parse_size
from .formats import NUMBER, Record, checked
from .results import sets_time

FORMAT = 1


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

    def add(self, result: Record) -> None:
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

    def add(self, results: Iterable[Record]) -> None:
        for result in results:
            self.count += 1
            self.last_ended = result["ended"]
            if not result["practice"]:
                key = row_key(result)
                (self.rows.get(key) or self.rows.setdefault(key, StatsRow())).add(result)

    def write(self) -> Record:
        return {"format": FORMAT, **asdict(self)}

    @classmethod
    def read(cls, record: object) -> "Stats":
        stored = checked(record, "The stats", FORMAT, {"count": NUMBER, "last_ended": NUMBER, "rows": (dict,)})
        shape = {name: (type(value),) for name, value in asdict(StatsRow()).items()}
        rows = {}
        for key, row in stored["rows"].items():
            if not isinstance(row, dict):
                raise RecordError("The stats have a damaged row.")
            row_title(key)
            checked({"format": FORMAT, **row}, "The stats", FORMAT, shape)
            rows[key] = StatsRow(**{name: row[name] for name in shape})
        return cls(stored["count"], stored["last_ended"], rows)

    def ordered(self) -> list[tuple[str, StatsRow]]:
        """The four levels and Daily always, then the rest that have been played."""
        standing = [*LEVELS, "daily"]
        classic = [key for level in LEVELS if (key := f"{level}/classic") in self.rows]
        custom = sorted(self.rows.keys() - {*standing, *classic})
        return [(key, self.rows.get(key, StatsRow())) for key in (*standing, *classic, *custom)]


def row_key(result: Record) -> str:
    """Both no-guess kinds count together; classic, Daily and each custom size stand apart."""
    level: str = result["level"]
    kind = result["kind"]
    return "daily" if kind == "daily" else f"{level}/classic" if kind == "classic" else level


def row_title(key: str) -> str:
    if key == "daily":
        return "Daily"
    level, _, classic = key.partition("/")
    return parse_size(level).title + (", classic" if classic else "")
