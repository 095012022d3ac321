"""The trainer's home, which has two tabs: the course, and training."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ...coach.patterns import PATTERN_TITLES, Pattern
from ...learn.course import LESSONS, PARTS
from ...learn.progress import FEWEST_GAMES, TrainingProgress
from ...learn.rating import whole_rating
from ...learn.rush import LENGTH
from ...records.training import PatternScore
from ...support.messages import NO_FIGURE, Message, dotted, message, plural
from ..summaries import whole_percent
from .rush import best_score
from .session import Learner
from .views import SummaryPart, TrainerButton, TrainerHeader, TrainerLink, to


@dataclass(frozen=True)
class LessonRow:
    title: Message
    to: TrainerLink
    is_done: bool


@dataclass(frozen=True)
class CoursePart:
    title: Message
    lessons: list[LessonRow]


@dataclass(frozen=True)
class TrainingCard:
    title: Message
    note: Message
    to: TrainerLink | None  # None if there is nothing to do there now


@dataclass(frozen=True)
class Skill:
    """How the player does at one pattern."""

    figures: Message  # how often they were right, and how long that took
    count: Message | None  # how many times it came up


@dataclass(frozen=True)
class PatternRow:
    drill: TrainerButton
    in_games: Skill
    in_drills: Skill


@dataclass(frozen=True)
class HomeNote:
    text: Message
    is_warning: bool


@dataclass(frozen=True)
class HomePage:
    header: TrainerHeader
    tab: int
    course: list[CoursePart]
    next_lesson: TrainerButton | None
    cards: list[TrainingCard]
    advice: SummaryPart
    patterns: list[PatternRow]
    notes: list[HomeNote] = field(default_factory=list)
    kind: Literal["home"] = "home"


def open_course(learner: Learner, tab: int = 0) -> HomePage:
    progress = learner.progress
    course = [
        CoursePart(
            title, [LessonRow(each.title, to("lesson", text=each.name), each.name in progress.lessons) for each in part]
        )
        for title, part in PARTS
    ]
    header, patterns = TrainerHeader(message("Learn"), None), [_pattern_row(progress, each) for each in Pattern]
    return HomePage(header, tab, course, _next_lesson(progress), _cards(learner), _advice(progress), patterns)


def open_training(learner: Learner) -> HomePage:
    return open_course(learner, tab=1)


def with_notes(home: HomePage, is_saved: bool, newer: int) -> HomePage:
    """`newer` is how many training records come from a later release."""
    notes = []
    if not is_saved:
        notes.append(
            HomeNote(message("Your progress cannot be saved, so it lasts only for this visit."), is_warning=True)
        )
    if newer:
        notes.append(
            HomeNote(message("Training records that need a newer release: {newer}.", newer=newer), is_warning=False)
        )
    return replace(home, notes=notes)


def _next_lesson(progress: TrainingProgress) -> TrainerButton | None:
    left = [lesson for lesson in LESSONS if lesson.name not in progress.lessons]
    if not left:
        return None
    is_begun = len(left) < len(LESSONS)
    label = message("Go on: {title}", title=left[0].title) if is_begun else message("Start the course")
    return TrainerButton(label, to("lesson", text=left[0].name), is_primary=True)


def _cards(learner: Learner) -> list[TrainingCard]:
    progress = learner.progress
    return [
        TrainingCard(message("Drills"), message("Rating {rating}", rating=whole_rating(progress.rating)), to("drills")),
        TrainingCard(message("Rush"), best_score(progress.best_rush) or LENGTH, to("rush")),
        _mistakes_card(learner),
    ]


def _mistakes_card(learner: Learner) -> TrainingCard:
    title = message("From your games")
    if due := learner.progress.due(learner.today):
        note = plural("{count} mistake to drill", "{count} mistakes to drill", count=len(due))
        return TrainingCard(title, note, to("mistakes"))
    if day := learner.progress.next_due(learner.today):
        days = (day - learner.today).days
        note = plural("The next is due in {count} day", "The next is due in {count} days", count=days)
        return TrainingCard(title, note, None)
    return TrainingCard(title, message("Losses, lucky guesses and long waits"), None)


def _advice(progress: TrainingProgress) -> SummaryPart:
    weakest = progress.weakest()
    if weakest is None:
        too_few = plural(
            "Too few games to tell what to drill. Finish {count} more, without hints.",
            "Too few games to tell what to drill. Finish {count} more, without hints.",
            count=max(FEWEST_GAMES - progress.games, 1),
        )
        return SummaryPart(too_few)
    text = plural(
        "Drill next: {title}. It cost you the most in your last game.",
        "Drill next: {title}. It cost you the most in your last {count} games.",
        count=progress.games,
        title=PATTERN_TITLES[weakest],
    )
    drill = TrainerButton(message("Drill it"), to("drills", pattern=weakest), is_primary=True)
    return SummaryPart(text, [drill, TrainerButton(message("Its lesson"), to("lesson", text=weakest))])


def _pattern_row(progress: TrainingProgress, pattern: Pattern) -> PatternRow:
    drill = TrainerButton(PATTERN_TITLES[pattern], to("drills", pattern=pattern))
    return PatternRow(drill, _skill(progress.in_games(pattern)), _skill(progress.in_drills(pattern)))


def _skill(score: PatternScore) -> Skill:
    right, count = score["right"], score["right"] + score["wrong"]
    if not count:
        return Skill(NO_FIGURE, None)
    time = message("{seconds:.1f} s", seconds=score["time"] // right / 1000) if right else None
    figures = dotted(message("{percent}%", percent=whole_percent(right, count)), time)
    return Skill(figures, plural("{count:,} time", "{count:,} times", count=count))
