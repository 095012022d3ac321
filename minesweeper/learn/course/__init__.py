"""The lessons in order. They list no answers, because the solver works out which moves are right."""

from typing import Literal

from ...support.errors import LinkError
from ...support.messages import message, quoted
from ..lessons import Lesson
from .basics import BASICS
from .mastery import MASTERY
from .pairs import PAIRS

PARTS = ((message("First steps"), BASICS), (message("Patterns"), PAIRS), (message("Mastery"), MASTERY))
LESSONS = (*BASICS, *PAIRS, *MASTERY)
# After these lessons, a player knows all that a board of this grade can need.
NEXT_GAMES: dict[str, Literal["easy", "tricky"]] = {"chords": "easy", "count": "tricky"}


def lesson_named(text: str) -> Lesson:
    """Find a lesson by its name, its number, or a pattern that it teaches."""
    name = text.strip().lower()
    for number, lesson in enumerate(LESSONS, 1):
        if name in (lesson.name, str(number), *lesson.drilled):
            return lesson
    raise no_such_lesson(text)


def no_such_lesson(text: str) -> LinkError:
    return LinkError(message("There is no lesson called {text}.", text=quoted(text)))
