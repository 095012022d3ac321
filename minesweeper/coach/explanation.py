"""What the coach says, a step at a time, and what it draws on the board while saying it.

Words name a mark by its tag, as in `So <safe>this cell</safe> is safe.` The page draws the mark beside those words,
and lights its cells when they are pointed at.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from ..core.grid import Cell, place
from ..support.messages import Message, listed, message, plural, sentences
from .patterns import Pattern, hardest

NO_WORDS = Message("", {})  # for a step that only adds marks to another
_TAGGED = re.compile(r"<(\w+)>(.*?)</\1>")
_MOST_PLACES = 8  # A step lists this many cells at most. Beyond that, it gives only their number.


class Mark(StrEnum):
    AREA = "area"  # where to look
    CLUE = "clue"  # numbers that the step reads
    OTHER = "other"  # numbers that it sets against those
    PATTERN = "pattern"  # numbers that make a named pattern
    SHARED = "shared"  # covered cells that the numbers draw on
    KNOWN = "known"  # a mine from an earlier step, or a flag that is proved
    UNPROVED = "unproved"  # a flag that the step does not count
    CLEARED = "cleared"  # a covered cell that an earlier step proved safe
    SAFE = "safe"
    MINE = "mine"
    BEST = "best"  # the best guess
    RIVAL = "rival"  # a guess that the best one is set against
    DEAD = "dead"  # a cell that shows the same number whenever it is safe
    UNAVOIDABLE = "unavoidable"  # cells that nothing elsewhere will ever settle
    FAULT = "fault"  # the player's mistake
    SUPPOSED = "supposed"  # a mine of one layout that fits the numbers
    HIT = "hit"  # the mine that ended the game
    PLAYED = "played"  # the move that a replay has reached
    DOUBTFUL = "doubtful"  # a cell of a screenshot that may be misread
    UNSURE = "unsure"  # a finding that rests on a doubtful cell
    UNSEEN = "unseen"  # a cell beyond a side that a screenshot cuts off
    # These four write a figure on the cell.
    NEEDS = "needs"  # what a number still needs
    TIMES = "times"  # how many numbers of one group touch a cell
    ODDS = "odds"  # the chance of a mine, in percent
    WINS = "wins"  # how many layouts a guess wins


@dataclass(frozen=True)
class Step:
    """One or two sentences of an explanation, or up to four about a guess, and the marks that are drawn with them.

    The `key` describes each mark that the sentences do not name. `places` says where each named mark is, for reading
    the step aloud.
    """

    text: Message
    marks: dict[Mark, list[Cell]] = field(default_factory=dict)
    figures: dict[Cell, str] = field(default_factory=dict)
    key: list[Message] = field(default_factory=list)
    places: dict[Mark, Message] = field(default_factory=dict)
    pattern: Pattern | None = None  # Only the first step of a deduction names its pattern.

    @property
    def proved(self) -> list[Cell]:
        """The cells that it concludes to be mines, or safe."""
        return [*self.marks.get(Mark.MINE, ()), *self.marks.get(Mark.SAFE, ())]

    def __str__(self) -> str:
        return _TAGGED.sub(lambda words: f"{words[2]} ({self.places[Mark(words[1])]})", str(self.text))


Explanation: TypeAlias = list[Step]


def marked(
    text: Message,
    width: int,
    marks: Mapping[Mark, Collection[Cell]],
    figures: Mapping[Cell, str] | None = None,
    key: Mapping[Mark, Message] | None = None,
) -> Step:
    """Make a step. Marks with no cells are left out, and the key keeps only the marks that the text does not name."""
    drawn = {mark: sorted(cells) for mark, cells in marks.items() if cells}
    named = {Mark(tag) for tag, _ in _TAGGED.findall(str(text))}
    unnamed = [(key or {})[mark] for mark in drawn if mark not in named]
    places = {mark: _places(cells, width) for mark, cells in drawn.items() if mark in named}
    return Step(text, drawn, dict(figures or {}), unnamed, places)


def joined(first: Step, then: Step) -> Step:
    """One step with the words and the marks of both."""
    marks = {mark: sorted({*first.marks.get(mark, ()), *then.marks.get(mark, ())}) for mark in first.marks | then.marks}
    key = [*first.key, *(entry for entry in then.key if entry not in first.key)]
    text = first.text if then.text is NO_WORDS else sentences(first.text, then.text)
    return Step(text, marks, first.figures | then.figures, key, then.places | first.places)


def _places(cells: list[Cell], width: int) -> Message:
    if len(cells) > _MOST_PLACES:
        return plural("{count} cell", "{count} cells", count=len(cells))
    return listed(place(cell, width) for cell in cells)


def look_around(text: Message, width: int, area: Collection[Cell], middle: Cell) -> Step:
    around = message("around {place}", place=place(middle, width))
    return Step(text, {Mark.AREA: sorted(area)}, places={Mark.AREA: around})


def pattern_of(argument: Explanation) -> Pattern:
    """The hardest pattern in an argument. One that needs a search of all layouts has none, and counts as a chain."""
    return hardest([step.pattern for step in argument if step.pattern] or [Pattern.CHAIN])
