"""What the coach says, and what it draws on the board while saying it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..grid import Cell
from ..messages import Message, sentences
from ..probability import Odds


class Mark(StrEnum):
    AREA = "area"  # where to look
    CLUE = "clue"  # a number that the sentence reads
    WITNESS = "witness"  # a number that supports it
    SHARED = "shared"  # covered, and touched by both numbers
    KNOWN = "known"  # a mine proved before
    CLEARED = "cleared"  # a covered cell proved safe before
    SAFE = "safe"
    MINE = "mine"
    BEST = "best"  # the safest guess
    FAULT = "fault"  # the player's mistake
    PLAYED = "played"  # the move that a replay has reached


@dataclass(frozen=True)
class Explanation:
    """`text` goes with the marks; `spoken` stands alone, naming cells by row and column.

    `turned` stands for `text` on a board shown a quarter turn clockwise, where that changes the words.
    """

    text: Message
    spoken: Message
    marks: dict[Cell, Mark] = field(default_factory=dict)
    percents: dict[Cell, str] = field(default_factory=dict)
    turned: Message | None = None

    def after(self, text: Message, spoken: Message | None = None) -> "Explanation":
        return replace(
            self,
            text=sentences(text, self.text),
            spoken=sentences(spoken or text, self.spoken),
            turned=self.turned and sentences(text, self.turned),
        )

    def marking(self, cells: Iterable[Cell], mark: Mark) -> "Explanation":
        return replace(self, marks=self.marks | dict.fromkeys(cells, mark))


def plain(text: Message) -> Explanation:
    return Explanation(text, text)


def percent(odds: Odds, cell: Cell) -> str:
    """A chance in whole percent that never rounds a risk away, or up to a certainty."""
    if 0 < odds.mined[cell] * 100 < odds.layouts:
        return "<1"
    if 0 < (odds.layouts - odds.mined[cell]) * 100 < odds.layouts:
        return ">99"
    return str(round(odds.chance(cell) * 100))
