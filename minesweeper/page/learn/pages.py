"""Opening a page of the trainer, which serves both Learn and Puzzles."""

from collections.abc import Callable
from urllib.parse import unquote

from ...coach.patterns import Pattern
from ...formats.links import without_punctuation
from ...learn.progress import TrainingProgress
from ...support.errors import LinkError
from ...support.messages import message, quoted
from ..lookups import StorageJob
from ..operation import Context, operation
from ..puzzle_days import read_puzzle_days
from ..training import read_progress
from .course import open_easy_game, open_game, open_lesson
from .drills import open_drills
from .events import TaskUpdate, advance
from .guess_drills import open_guess_drills
from .home import CoursePage, PuzzlesPage, open_course, open_training
from .mistakes import open_mistakes
from .rush import open_rush, open_rush_run, open_rush_score
from .session import Learner, Session
from .views import GameToStart, PageName, SummaryPage, TrainerLink, to

# Each function takes a `Learner` and the arguments of a `TrainerLink`.
_PAGES: dict[PageName, Callable[..., Session | CoursePage | PuzzlesPage | SummaryPage | GameToStart]] = {
    "course": open_course,
    "training": open_training,
    "lesson": open_lesson,
    "easy_game": open_easy_game,
    "game": open_game,
    "drills": open_drills,
    "guess_drills": open_guess_drills,
    "mistakes": open_mistakes,
    "rush": open_rush,
    "rush_run": open_rush_run,
    "rush_score": open_rush_score,
}
_NEED_STUDIES: set[PageName] = {"training", "mistakes"}
_NEED_PROGRESS: set[PageName] = {"course", "rush", *_NEED_STUDIES}


@operation
def trainer_page(
    context: Context, to: TrainerLink, entropy: str, is_playing: bool, is_saved: bool
) -> StorageJob[TaskUpdate | CoursePage | PuzzlesPage | SummaryPage | GameToStart]:
    """`is_saved` says that storage has taken every training record so far."""
    if to["page"] == "address":
        to = _page_at(to["args"]["text"])
    progress = TrainingProgress()
    if to["page"] in _NEED_PROGRESS:
        progress = yield from read_progress(with_studies=to["page"] in _NEED_STUDIES)
    puzzles = None
    if to["page"] in _NEED_STUDIES:
        puzzles = (yield from read_puzzle_days(progress, context.today)).offers()
    opened = _PAGES[to["page"]](Learner(context.today, entropy, is_playing, is_saved, progress, puzzles), **to["args"])
    return (yield from advance(context, opened)) if isinstance(opened, Session) else opened


@operation
def count_training() -> StorageJob[None]:
    """Bring the stored summary up to date after an import, so that the trainer opens quickly the first time too."""
    yield from read_progress()


def _page_at(address: str) -> TrainerLink:
    place, _, rest = without_punctuation(unquote(address)).strip("/ ").partition("/")
    first, _, second = rest.strip().partition("/")
    match place.lower(), first.lower():
        case "learn", _:
            return to("lesson", text=rest) if rest else to("course")
        case "drill", _:
            return to("drills", name=rest or None)
        case _, "":
            return to("training")
        case _, "rush":
            return to("rush")
        case _, "guess":
            return to("guess_drills", name=second or None)
        case _, "mistakes":
            return to("mistakes", game=second or None)
        case _, pattern if pattern in {*Pattern}:
            return to("drills", pattern=Pattern(pattern), name=second or None)
    raise LinkError(message("There are no puzzles called {text}.", text=quoted(rest)))
