"""A puzzle's recipe is its difficulty and its seed, or a date that stands for both."""

from dataclasses import dataclass
from datetime import date

from ..support.errors import SizeError
from ..support.messages import Message, message, quoted
from .puzzle_search import DIFFICULTIES
from .recipe import plain_date
from .seeds import seed_from


@dataclass(frozen=True)
class PuzzleRecipe:
    difficulty: int
    seed: str
    day: date | None = None

    @classmethod
    def daily(cls, day: date) -> "PuzzleRecipe":
        """
        >>> PuzzleRecipe.daily(date(2027, 1, 4)).difficulty  # a Monday
        1
        """
        day = plain_date(day)
        return cls(day.isoweekday(), seed_from(f"puzzle {day.isoformat()}"), day)

    @property
    def link(self) -> str:
        return f"puzzle/{self.day.isoformat()}" if self.day else f"puzzle/{self.difficulty}/{self.seed}"

    @property
    def title(self) -> Message:
        if self.day:
            return message("Puzzle {date}", date=self.day.isoformat())
        return message("Puzzle #{name}", name=self.seed)


def parse_difficulty(text: str) -> int:
    for difficulty in DIFFICULTIES:
        if text.strip() == str(difficulty):
            return difficulty
    cause = message("{text} is not a difficulty. Use 1 to {most}.", text=quoted(text), most=max(DIFFICULTIES))
    raise SizeError(cause)
