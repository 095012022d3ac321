"""A player's progress in the trainer, worked out from all their training records."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from ..coach.patterns import SINGLE_NUMBERS, Pattern
from ..records.training import (
    KEPT_STUDIES,
    PUZZLE_PREFIX,
    STUDY_PREFIX,
    GameStudied,
    Mistake,
    PatternScore,
    PuzzleSolved,
    RushRun,
    TrainingRecord,
    total_score,
)
from .rating import FIRST_RATING, Rating, rating_after

# A mistake comes back after this many days, for each easy answer in a row. One more easy answer retires it.
INTERVALS = (1, 3, 7, 21)
EASY_TIME = 20_000  # A right answer is easy if it takes at most this many ms.
FRESH_GAMES = 10  # A mistake that is never drilled is dropped after this many more games.
FEWEST_GAMES = 5  # Advice on what to drill needs this many games.
_FEWEST_MISSES = 2  # Advice names a pattern only if it was missed this many times,
_FEWEST_TIMES, _SLOW = 3, 2  # or came up this often, and took this many times as long as a single number's move.
_MISS = 30_000  # Advice counts a wrong move as this many ms lost.


class Weakness(NamedTuple):
    pattern: Pattern
    score: PatternScore
    usual_time: int | None  # of a move that one number proves, if the trouble is slowness and not mistakes


@dataclass
class Repetition:
    """How often one mistake has been drilled, and when it is due again."""

    mistake: Mistake
    tries: int = 0
    easy: int = 0  # the number of easy answers in a row
    due: date | None = date.min  # None once it is retired

    def answer(self, day: date, right: bool, time: int) -> None:
        self.tries += 1
        if right and (self.due is None or day < self.due):
            return  # A right answer before the due day does not show that the player still remembers.
        self.easy = self.easy + (time <= EASY_TIME) if right else 0
        if self.easy > len(INTERVALS):
            self.due = None
        else:
            wait = timedelta(INTERVALS[max(self.easy - 1, 0)])
            self.due = min(day, date.max - wait) + wait


@dataclass
class TrainingProgress:
    """What the first `count` records add up to, studies aside. The page stores it, so that it need not read them all.

    The same records give the same progress in whatever order they come, so backups can be merged freely.
    """

    count: int = 0
    last_at: int = 0
    lessons: set[str] = field(default_factory=set)
    rating: Rating = field(default_factory=FIRST_RATING.copy)
    best_rush: int = 0
    last_rush: RushRun | None = None
    missed: set[str] = field(default_factory=set)  # the names of the drills that were missed in any rush
    rated: set[str] = field(default_factory=set)  # the names of the drills that were tried outside a rush
    # For each pattern, the times of its latest drills. A wrong answer has None.
    times: dict[str, list[int | None]] = field(default_factory=dict)
    repetitions: dict[str, Repetition] = field(default_factory=dict)
    puzzles: dict[str, PuzzleSolved] = field(default_factory=dict)  # the first solving of each, by link, oldest first
    puzzle_days: set[str] = field(default_factory=set)  # the dates whose puzzles were solved on time
    studies: dict[str, GameStudied] = field(default_factory=dict)  # by game, oldest first. These are not stored here.
    newer: int = 0  # records that are left out, as only a later release can read them

    def add(self, records: Iterable[TrainingRecord]) -> None:
        """Count records that are later than all so far. Studies come and go, so they are left to `add_studies`."""
        for record in _in_order(records):
            if record["deed"]["kind"] != "study":
                self.count, self.last_at = self.count + 1, record["at"]
                self._add(record)

    def add_studies(self, records: Iterable[TrainingRecord]) -> None:
        found = [(each["id"], deed) for each in _in_order(records) if (deed := each["deed"])["kind"] == "study"]
        self.studies = {name.removeprefix(STUDY_PREFIX): deed for name, deed in found[-KEPT_STUDIES:]}
        for studied in [*reversed(self.studies.values())][:FRESH_GAMES]:
            for mistake in studied["mistakes"]:
                self.repetitions.setdefault(mistake["rows"], Repetition(mistake))

    def _add(self, record: TrainingRecord) -> None:
        event = record["deed"]
        if event["kind"] == "lesson":
            self.lessons.add(event["lesson"])
        elif event["kind"] == "rush":
            self.best_rush = max(self.best_rush, event["score"])
            self.last_rush = event
            self.missed.update(event["missed"])
        elif event["kind"] == "mistake":
            repetition = self.repetitions.setdefault(event["mistake"]["rows"], Repetition(event["mistake"]))
            repetition.answer(date.fromisoformat(record["day"]), event["right"], event["time"])
        elif event["kind"] == "puzzle":
            self.puzzles.setdefault(event["link"], event)
            if _is_on_time(event, date.fromisoformat(record["day"])):
                self.puzzle_days.add(event["link"].removeprefix(PUZZLE_PREFIX))
        elif event["kind"] == "drill" and event["name"] not in self.rated:
            self.rated.add(event["name"])
            self.rating = rating_after(self.rating, event["difficulty"], event["right"])
            times = self.times.setdefault(event["pattern"], [])
            times.append(event["time"] if event["right"] else None)
            del times[:-KEPT_STUDIES]

    def is_rated(self, name: str) -> bool:
        """Only the first look at a drill is rated."""
        return name not in self.rated and name not in self.missed

    def due(self, today: date) -> list[Repetition]:
        return [each for each in self.repetitions.values() if each.due and each.due <= today]

    def next_due(self, today: date) -> date | None:
        return min((each.due for each in self.repetitions.values() if each.due and each.due > today), default=None)

    @property
    def games(self) -> int:
        """The number of studied games that have figures for patterns. Practice and assisted games have none."""
        return sum(bool(studied["patterns"]) for studied in self.studies.values())

    def in_games(self, pattern: Pattern) -> PatternScore:
        return total_score(self.studies.values(), pattern)

    def in_drills(self, pattern: str) -> PatternScore:
        tried = self.times.get(pattern, [])
        times = [time for time in tried if time is not None]
        return {"right": len(times), "wrong": len(tried) - len(times), "time": sum(times)}

    def weakest(self) -> Weakness | None:
        """The pattern that has cost the most in games, by mistakes or by being slow. None if no pattern stands out."""
        easy = total_score(self.studies.values(), *SINGLE_NUMBERS)
        usual = easy["time"] // max(easy["right"], 1)
        costs: list[tuple[int, Weakness]] = []
        for pattern in Pattern if self.games >= FEWEST_GAMES else ():
            score = self.in_games(pattern)
            right, wrong, time = score["right"], score["wrong"], score["time"]
            if wrong >= _FEWEST_MISSES:
                costs.append((wrong * _MISS, Weakness(pattern, score, None)))
            if pattern not in SINGLE_NUMBERS and right >= _FEWEST_TIMES and time > _SLOW * usual * right > 0:
                costs.append((time - usual * right, Weakness(pattern, score, usual)))
        return max(costs, key=lambda each: each[0])[1] if costs else None


def _is_on_time(solved: PuzzleSolved, day: date) -> bool:
    """A date's puzzle may run past midnight. It may also come a day early, in a link from another time zone."""
    named = solved["link"].removeprefix(PUZZLE_PREFIX)
    if "/" in named:
        return False
    its_day = date.fromisoformat(named)
    return abs((day - its_day).days) <= 1 and min(date.fromisoformat(solved["begun"]), day) <= its_day


def _in_order(records: Iterable[TrainingRecord]) -> list[TrainingRecord]:
    return sorted(records, key=lambda record: (record["at"], record["id"]))
