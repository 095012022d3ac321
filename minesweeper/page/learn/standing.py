"""The player's training records: making them, and what they add up to."""

from datetime import date
from typing import TypedDict

from ...coach.patterns import Pattern
from ...learn.course import PARTS
from ...learn.progress import FEWEST_GAMES, TrainingProgress
from ...learn.rating import Rating
from ...learn.study import study
from ...records.migrations import sift
from ...records.saves import read_save
from ...records.training import (
    STUDY_PREFIX,
    Deed,
    Meetings,
    Mistake,
    RushRun,
    TrainingRecord,
    read_training,
    write_training,
)
from ...support.jobs import Job
from ...support.messages import Message
from ..operation import Context, operation
from ..summaries import whole_percent
from .course import LessonLink


class LessonRow(LessonLink):
    is_done: bool


class CoursePart(TypedDict):
    title: Message
    lessons: list[LessonRow]


class Skill(TypedDict):
    met: int
    percent: int  # right
    time: int | None  # ms, on average, when right


class PatternRow(TypedDict):
    pattern: Pattern
    in_games: Skill | None
    in_drills: Skill | None


class DueMistake(TypedDict):
    mistake: Mistake
    tries: int


class StandingView(TypedDict):
    course: list[CoursePart]
    next_lesson: LessonLink | None
    rating: Rating
    drills: int
    unrated: list[str]  # by name
    best_rush: int
    last_rush: RushRun | None
    due: list[DueMistake]
    days_to_next: int | None  # until another mistake is due
    games: int
    games_lacking: int  # for advice
    patterns: list[PatternRow]
    weakest: Pattern | None
    damaged: list[int]
    newer: int


@operation
def training_record(context: Context, record_id: str, deed: Deed) -> TrainingRecord:
    return write_training(record_id, context.wall, context.today, deed)


@operation
def study_game(context: Context, save: object, ended: int | None) -> Job[TrainingRecord]:
    """`ended` is when the game did, unless that is now."""
    played, at, today = read_save(save), context.wall if ended is None else ended, context.today
    return write_training(STUDY_PREFIX + played.id, at, played.day or today, (yield from study(played)))


@operation
def damaged_training(records: list[object]) -> list[int]:
    return sift(records, read_training).damaged


@operation
def standing(context: Context, records: list[object]) -> StandingView:
    readable, damaged, newer = sift(records, read_training)
    found, today = TrainingProgress(readable), context.today
    course: list[CoursePart] = [
        {
            "title": title,
            "lessons": [
                {"name": each.name, "title": each.title, "is_done": each.name in found.lessons} for each in part
            ],
        }
        for title, part in PARTS
    ]
    return {
        "course": course,
        "next_lesson": next((row for part in course for row in part["lessons"] if not row["is_done"]), None),
        "rating": found.rating,
        "drills": len(found.drills),
        "unrated": sorted(found.unrated),
        "best_rush": found.best_rush,
        "last_rush": found.last_rush,
        "due": [{"mistake": each.mistake, "tries": each.tries} for each in found.due(today)],
        "days_to_next": _days_until(found.next_due(today), today),
        "games": found.games,
        "games_lacking": max(FEWEST_GAMES - found.games, 0),
        "patterns": [
            {"pattern": each, "in_games": _skill(found.in_games(each)), "in_drills": _skill(found.in_drills(each))}
            for each in Pattern
        ],
        "weakest": found.weakest(),
        "damaged": damaged,
        "newer": newer,
    }


def _days_until(day: date | None, today: date) -> int | None:
    return None if day is None else (day - today).days


def _skill(meetings: Meetings) -> Skill | None:
    right, met = meetings["right"], meetings["right"] + meetings["wrong"]
    if not met:
        return None
    return {"met": met, "percent": whole_percent(right, met), "time": meetings["time"] // right if right else None}
