"""A position: the part of a game that a player can see, and may reason from."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, NoReturn

from ..support.checks import items, require_number, whole, whole_set
from ..support.errors import MinesweeperError, SizeError
from ..support.messages import message
from .drawing import Drawn, heading, rows_of
from .grid import Cell, check_sides

_NUMBERS = {number: number for number in (None, *range(9))}
DIGITS = {str(number): number for number in range(9)}


class FirstClick(StrEnum):
    """What a board promises about the first cell that is opened."""

    OPENING = "opening"  # It and its neighbours hold no mine.
    SAFE = "safe"  # It holds no mine.

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise MinesweeperError(f"{value!r:.40} is not a rule for the first click. Use {' or '.join(cls)}.")


@dataclass(frozen=True)
class Position(Drawn):
    """What a player sees: each open cell's number (`None` where covered) and the total of mines, if that is known.

    `flags` are the player's claims. They prove nothing, and positions that differ only in them are equal.
    `first_click` matters only while no cell is open.
    """

    width: int
    height: int
    mine_count: int | None
    numbers: tuple[int | None, ...]
    flags: frozenset[Cell] = field(default=frozenset(), compare=False)
    first_click: FirstClick = field(default=FirstClick.OPENING, compare=False, repr=False)

    def __post_init__(self) -> None:
        width, height = whole(self.width, "width"), whole(self.height, "height")
        mines = None if self.mine_count is None else whole(self.mine_count, "mine_count")
        numbers = tuple(items(self.numbers, "numbers"))
        check_sides(width, height)
        if len(numbers) != width * height:
            raise SizeError(f"A {width}×{height} position needs {width * height} numbers, not {len(numbers)}.")
        if mines is not None and not 0 <= mines <= len(numbers):
            raise SizeError(f"A {width}×{height} position holds 0 to {len(numbers)} mines, not {mines}.")
        try:
            numbers = tuple(map(_NUMBERS.__getitem__, numbers))
        except (KeyError, TypeError):
            cell, number = next((cell, each) for cell, each in enumerate(numbers) if each not in list(_NUMBERS))
            require_number(number, f"numbers[{cell}]")
            raise SizeError(f"`numbers[{cell}]` must be 0 to 8, or None if covered, not {number}.") from None
        flags = whole_set(self.flags, "flags")
        if outside := [cell for cell in flags if not 0 <= cell < len(numbers)]:
            raise SizeError(f"The flag on cell {min(outside)} lies outside the board.")
        # A program that tries out moves may open a flagged cell with `dataclasses.replace`. Its flag then goes.
        flags = frozenset(cell for cell in flags if numbers[cell] is None)
        rule = FirstClick(self.first_click)
        vars(self).update(width=width, height=height, mine_count=mines, numbers=numbers, flags=flags, first_click=rule)

    def picture(self) -> str:
        """Return one character for each cell in row order: its digit, `#` if it is covered, or `F` if it is flagged."""
        return "".join(
            "F" if cell in self.flags else "#" if number is None else str(number)
            for cell, number in enumerate(self.numbers)
        )

    def rows(self) -> list[str]:
        picture = self.picture()
        # Zeros are written as dots only beside a `#`. Without one, a reader could take the dots for covered cells.
        return rows_of(picture.replace("0", ".") if "#" in picture else picture, self.width)

    def _drawing(self) -> tuple[str, str, int]:
        return heading(self.width, self.height, self.mine_count), "".join(self.rows()), self.width


class Gaps(NamedTuple):
    """What a screenshot leaves open about its position."""

    doubtful: frozenset[Cell] = frozenset()  # These cells may be misread.
    unseen: frozenset[Cell] = frozenset()  # These covered cells stand for whatever lies beyond a side that is cut off.


NO_GAPS = Gaps()


def position_from(picture: str, width: int, mine_count: int | None) -> Position:
    """Make a position from a picture that a player gives. This is the opposite of `Position.picture`."""
    if mine_count is not None and not 0 <= mine_count <= len(picture):
        raise SizeError(
            message("This board holds 0 to {most} mines, not {mines}.", most=len(picture), mines=mine_count)
        )
    flags = frozenset(cell for cell, symbol in enumerate(picture) if symbol == "F")
    return Position(width, len(picture) // width, mine_count, tuple(map(DIGITS.get, picture)), flags)
