"""The grades that a player can ask for. Released seeds depend on the figures here: never change them."""

from enum import StrEnum

from ..core.levels import LEVELS, Size
from ..support.checks import require
from ..support.errors import SizeError
from ..support.messages import message, quoted


class Grade(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    TRICKY = "tricky"
    DEEP = "deep"

    @classmethod
    def _missing_(cls, value: object) -> "Grade":
        require(value, str, "grade")
        if grade := grade_named(str(value)):
            return grade
        raise SizeError(message("{text} is not a grade. Use {grades}.", text=quoted(str(value)), grades=", ".join(cls)))


# A board of these grades needs at least this many steps on each level.
TRICKY_PAIR_STEPS = {"beginner": 3, "intermediate": 5, "expert": 10, "huge": 12}
DEEP_CHAIN_STEPS = {"beginner": 1, "intermediate": 2, "expert": 3, "huge": 3}

GRADE_TITLES = {
    Grade.EASY: message("Easy"),
    Grade.NORMAL: message("Normal"),
    Grade.TRICKY: message("Tricky"),
    Grade.DEEP: message("Deep"),
}


def can_be_graded(size: Size, *, is_marked: bool) -> bool:
    """Only a board of one of the levels, with a marked start, can have a grade."""
    return is_marked and size.slug in LEVELS


def grade_named(text: str) -> Grade | None:
    """Find the grade with this name, in any letter case."""
    return Grade.__members__.get(text.strip().upper())
