"""Rated drills, one after another."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict
from urllib.parse import unquote

from ...coach.explanation import Step
from ...coach.patterns import PATTERN_TITLES, Pattern
from ...generator.seeds import parse_seed
from ...learn.drills import drill_named, name_for
from ...learn.guess_drills import GUESS, guess_drill, tier_of
from ...learn.rating import FIRST_RATING, Rating, kind_for_rating, rating_after, whole_rating
from ...learn.setups import GIVEN
from ...learn.tasks import Goal, Task, task_for
from ...records.training import Activity
from ...support.errors import LinkError
from ...support.jobs import Job
from ...support.messages import Message, dotted, message, quoted, sentences
from ..lookups import StorageJob
from ..operation import Context, operation
from ..training import read_progress
from .session import Learner, Session, as_sentence
from .views import Feedback, TaskView, TrainerButton, TrainerHeader, to

_MOST_KEPT = 4  # The worker keeps this many of the drills that it has made.


class NamedDrill(TypedDict):
    name: str
    pattern: str
    difficulty: int
    task: Task


@dataclass(kw_only=True)
class DrillSession(Session):
    rating: Rating = field(default_factory=FIRST_RATING.copy)
    is_first_ever: bool = False
    pattern: Pattern | None = None  # With one, every drill that is picked has this pattern.
    queue: list[str] = field(default_factory=list)  # These drills come first, before any is picked.
    is_review: bool = False  # The queue holds the misses of a rush, and the session ends with it.
    drill: NamedDrill | None = None
    is_rated: bool = False
    rating_change: int = 0

    @property
    def _drill(self) -> NamedDrill:
        assert self.drill
        return self.drill

    @property
    def _name(self) -> str:
        return self._drill["name"]

    @property
    def _title(self) -> Message:
        return message("Drill #{name}", name=self._name)

    def task(self) -> Task:
        return self._drill["task"]

    def advance(self, context: Context) -> StorageJob[None]:
        progress = yield from read_progress()
        self.drill = yield from make_drill(context, self.queue.pop(0) if self.queue else self._pick(progress.rating))
        yield from super().advance(context)
        self.rating, self.rating_change, self.is_first_ever = progress.rating, 0, not progress.rated
        self.is_rated = progress.is_rated(self._drill["name"])

    def catch_up(self) -> StorageJob[None]:
        progress = yield from read_progress()
        self.rating = progress.rating
        is_answered = self.is_missed or self.attempt().is_solved
        self.is_rated &= is_answered or progress.is_rated(self._drill["name"])

    def upcoming_drills(self) -> list[str]:
        """The next drill depends on this answer, so one is made for a wrong answer and one for a right one."""
        if self.is_review:
            return self.queue[:1]
        return sorted({self._pick(self._rating_after(right)) for right in (False, True)})

    def count_answer(self, right: bool, time: int) -> Activity | None:
        if not self.is_rated:
            return None
        before, self.rating = self.rating, self._rating_after(right)
        self.rating_change = whole_rating(self.rating) - whole_rating(before)
        drill = self._drill
        return {
            "kind": "drill",
            "name": drill["name"],
            "pattern": drill["pattern"],
            "difficulty": drill["difficulty"],
            "right": right,
            "time": time,
        }

    def view(self, is_solved: bool) -> TaskView:
        name = self._name
        link = f"puzzles/{self.pattern}/{name}" if self.pattern else f"drill/{name}"
        title = dotted(message("Drill"), PATTERN_TITLES[Pattern(self.pattern)] if self.pattern else None)
        view = TaskView(
            TrainerHeader(title, to("training"), link, name),
            Step(sentences(drill_instructions(self.task()), self._note_on_rating())),
            caption=message("Your rating: {rating}", rating=whole_rating(self.rating)),
            rating_change=self.rating_change,
            share_title=message("Minesweeper drill #{name}", name=name),
            notes=[self._note()],
            hint_warning=self.hint_warning() if self.is_rated else None,
            has_pencil=True,
            has_why=True,
        )
        if self.is_review and not self.queue:
            onward = TrainerButton(message("Finish"), to("rush"), is_solved)
        else:
            onward = TrainerButton(message("Next"), to("next"), is_solved)
        return replace(view, buttons=[onward]) if is_solved or self.is_missed else view

    def introduction(self) -> Feedback:
        return Feedback(spoken=as_sentence(self._title))

    def respond(self, judged: Feedback, is_solved: bool) -> Feedback:
        if not is_solved:
            return super().respond(judged, is_solved)
        rating = as_sentence(message("Your rating: {rating}", rating=whole_rating(self.rating)))
        return replace(judged, spoken=sentences(judged.status, self._note(), rating))

    def _note(self) -> Message:
        """What to say of a drill once it is solved."""
        return pattern_note(Pattern(self._drill["pattern"]))

    def _note_on_rating(self) -> Message | None:
        if not self.is_rated:
            return message("You have tried this drill, so it is not rated.")
        if self.is_first_ever:
            return message("Your rating rises and falls with your answers, and picks the next drill.")
        return None

    def _rating_after(self, right: bool) -> Rating:
        return rating_after(self.rating, self._drill["difficulty"], right) if self.is_rated else self.rating

    def _pick(self, rating: Rating) -> str:
        return pick_drill(rating["value"], self.pattern and Pattern(self.pattern), f"{self.entropy} {self.number}")


def open_drills(
    learner: Learner, name: str | None = None, pattern: Pattern | None = None, review: Sequence[str] = ()
) -> Session:
    """Give the `name` of the first drill, or the `pattern` of them all, or the names of a rush's misses to `review`."""
    return DrillSession(
        entropy=learner.entropy,
        pattern=pattern,
        queue=list(review) if name is None else [parse_name(name)],
        is_review=bool(review),
    )


def pick_drill(strength: float, pattern: Pattern | None, entropy: str) -> str:
    """The name of a drill that suits a player of this strength."""
    return name_for(kind_for_rating(strength, pattern, entropy), entropy)


@operation
def make_drill(context: Context, name: str) -> Job[NamedDrill]:
    """The worker keeps the drill, so the page calls this ahead of time for each one that may come next."""
    if name in context.drills:
        kept: NamedDrill = context.drills[name]
        return kept
    drill = yield from _new_drill(name)
    context.drills = dict([*context.drills.items(), (name, drill)][-_MOST_KEPT:])
    return drill


def _new_drill(name: str) -> Job[NamedDrill]:
    if (seed := name.removeprefix(f"{GUESS}/")) != name:
        task = task_for((yield from guess_drill(seed)), Goal.BEST)
        return {"name": name, "pattern": GUESS, "difficulty": tier_of(seed).difficulty, "task": task}
    made = yield from drill_named(parse_name(name))
    kind = made.kind
    return {"name": made.name, "pattern": kind.pattern, "difficulty": kind.difficulty, "task": task_for(made.setup)}


def drill_instructions(task: Task) -> Message:
    return sentences(
        message("Mark every safe cell and every mine that the numbers and the mine count prove.")
        if task["is_counted"]
        else message("Mark every safe cell and every mine that the numbers prove."),
        message("The flags are right.") if GIVEN in task["rows"] else None,
    )


def pattern_note(pattern: Pattern) -> Message:
    return message("Pattern: {title}.", title=PATTERN_TITLES[pattern])


def parse_name(text: str) -> str:
    try:
        return parse_seed(unquote(text))
    except LinkError:
        cause = message("{text} is not a drill’s name, which has five characters, like K3F9Q.", text=quoted(text))
        raise LinkError(cause) from None
