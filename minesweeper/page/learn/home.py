"""The first pages of Learn and of Puzzles."""

from dataclasses import dataclass
from typing import Literal

from ...coach.patterns import PATTERN_TITLES, Pattern
from ...learn.course import LESSONS, PARTS
from ...learn.diagrams import DIAGRAMS
from ...learn.guess_drills import GUESS
from ...learn.progress import TrainingProgress
from ...learn.rating import whole_rating
from ...learn.rush import TITLE
from ...support.messages import Message, message, plural, sentences
from ..puzzle_days import PuzzleOffers
from .patterns import PatternRow, guess_row, pattern_row
from .rush import best_score
from .session import Learner
from .views import SummaryPart, TrainerButton, TrainerHeader, TrainerLink, to


@dataclass(frozen=True)
class LessonRow:
    title: Message
    diagram: str
    to: TrainerLink
    is_done: bool


@dataclass(frozen=True)
class CoursePart:
    title: Message
    lessons: list[LessonRow]


@dataclass(frozen=True)
class HomeNote:
    text: Message
    is_warning: bool


@dataclass(frozen=True)
class CoursePage:
    header: TrainerHeader
    parts: list[CoursePart]
    done: int
    total: int
    next_lesson: TrainerButton | None
    notes: list[HomeNote]
    kind: Literal["course"] = "course"


@dataclass(frozen=True)
class PuzzleCard:
    name: Literal["drills", "rush", "mistakes"]
    title: Message
    text: Message
    figure: Message | None
    to: TrainerLink


@dataclass(frozen=True)
class PuzzlesPage:
    header: TrainerHeader
    puzzles: PuzzleOffers
    cards: list[PuzzleCard]
    mistakes: Message | None  # It stands in for their card while none is due.
    advice: SummaryPart | None
    patterns: list[PatternRow]
    notes: list[HomeNote]
    kind: Literal["puzzles"] = "puzzles"


def open_course(learner: Learner) -> CoursePage:
    done = learner.progress.lessons
    rows = {
        each.name: LessonRow(each.title, DIAGRAMS[each.name], to("lesson", text=each.name), each.name in done)
        for each in LESSONS
    }
    parts = [CoursePart(title, [rows[each.name] for each in lessons]) for title, lessons in PARTS]
    left, onward = [row for row in rows.values() if not row.is_done], None
    if left:
        label = message("Go on: {title}", title=left[0].title) if len(left) < len(rows) else message("Start the course")
        onward = TrainerButton(label, left[0].to, is_primary=True)
    header = TrainerHeader(message("Learn"), None, "learn")
    return CoursePage(header, parts, len(rows) - len(left), len(rows), onward, _notes(learner))


def open_training(learner: Learner) -> PuzzlesPage:
    assert learner.puzzles
    progress = learner.progress
    rating = message("Your rating: {rating}", rating=whole_rating(progress.rating)) if progress.rated else None
    drills = message("Small positions that follow your level. Mark every cell that can be proved.")
    rush = message("As many drills as you can, against the clock.")
    cards = [
        PuzzleCard("drills", message("Start a drill"), drills, rating, to("drills")),
        PuzzleCard("rush", TITLE, rush, best_score(progress.best_rush), to("rush")),
    ]
    if due := progress.due(learner.today):
        count = plural("{count} mistake to drill", "{count} mistakes to drill", count=len(due))
        text = message("Losses, lucky guesses and long waits, as you met them.")
        cards.append(PuzzleCard("mistakes", message("From your games"), text, count, to("mistakes")))
    return PuzzlesPage(
        TrainerHeader(message("Puzzles"), None, "puzzles"),
        learner.puzzles,
        cards,
        None if due else _next_mistake(learner),
        _advice(progress),
        [*(pattern_row(each, progress.in_drills(each)) for each in Pattern), guess_row(progress.in_drills(GUESS))],
        _notes(learner),
    )


def _notes(learner: Learner) -> list[HomeNote]:
    notes = []
    if not learner.is_saved:
        unsaved = message("Your progress cannot be saved, so it lasts only for this visit.")
        notes.append(HomeNote(unsaved, is_warning=True))
    if newer := learner.progress.newer:
        left_out = message("Training records that need a newer release: {newer}.", newer=newer)
        notes.append(HomeNote(left_out, is_warning=False))
    return notes


def _next_mistake(learner: Learner) -> Message:
    if day := learner.progress.next_due(learner.today):
        return plural(
            "A mistake from your games comes back in {count} day.",
            "A mistake from your games comes back in {count} days.",
            count=(day - learner.today).days,
        )
    return message("Mistakes from your own games will come here, as drills.")


def _advice(progress: TrainingProgress) -> SummaryPart | None:
    if not (found := progress.weakest()):
        return None
    weakest, score, usual = found
    if usual is None:
        why = plural(
            "You missed it {count} time in your latest games.",
            "You missed it {count} times in your latest games.",
            count=score["wrong"],
        )
    else:
        why = message(
            "In your latest games it took {seconds:.1f} s a move, and a single number took {usual:.1f} s.",
            seconds=score["time"] / score["right"] / 1000,
            usual=usual / 1000,
        )
    text = sentences(message("Drill next: {title}.", title=PATTERN_TITLES[weakest]), why)
    drill = TrainerButton(message("Drill it"), to("drills", pattern=weakest), is_primary=True)
    return SummaryPart(text, [drill, TrainerButton(message("Its lesson"), to("lesson", text=weakest))])
