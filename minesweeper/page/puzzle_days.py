"""What the first page of Puzzles and the calendar show of the daily and the endless puzzles."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ..generator.puzzle_recipe import PuzzleRecipe
from ..generator.puzzle_search import DIFFICULTIES
from ..learn.progress import TrainingProgress
from ..puzzles.standing import Cleanness, cleanness, suggested_difficulty
from ..records.daily import Runs, runs_of, week_of
from ..records.migrations import sift
from ..records.puzzle_saves import PuzzleTry, read_puzzle_save
from ..records.training import PuzzleSolved
from ..support.messages import Message, dotted, message, plural
from .lookups import Lookup, StorageJob

_MOST_UNFINISHED = 3


@dataclass(frozen=True)
class PuzzleDay:
    date: str
    standing: Literal[Cleanness, "begun"] | None
    outcome: Message
    today: bool
    future: bool


@dataclass(frozen=True)
class PuzzleLink:
    label: Message
    address: str


@dataclass(frozen=True)
class PuzzleOffers:
    today: PuzzleDay
    about_today: Message
    week: list[PuzzleDay]
    runs: Runs
    difficulties: list[int]
    suggested: int
    unfinished: list[PuzzleLink]  # the latest ones under way, other than today's


class PuzzleDays:
    def __init__(self, progress: TrainingProgress, under_way: list[PuzzleTry], today: date) -> None:
        self._progress, self._today = progress, today
        self._under_way = {played.recipe.link: played for played in under_way}

    def day(self, day: date) -> PuzzleDay:
        link = PuzzleRecipe.daily(day).link
        place = day == self._today, day > self._today
        if solved := self._progress.puzzles.get(link):
            return PuzzleDay(day.isoformat(), cleanness(solved), outcome_of(solved), *place)
        if link in self._under_way:
            return PuzzleDay(day.isoformat(), "begun", message("Under way"), *place)
        return PuzzleDay(day.isoformat(), None, message("Not solved"), *place)

    def offers(self) -> PuzzleOffers:
        todays = PuzzleRecipe.daily(self._today)
        others = [played for link, played in self._under_way.items() if link != todays.link]
        latest = [played.recipe for played in sorted(others, key=lambda played: -played.at)[:_MOST_UNFINISHED]]
        return PuzzleOffers(
            self.day(self._today),
            about_puzzle(todays.difficulty),
            [self.day(day) for day in week_of(self._today, region="")],  # The puzzles' week begins on Monday.
            puzzle_runs(self._progress, self._today),
            list(DIFFICULTIES),
            suggested_difficulty(self._progress.puzzles.values()),
            [PuzzleLink(message("Carry on: {title}", title=recipe.title), recipe.link) for recipe in latest],
        )


def read_puzzle_days(progress: TrainingProgress, today: date) -> StorageJob[PuzzleDays]:
    """A save that cannot be read is left out here. Opening its puzzle says what is wrong with it."""
    return PuzzleDays(progress, sift((yield Lookup("puzzles")), read_puzzle_save).readable, today)


def puzzle_runs(progress: TrainingProgress, today: date) -> Runs:
    return runs_of(progress.puzzle_days, today, is_today_done=today.isoformat() in progress.puzzle_days)


def about_puzzle(difficulty: int) -> Message:
    return message("Difficulty {difficulty} of {most}", difficulty=difficulty, most=max(DIFFICULTIES))


def slips_and_hints(slips: int, hints: int) -> Message:
    return dotted(
        plural("{count} slip", "{count} slips", count=slips), plural("{count} hint", "{count} hints", count=hints)
    )


def outcome_of(solved: PuzzleSolved) -> Message:
    if cleanness(solved) == "clean":
        return message("No slips, no hints")
    return slips_and_hints(solved["slips"], solved["hints"])
