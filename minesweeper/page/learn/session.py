"""A session is a series of tasks: a lesson, drills, a rush, or the player's mistakes.

Its fields are plain data. The page holds them, and sends them back with each event, so a new worker can carry on.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import date

from ...core.game import Action, Move
from ...core.grid import Cell
from ...learn.attempts import Attempt
from ...learn.progress import TrainingProgress
from ...learn.tasks import Task
from ...records.training import Activity
from ...support.messages import Message, message
from ..lookups import StorageJob
from ..operation import Context
from ..puzzle_days import PuzzleOffers
from .views import Feedback, TaskView


@dataclass(frozen=True)
class Learner:
    """What a page of the trainer may need to know as it opens."""

    today: date
    entropy: str
    is_playing: bool  # A real game is under way in Play.
    is_saved: bool  # Storage has taken every training record so far.
    progress: TrainingProgress
    puzzles: PuzzleOffers | None  # Only a page that may lead to the first page of Puzzles gets these.


@dataclass(kw_only=True)
class Session(ABC):
    entropy: str
    number: int = -1  # the current task, counted from 0
    moves: list[tuple[Action, Cell]] = field(default_factory=list)
    is_missed: bool = False  # The player has made a wrong move in this task, or taken a hint.

    @abstractmethod
    def task(self) -> Task: ...

    @abstractmethod
    def view(self, is_solved: bool) -> TaskView: ...

    def attempt(self) -> Attempt:
        return Attempt(self.task(), (Move(action, cell) for action, cell in self.moves))

    def advance(self, context: Context) -> StorageJob[None]:
        """Go on to the next task, or begin the first."""
        self.number, self.moves, self.is_missed = self.number + 1, [], False
        yield from ()

    def catch_up(self) -> StorageJob[None]:
        """Take in what the player has done in another tab."""
        yield from ()

    def introduction(self) -> Feedback:
        """What to say as a task appears, before its instructions."""
        return Feedback()

    def upcoming_drills(self) -> list[str]:
        """The names of the drills that may come next. They are made while the player thinks."""
        return []

    def accepts_move(self, time: int) -> bool:
        """Whether a press counts, `time` ms after the task appeared."""
        return True

    def respond(self, judged: Feedback, is_solved: bool) -> Feedback:
        """What to say about a move, once it has been judged and counted."""
        return replace(judged, spoken=judged.status)

    def miss(self, time: int) -> Activity | None:
        """Only the first wrong move or hint in a task counts. This gives what to record, if anything."""
        if self.is_missed:
            return None
        self.is_missed = True
        return self.count_answer(False, time)

    def solve(self, time: int) -> Activity | None:
        """A task that was missed has been counted already. This gives what to record, if anything."""
        return None if self.is_missed else self.count_answer(True, time)

    def count_answer(self, right: bool, time: int) -> Activity | None:
        return None

    def hint_warning(self) -> Message | None:
        """The warning for a session that records its misses. After a miss, a hint costs nothing more."""
        return None if self.is_missed else message("A hint counts this drill as wrong. Press Hint again to take it.")

    def record_id(self, number: int) -> str:
        """Each task makes at most one record."""
        return f"{self.entropy}-{number}"

    def replaced_record(self) -> str | None:
        """The id of a stored record that this task's record makes outdated."""
        return None


def as_sentence(label: Message) -> Message:
    return message("{label}.", label=label)
