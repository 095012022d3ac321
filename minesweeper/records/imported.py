"""A game from another program's replay. Like a game played here it has a result and a save, but in stores of their own.

The save is that of a set-up board. Only the result holds the names from the file, so no link or share can.
"""

import re
from typing import cast

from ..core.levels import LEVELS, layout_title, size_title
from ..support.messages import Message, message
from .migrations import NUMBER, TEXT, TRUTH, Format, invalid
from .results import FIGURES_SHAPE, GameFigures, check_figures
from .training import GameScores, check_scores

IMPORTED_PREFIX = "file-"  # An imported game's id begins with this.


class ImportedResult(GameFigures, GameScores):
    """`practice` says that the game was no first try, and the outcome `left` that it is unfinished."""

    is_dated: bool  # If not, `ended` is when the file was last changed.
    left: int
    right: int
    chord: int
    path: int
    player: str
    program: str
    file: str


IMPORTED = Format(
    {
        **FIGURES_SHAPE,
        "is_dated": TRUTH,
        **dict.fromkeys(("left", "right", "chord", "path"), NUMBER),
        **dict.fromkeys(("player", "program", "file"), TEXT),
    },
    too_new=message("A result comes from a newer release of the game."),
)
_SIZE = re.compile("([1-9][0-9]{0,2})x([1-9][0-9]{0,2})x([0-9]{1,5})")


def read_imported(record: object) -> ImportedResult:
    result = IMPORTED.migrate(record)
    check_figures(result)
    check_scores(result)
    if level_named(result["level"]) != result["level"]:
        raise invalid("level")
    return cast(ImportedResult, result)


def level_of(width: int, height: int, mines: int) -> str:
    """A replay may be of a size that cannot be played here."""
    names = (name for name, size in LEVELS.items() if (size.width, size.height, size.mines) == (width, height, mines))
    return next(names, f"{width}x{height}x{mines}")


def level_named(text: str) -> str | None:
    if size := _SIZE.fullmatch(text):
        return level_of(*map(int, size.groups()))
    return text if text in LEVELS else None


def level_title(level: str) -> Message:
    return size_title(LEVELS[level]) if level in LEVELS else layout_title(*map(int, level.split("x")))
