"""Drills, the rush, and the setups from a player's own games."""

from typing import TypedDict
from urllib.parse import unquote

from ...coach.explanation import Mark, Step, marked
from ...coach.patterns import Pattern
from ...generator.seeds import parse_seed
from ...learn.drills import drill_named, name_for
from ...learn.rating import Rating, kind_for_rating, rating_after
from ...learn.rush import Rush, rush_after
from ...learn.setups import TURNS, Setup
from ...learn.tasks import task_for
from ...records.training import Mistake
from ...support.errors import LinkError
from ...support.jobs import Job
from ...support.messages import message, quoted, sentences
from ..operation import operation
from .answers import TaskView, task_view

_CAUSES = {
    "loss": message("This is where you lost a game."),
    "luck": message("You guessed here, and were lucky."),
    "wait": message("You took a long time here."),
}


class DrillView(TypedDict):
    name: str
    pattern: Pattern
    difficulty: int
    view: TaskView


class MistakeView(TypedDict):
    view: TaskView
    opening: Step | None  # None for a setup that is not true to its game, which is then a plain drill
    pattern: Pattern | None


@operation
def drill(text: str) -> Job[DrillView]:
    try:
        name = parse_seed(unquote(text))
    except LinkError:
        cause = message("{text} is not a drill’s name, which has five characters, like K3F9Q.", text=quoted(text))
        raise LinkError(cause) from None
    found = yield from drill_named(name)
    kind = found.kind
    return {
        "name": name,
        "pattern": kind.pattern,
        "difficulty": kind.difficulty,
        "view": task_view(task_for(found.setup)),
    }


@operation
def pick_drill(strength: float, pattern: Pattern | None, entropy: str) -> Job[DrillView]:
    return drill(name_for(kind_for_rating(strength, pattern and Pattern(pattern), entropy), entropy))


@operation
def ratings_after(rating: Rating, difficulty: int) -> tuple[Rating, Rating]:
    """A wrong answer, and a right one. The page has the next drill made for each while the player thinks."""
    return rating_after(rating, difficulty, right=False), rating_after(rating, difficulty, right=True)


@operation
def rush(answers: list[bool]) -> Rush:
    return rush_after(answers)


@operation
def mistake_drill(mistake: Mistake, tries: int) -> MistakeView:
    """At first it lies as in the game. Then it turns each time, so that the idea is learnt and not the picture."""
    stored, turn = Setup(mistake["rows"], mistake["is_counted"]), tries * 5 % TURNS
    setup = stored.turned(turn)
    task = task_for(setup)
    task["aim"], place = (stored.turned_cells(set(cells), turn) for cells in (mistake["aim"], mistake["place"]))
    text = sentences(
        _CAUSES.get(mistake["cause"]),
        message("The board is turned or mirrored.") if turn else None,
        message("Among <shared>these cells</shared>, mark each one that is certainly safe or certainly a mine."),
        message("The flags are right.") if setup.given else None,
    )
    return {
        "view": task_view(task),
        "opening": marked(text, setup.board.width, {Mark.SHARED: place}) if place else None,
        "pattern": next((each for each in Pattern if each == mistake["pattern"]), None),
    }
