"""The results worth finding again without reading them all: best times, each Daily's game, and the latest."""

from bisect import insort
from dataclasses import dataclass, field
from typing import Any, TypedDict, cast

from ..core.levels import is_slug
from ..support.messages import message
from .daily import DayRecord, add_day, check_day
from .migrations import NUMBER, TEXT, Format, invalid, with_shape
from .results import Result, clock_time, read_result, sets_time
from .stats import row_key

BEST_TIMES = 10
PAGE_SIZE = 20  # of History

HIGHLIGHTS = Format(
    {"count": NUMBER, "last_ended": NUMBER, "best": (dict,), "days": (dict,), "latest": (list,), "levels": (list,)},
    too_new=message("The best times come from a newer release of the game."),
)
_BEST_SHAPE = {"id": TEXT, "time": NUMBER, "bbbv": NUMBER, "ended": NUMBER}


class BestTime(TypedDict):
    id: str
    time: int
    bbbv: int
    ended: int


class StoredHighlights(TypedDict):
    format: int
    count: int
    last_ended: int
    best: dict[str, list[BestTime]]
    days: dict[str, DayRecord]
    latest: list[Result]
    levels: list[str]


@dataclass
class Highlights:
    """Those of the first `count` results. A cache like `Stats`, but apart, as older releases rewrite that one."""

    count: int = 0
    last_ended: int = 0
    best: dict[str, list[BestTime]] = field(default_factory=dict)  # by row, quickest first
    days: dict[str, DayRecord] = field(default_factory=dict)  # by date
    latest: list[Result] = field(default_factory=list)  # oldest first
    levels: list[str] = field(default_factory=list)  # all that have been played

    def add(self, results: list[Result]) -> None:
        self.latest = (self.latest + results[-PAGE_SIZE:])[-PAGE_SIZE:]
        self.levels = sorted({*self.levels, *(result["level"] for result in results)})
        for result in results:
            self.count += 1
            self.last_ended = result["ended"]
            if result["kind"] == "daily":
                add_day(self.days, result)
            if sets_time(result):
                self._rank(result)

    def _rank(self, win: Result) -> None:
        """Of equal times, the earlier stays ahead."""
        best = self.best.setdefault(row_key(win["level"], win["kind"]), [])
        if len(best) < BEST_TIMES or win["time"] < best[-1]["time"]:
            entry: BestTime = {"id": win["id"], "time": win["time"], "bbbv": win["bbbv"], "ended": clock_time(win)}
            insort(best, entry, key=lambda each: each["time"])
            del best[BEST_TIMES:]

    def write(self) -> StoredHighlights:
        return cast(StoredHighlights, {"format": HIGHLIGHTS.version, **vars(self)})

    @classmethod
    def read(cls, record: object) -> "Highlights":
        stored = HIGHLIGHTS.migrate(record)
        best = {key: _read_best(times) for key, times in stored["best"].items()}
        days = {day: check_day(day, record) for day, record in stored["days"].items()}
        if not all(isinstance(level, str) and is_slug(level) for level in stored["levels"]):
            raise invalid("levels")
        latest = [read_result(result) for result in stored["latest"]]
        return cls(stored["count"], stored["last_ended"], best, days, latest, stored["levels"])


def _read_best(times: Any) -> list[BestTime]:
    if not (isinstance(times, list) and all(isinstance(each, dict) for each in times)):
        raise invalid("best")
    return [cast(BestTime, with_shape(each, _BEST_SHAPE)) for each in times]
