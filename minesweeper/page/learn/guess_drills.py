"""Rated drills in which the player finds the best guess."""

from dataclasses import dataclass, replace

from ...coach.explanation import Step
from ...learn.guess_drills import GUESS, GUESS_TITLE, guess_name
from ...learn.rating import Rating
from ...support.messages import Message, dotted, message, sentences
from .drills import DrillSession, parse_name
from .session import Learner, Session
from .views import TaskView, TrainerHeader, to


@dataclass(kw_only=True)
class GuessSession(DrillSession):
    @property
    def _name(self) -> str:
        return self._drill["name"].removeprefix(f"{GUESS}/")

    def view(self, is_solved: bool) -> TaskView:
        header = TrainerHeader(
            dotted(message("Drill"), GUESS_TITLE), to("training"), f"puzzles/{self._drill['name']}", self._name
        )
        task = message("No cell is certainly safe. Find the best guess: the one that wins the game most often.")
        instructions = Step(
            sentences(
                task, message("The flags are right.") if "F" in self.task()["rows"] else None, self._note_on_rating()
            )
        )
        return replace(super().view(is_solved), header=header, instructions=instructions, has_why=False)

    def _note(self) -> Message:
        return message("That guess wins as often as any.")

    def _pick(self, rating: Rating) -> str:
        return f"{GUESS}/{guess_name(rating['value'], f'{self.entropy} {self.number}')}"


def open_guess_drills(learner: Learner, name: str | None = None) -> Session:
    return GuessSession(entropy=learner.entropy, queue=[] if name is None else [f"{GUESS}/{parse_name(name)}"])
