"""Opening a page of the trainer."""

from collections.abc import Callable
from typing import TypedDict

from ...learn.progress import TrainingProgress
from ...records.migrations import sift
from ...records.training import read_training
from ...support.jobs import Job
from ..operation import Context, operation
from .course import open_easy_game, open_game, open_lesson
from .drills import open_drills
from .events import TaskUpdate, advance
from .home import HomePage, open_course, open_training
from .mistakes import open_mistakes
from .rush import open_rush, open_rush_run, open_rush_score
from .session import Session, Visit
from .views import GameToStart, PageName, SummaryPage, TrainerLink

# Each function takes a `Visit` and the arguments of a `TrainerLink`.
_PAGES: dict[PageName, Callable[..., Session | HomePage | SummaryPage | GameToStart]] = {
    "course": open_course,
    "training": open_training,
    "lesson": open_lesson,
    "easy_game": open_easy_game,
    "game": open_game,
    "drills": open_drills,
    "mistakes": open_mistakes,
    "rush": open_rush,
    "rush_run": open_rush_run,
    "rush_score": open_rush_score,
}
_NEED_RECORDS: set[PageName] = {"course", "training", "drills", "mistakes", "rush"}


class OpenedPage(TypedDict):
    page: TaskUpdate | HomePage | SummaryPage | GameToStart
    damaged: list[int]  # the indexes of the records that cannot be read
    newer: int  # how many records come from a later release


@operation
def trainer_page(
    context: Context, to: TrainerLink, records: list[object] | None, entropy: str, is_playing: bool
) -> Job[OpenedPage | None]:
    """Reading thousands of records is slow, so the page first asks without them. A reply of None asks for them."""
    if records is None and to["page"] in _NEED_RECORDS:
        return None
    readable, damaged, newer = sift(records or [], read_training)
    opened = _PAGES[to["page"]](Visit(context.today, entropy, is_playing, TrainingProgress(readable)), **to["args"])
    page = (yield from advance(context, opened)) if isinstance(opened, Session) else opened
    return {"page": page, "damaged": damaged, "newer": newer}
