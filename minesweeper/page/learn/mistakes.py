"""Drills from the player's own games."""

from dataclasses import dataclass

from ...coach.explanation import Mark, Step, marked
from ...coach.patterns import Pattern
from ...learn.setups import TURNS, Setup
from ...learn.tasks import Task, task_for
from ...records.training import Activity, Mistake
from ...support.messages import Message, message, sentences
from .drills import drill_instructions, pattern_note
from .home import PuzzlesPage, open_training
from .session import Learner, Session, as_sentence
from .views import Feedback, TaskView, TrainerButton, TrainerHeader, to

_CAUSES = {
    "loss": message("This is where you lost a game."),
    "luck": message("You guessed here, and were lucky."),
    "wait": message("You took a long time here."),
}


@dataclass(kw_only=True)
class MistakeSession(Session):
    mistakes: list[tuple[Mistake, int]]  # each with the number of times that it has been drilled
    is_of_one_game: bool  # The player came from that game's result, and goes back to it at the end.

    @property
    def _mistake(self) -> Mistake:
        return self.mistakes[self.number][0]

    @property
    def _setup(self) -> Setup:
        return Setup(self._mistake["rows"], self._mistake["is_counted"])

    @property
    def _turn(self) -> int:
        """At first the board lies as in the game. Then it turns each time, so that the player learns the idea."""
        return self.mistakes[self.number][1] * 5 % TURNS

    @property
    def _place(self) -> Message:
        return message("{number} of {total}", number=self.number + 1, total=len(self.mistakes))

    def task(self) -> Task:
        setup, turn = self._setup, self._turn
        return task_for(setup.turned(turn)) | {"aim": setup.turned_cells(set(self._mistake["aim"]), turn)}

    def count_answer(self, right: bool, time: int) -> Activity:
        return {"kind": "mistake", "mistake": self._mistake, "right": right, "time": time}

    def view(self, is_solved: bool) -> TaskView:
        # An early release stored mistakes that were not true to their game. They have no place, and are plain drills.
        is_from_game = bool(self._mistake["place"])
        pattern = next((pattern_note(each) for each in Pattern if each == self._mistake["pattern"]), None)
        return TaskView(
            TrainerHeader(message("From your games") if is_from_game else message("Drills"), to("training")),
            self._instructions() if is_from_game else Step(drill_instructions(self.task())),
            caption=self._place,
            notes=[sentences(pattern, message("It comes back in Puzzles until it is easy."))],
            hint_warning=self.hint_warning(),
            has_pencil=True,
            has_why=True,
            buttons=[self._onward(is_solved)] if is_solved or self.is_missed else [],
        )

    def introduction(self) -> Feedback:
        return Feedback(spoken=as_sentence(self._place))

    def _instructions(self) -> Step:
        setup, turn = self._setup, self._turn
        text = sentences(
            _CAUSES.get(self._mistake["cause"]),
            message("The board is turned or mirrored.") if turn else None,
            message("Among <shared>these cells</shared>, mark each one that is certainly safe or certainly a mine."),
            message("The flags are right.") if setup.given else None,
        )
        place = setup.turned_cells(set(self._mistake["place"]), turn)
        return marked(text, setup.turned(turn).board.width, {Mark.SHARED: place})

    def _onward(self, is_primary: bool) -> TrainerButton:
        if self.number + 1 < len(self.mistakes):
            return TrainerButton(message("Next"), to("next"), is_primary)
        return TrainerButton(message("Finish"), to("play" if self.is_of_one_game else "training"), is_primary)


def open_mistakes(learner: Learner, game: str | None = None) -> Session | PuzzlesPage:
    """Drill the mistakes of the game with this id or, without one, all that are due."""
    progress = learner.progress
    if game is None:
        mistakes = [(each.mistake, each.tries) for each in progress.due(learner.today)]
    else:
        mistakes = [(each, 0) for each in progress.studies[game]["mistakes"]] if game in progress.studies else []
    if not mistakes:
        return open_training(learner)
    return MistakeSession(entropy=learner.entropy, mistakes=mistakes, is_of_one_game=game is not None)
