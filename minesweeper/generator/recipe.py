"""A recipe is all that it takes to make one board again."""

from dataclasses import dataclass, replace
from datetime import date

from ..core.grid import Cell
from ..core.levels import LEVELS, NO_GUESS_PERCENT, Size
from ..core.position import FirstClick
from ..support.checks import require, whole
from ..support.errors import SizeError
from ..support.messages import Message, message
from .grades import Grade, can_be_graded
from .seeds import daily_seed, parse_seed

DAILY_LEVEL = "intermediate"


@dataclass(frozen=True, slots=True)
class Recipe:
    """A size and seed, with the first cell where the player chose it, or with a grade.

    >>> Recipe(LEVELS["expert"], "K3F9Q", first=126).link
    'expert/K3F9Q/5,7'
    """

    size: Size
    seed: str
    first: Cell | None = None
    classic: bool = False
    day: date | None = None
    grade: Grade = Grade.NORMAL
    first_click: FirstClick = FirstClick.OPENING

    def __post_init__(self) -> None:
        size = self.size
        require(size, Size, "size")
        require(self.seed, str, "seed")
        object.__setattr__(self, "seed", parse_seed(self.seed))
        if self.first is not None:
            object.__setattr__(self, "first", whole(self.first, "first"))
        if self.day is not None:
            object.__setattr__(self, "day", plain_date(self.day))
        object.__setattr__(self, "grade", Grade(self.grade))
        if self.grade is not Grade.NORMAL:
            self._check_graded()
        object.__setattr__(self, "first_click", FirstClick(self.first_click))
        if self.first_click is FirstClick.SAFE and (not self.classic or self.day):
            raise SizeError(message("Only a classic board can have a first click that is merely safe."))
        if self.first is not None and not 0 <= self.first < size.width * size.height:
            raise SizeError(
                message(
                    "Cell {cell} is outside a board of {width}×{height}.",
                    cell=self.first,
                    width=size.width,
                    height=size.height,
                )
            )
        if not self.classic and not size.allows_no_guess:
            raise SizeError(
                message(
                    "A no-guess {width}×{height} board holds at most {most} mines ({percent}% of its cells), "
                    "not {mines}. A denser one must be classic.",
                    width=size.width,
                    height=size.height,
                    most=size.max_no_guess_mines,
                    percent=NO_GUESS_PERCENT,
                    mines=size.mines,
                )
            )

    def _check_graded(self) -> None:
        if not can_be_graded(self.size, is_marked=True):
            raise SizeError(message("A custom size has no grades. Use {levels}.", levels=", ".join(LEVELS)))
        if self.classic or self.first is not None or self.day:
            raise SizeError(
                message("A graded board has a marked start: it cannot be classic, a Daily, or begun where you choose.")
            )

    @classmethod
    def daily(cls, day: date) -> "Recipe":
        day = plain_date(day)
        return cls(LEVELS[DAILY_LEVEL], daily_seed(day), day=day)

    @property
    def link(self) -> str:
        """The part of the game's address after `#`."""
        if self.day:
            return f"daily/{self.day.isoformat()}"
        kind = "/classic/safe" if self.first_click is FirstClick.SAFE else "/classic" if self.classic else ""
        return f"{self.size.slug}/{_name(self)}{kind}"

    @property
    def board_key(self) -> str:
        """A key that every recipe of one board shares. It differs from the link because a Daily has a seed too."""
        return replace(self, day=None).link

    @property
    def title(self) -> str:
        """The game's title. If it holds a name, typing that name on the same level opens this board."""
        return str(recipe_title(self))


def plain_date(day: date) -> date:
    """Drop the time from a datetime, which passes for a date, so that the hour cannot change the board."""
    require(day, date, "day")
    return date(day.year, day.month, day.day)


def recipe_title(recipe: Recipe) -> Message:
    if recipe.day:
        return daily_title(recipe.day.isoformat())
    if recipe.first_click is FirstClick.SAFE:
        return message("Tournament game")
    return message("Classic game") if recipe.classic else message("Game #{name}", name=_name(recipe))


def daily_title(day: str) -> Message:
    return message("Daily {date}", date=day)


def _name(recipe: Recipe) -> str:
    if recipe.first is None:
        return recipe.seed if recipe.grade is Grade.NORMAL else f"{recipe.seed}/{recipe.grade}"
    row, column = divmod(recipe.first, recipe.size.width)
    return f"{recipe.seed}/{row + 1},{column + 1}"
