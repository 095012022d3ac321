"""The rush: the page before it, the run itself, and its score."""

from dataclasses import dataclass, field, replace

from ...coach.explanation import Step
from ...learn.rush import PENALTY_NOTICE, RULES, TITLE, strength_at, time_allowed
from ...learn.tasks import Task
from ...records.training import Activity
from ...support.messages import Message, message, plural, sentences
from ..lookups import StorageJob
from ..operation import Context
from .drills import NamedDrill, drill_instructions, make_drill, pick_drill
from .session import Learner, Session
from .views import Countdown, Feedback, SummaryPage, SummaryPart, TaskView, TrainerButton, TrainerHeader, to

_HEADER = TrainerHeader(TITLE, to("training"), "puzzles/rush")
_REACTION = 250  # A press that comes within this many ms of a new drill was aimed at the one before.


@dataclass(kw_only=True)
class RushSession(Session):
    best: int  # the best score before this rush
    score: int = 0
    missed: list[str] = field(default_factory=list)  # the names of the drills
    was_right: bool = False  # the latest answer
    drill: NamedDrill | None = None
    following: str | None = None  # The next drill is picked before this one is answered, so that it is ready in time.

    def task(self) -> Task:
        assert self.drill
        return self.drill["task"]

    def advance(self, context: Context) -> StorageJob[None]:
        self.drill = yield from make_drill(context, self.following or self._pick())
        yield from super().advance(context)
        self.following = self._pick()

    def upcoming_drills(self) -> list[str]:
        return [self.following] if self.following else []

    def accepts_move(self, time: int) -> bool:
        return not self.is_missed and time >= _REACTION

    def count_answer(self, right: bool, time: int) -> Activity:
        """Every answer is recorded, so the score stands however the rush ends, even by a reload."""
        assert self.drill
        self.was_right = right
        if right:
            self.score += 1
        else:
            self.missed.append(self.drill["name"])
        return {"kind": "rush", "score": self.score, "missed": self.missed}

    def replaced_record(self) -> str | None:
        return self.record_id(self.number - 1) if self.number else None

    def view(self, is_solved: bool) -> TaskView:
        score_page = to("rush_score", score=self.score, best=self.best, missed=self.missed)
        return TaskView(
            _HEADER,
            Step(drill_instructions(self.task())),
            caption=message("Score {score}", score=self.score),
            countdown=Countdown(time_allowed(len(self.missed)), score_page),
            has_hint=False,
            goes_on=is_solved or self.is_missed,
        )

    def introduction(self) -> Feedback:
        if not self.number:
            return Feedback()
        status = message("The last one was right.") if self.was_right else PENALTY_NOTICE
        return Feedback(status, "right" if self.was_right else "wrong", spoken=status)

    def respond(self, judged: Feedback, is_solved: bool) -> Feedback:
        """There is no time to explain a wrong move. The drill can be reviewed afterwards."""
        return replace(super().respond(judged, is_solved), explanation=[])

    def _pick(self) -> str:
        return pick_drill(strength_at(self.score), None, f"{self.entropy} {self.number}")


def open_rush(learner: Learner) -> SummaryPage:
    best, last = learner.progress.best_rush, learner.progress.last_rush
    start = TrainerButton(message("Start"), to("rush_run", best=best), is_primary=True)
    parts = [SummaryPart(RULES), SummaryPart(best_score(best), [start])]
    if last:
        parts += [SummaryPart(message("Your last rush: {score}", score=last["score"])), *_misses(last["missed"])]
    return SummaryPage(_HEADER, None, parts, RULES)


def open_rush_run(learner: Learner, best: int) -> Session:
    return RushSession(entropy=learner.entropy, best=best)


def open_rush_score(learner: Learner, score: int, best: int, missed: list[str]) -> SummaryPage:
    solved = plural("Time is up. You solved {count} drill.", "Time is up. You solved {count} drills.", count=score)
    compared = message("Your best is {best}.", best=best) if best else None
    if score > best:
        compared = message("That is your best score!")
    again = TrainerButton(message("Rush again"), to("rush_run", best=max(score, best)), is_primary=True)
    parts = [SummaryPart(compared), *_misses(missed), SummaryPart(buttons=[again])]
    return SummaryPage(_HEADER, solved, parts, sentences(solved, compared))


def best_score(best: int) -> Message | None:
    return message("Best score {best_rush}", best_rush=best) if best else None


def _misses(names: list[str]) -> list[SummaryPart]:
    """A button for each missed drill. Its review begins with that drill, and goes on through all the others."""
    buttons = [
        TrainerButton(message("Drill #{name}", name=name), to("drills", review=names[index:] + names[:index]))
        for index, name in enumerate(names)
    ]
    return [SummaryPart(message("The ones you missed:"), buttons, is_note=True)] if names else []
