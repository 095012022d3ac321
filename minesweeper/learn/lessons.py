"""The parts of a lesson, and the Easy game that follows the first lessons. The lessons themselves are in course/."""

from dataclasses import dataclass

from ..coach.explanation import Mark, Step, marked
from ..coach.patterns import Pattern
from ..coach.wording import KEY
from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..core.levels import LEVELS
from ..generator.grades import Grade
from ..generator.recipe import Recipe
from ..generator.search import generate
from ..generator.seeds import seed_series
from ..solver.rules import Rule, Solver
from ..solver.solution import solve
from ..support.messages import Message
from .cutting import BoardInPlay, Box, cut
from .setups import Setup
from .tasks import Goal, Task, task_for

# An exercise may use these letters besides a setup's symbols. This turns each into the symbol that it stands for.
_LETTERS = str.maketrans("cdpksxomeyuvt", "...F#*#*#*#*#")
_MARKED = {
    Mark.CLUE: "c",
    Mark.OTHER: "d",
    Mark.RIVAL: "t",
    Mark.PATTERN: "p",
    Mark.KNOWN: "k",
    Mark.SHARED: "sx",
    Mark.DEAD: "ey",
    Mark.UNAVOIDABLE: "uv",
}
_AIMED_AT = "om"


@dataclass(frozen=True)
class Exercise:
    """One board of a lesson. Its `rows` are written as in a `Setup`, with letters for the cells that its text names.

    `c`, `d` and `p` are numbers, marked as clue, other and pattern. `k` is a flag, marked as known. `s` and `x` are
    a safe cell and a mine, marked as shared. So are `e` and `y`, marked as dead, and `u` and `v`, as unavoidable. `t`
    is a safe cell, marked as rival. `o` and `m` are a safe cell and a mine that the goal is limited to.
    """

    goal: Goal
    rows: str
    text: Message
    figure: int = 0


@dataclass(frozen=True)
class Lesson:
    name: str  # Links and the player's records hold it, so it must not change.
    title: Message
    taught: Pattern  # the hardest pattern that has been taught by the end of this lesson
    exercises: tuple[Exercise, ...]
    drilled: tuple[Pattern, ...] = ()  # the patterns that this lesson is about
    is_counted: bool = False

    def task(self, exercise: Exercise) -> Task:
        task = task_for(Setup(exercise.rows.translate(_LETTERS), self.is_counted), exercise.goal)
        return task | {"figure": exercise.figure, "aim": _lettered(exercise, _AIMED_AT), "taught": self.taught}

    def opening(self, exercise: Exercise) -> Step:
        """An exercise's text and marks. Once reducing is taught, a marked number shows how many mines it lacks."""
        setup = Setup(self.task(exercise)["rows"])
        marks = {mark: _lettered(exercise, letters) for mark, letters in _MARKED.items()}
        solver, needs = Solver(setup.position(), setup.given), {}
        if self.taught.rank >= Pattern.REDUCED.rank:
            lacks = {clue: solver.lacks[clue] for clue in _lettered(exercise, "cd")}
            needs = {clue: str(count) for clue, count in lacks.items() if count != solver.numbers[clue]}
        return marked(exercise.text, setup.board.width, {**marks, Mark.NEEDS: needs}, needs, KEY)


def _lettered(exercise: Exercise, letters: str) -> list[Cell]:
    return sorted(Setup(exercise.rows).cells(letters))


def first_game(seed: str) -> tuple[Recipe, Task]:
    """An Easy Beginner board, as a recipe and as a task. It never needs the mine count, which is taught later."""
    size = LEVELS["beginner"]
    for name in seed_series(seed):
        board = generate(size, name, grade=Grade.EASY)
        assert board.start is not None
        game = Game(board, [Move(Action.OPEN, board.start)])
        if not game.over and not solve(board).uses(Rule.MINE_COUNT):
            break
    in_play = BoardInPlay(
        size.width, size.height, board.mines, frozenset(), set(range(len(board.numbers))) - game.opened
    )
    task = task_for(cut(in_play, Box(range(size.height), range(size.width))), Goal.CLEAR)
    return Recipe(size, name, grade=Grade.EASY), task | {"taught": Pattern.SATISFIED}
