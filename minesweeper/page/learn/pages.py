"""Opening a page of the trainer."""

from collections.abc import Callable

from ...learn.progress import TrainingProgress
from ...records.training import read_training
from ..lookups import StorageJob, read_all
from ..operation import Context, operation
from .course import open_easy_game, open_game, open_lesson
from .drills import open_drills
from .events import TaskUpdate, advance
from .home import HomePage, open_course, open_training, with_notes
from .mistakes import open_mistakes
from .rush import open_rush, open_rush_run, open_rush_score
from .session import Learner, Session
from .views import GameToStart, PageName, SummaryPage, TrainerLink

# Each function takes a `Learner` and the arguments of a `TrainerLink`.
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


@operation
def trainer_page(
    context: Context, to: TrainerLink, entropy: str, is_playing: bool, is_saved: bool
) -> StorageJob[TaskUpdate | HomePage | SummaryPage | GameToStart]:
    """`is_saved` says that storage has taken every training record so far.

    The records are read afresh for each page that needs them, so that it includes what other tabs have done.
    """
    records, newer = (yield from read_all("training", read_training)) if to["page"] in _NEED_RECORDS else ([], 0)
    opened = _PAGES[to["page"]](Learner(context.today, entropy, is_playing, TrainingProgress(records)), **to["args"])
    if isinstance(opened, Session):
        return (yield from advance(context, opened))
    return with_notes(opened, is_saved, newer) if isinstance(opened, HomePage) else opened
