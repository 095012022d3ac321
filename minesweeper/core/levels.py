"""The levels, and the limits on a custom size."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ..support.checks import whole
from ..support.errors import SizeError
from ..support.messages import Message, message, plural, quoted
from .grid import Cell

MIN_SIDE = 5
MAX_WIDTH = 50
MAX_HEIGHT = 30
START_AREA = 9  # The first cell and its neighbours hold no mine.
# With more mines than this, boards that the solver clears become too rare to wait for. Never change it: a link to a
# denser size means a classic board, so this figure decides which board a released link names.
NO_GUESS_PERCENT = 22


@dataclass(frozen=True, slots=True)
class Size:
    """A playable width, height and mine count. Anything else raises `SizeError`."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        for name in ("width", "height", "mines"):
            object.__setattr__(self, name, whole(getattr(self, name), name))
        if not MIN_SIDE <= self.width <= MAX_WIDTH:
            raise SizeError(
                message(
                    "The width must be {least} to {most}, not {width}.",
                    least=MIN_SIDE,
                    most=MAX_WIDTH,
                    width=self.width,
                )
            )
        if not MIN_SIDE <= self.height <= MAX_HEIGHT:
            raise SizeError(
                message(
                    "The height must be {least} to {most}, not {height}.",
                    least=MIN_SIDE,
                    most=MAX_HEIGHT,
                    height=self.height,
                )
            )
        if not 1 <= self.mines <= self.max_mines:
            raise SizeError(
                message(
                    "A board of {width}×{height} holds 1 to {most} mines, not {mines}.",
                    width=self.width,
                    height=self.height,
                    most=self.max_mines,
                    mines=self.mines,
                )
            )

    @property
    def max_mines(self) -> int:
        return self.width * self.height - START_AREA

    @property
    def max_no_guess_mines(self) -> int:
        return self.width * self.height * NO_GUESS_PERCENT // 100

    @property
    def allows_no_guess(self) -> bool:
        return self.mines <= self.max_no_guess_mines

    @property
    def slug(self) -> str:
        """The size as a link writes it: `expert` or `20x12x40`."""
        return _LEVEL_NAMES.get(self) or f"{self.width}x{self.height}x{self.mines}"

    @property
    def title(self) -> str:
        return str(size_title(self))

    def cell(self, row: int, column: int) -> Cell:
        """Return the cell at a row and column, both counted from 1."""
        row, column = whole(row, "row"), whole(column, "column")
        if not (1 <= row <= self.height and 1 <= column <= self.width):
            raise SizeError(
                message(
                    "Row {row}, column {column} is outside a board of {height} rows and {width} columns.",
                    row=row,
                    column=column,
                    height=self.height,
                    width=self.width,
                )
            )
        return (row - 1) * self.width + column - 1


LEVELS = {
    "beginner": Size(9, 9, 10),
    "intermediate": Size(16, 16, 40),
    "expert": Size(30, 16, 99),
    "huge": Size(30, 30, 186),
}
_LEVEL_NAMES = {size: name for name, size in LEVELS.items()}
_LEVEL_TITLES = {
    "beginner": message("Beginner"),
    "intermediate": message("Intermediate"),
    "expert": message("Expert"),
    "huge": message("Huge"),
}


def size_title(size: Size) -> Message:
    return _LEVEL_TITLES.get(size.slug) or layout_title(size.width, size.height, size.mines)


def layout_title(width: int, height: int, mines: int) -> Message:
    return plural(
        "{width}×{height}, {count} mine", "{width}×{height}, {count} mines", count=mines, width=width, height=height
    )


def parse_size(text: str) -> Size:
    """Read a level's name or `WIDTHxHEIGHTxMINES`.

    >>> parse_size(" 30X16x99").slug
    'expert'
    """
    slug = "".join(text.split()).lower()
    if slug in LEVELS:
        return LEVELS[slug]
    if match := re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})[x×]([0-9]{1,9})", slug):
        return Size(*map(int, match.groups()))
    raise SizeError(
        message(
            "{text} is not a level. Use {levels} or a size like 20x12x40.", text=quoted(text), levels=", ".join(LEVELS)
        )
    )


@lru_cache(maxsize=256)
def is_slug(text: str) -> bool:
    """Say whether this is a playable size, spelled exactly as a link writes it."""
    try:
        return parse_size(text).slug == text
    except SizeError:
        return False


def parse_cell(text: str, size: Size) -> Cell:
    """Read `ROW,COLUMN`, both counted from 1."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)
    if not match:
        raise SizeError(message("{text} is not a cell. Give its row and column, like 5,7.", text=quoted(text)))
    return size.cell(int(match[1]), int(match[2]))
