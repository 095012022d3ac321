"""What a player's solved puzzles say: how cleanly each went, and which difficulty to try next."""

from collections.abc import Iterable
from typing import Literal

from ..generator.puzzle_search import DIFFICULTIES
from ..records.training import PuzzleSolved

Cleanness = Literal["clean", "slips", "hints"]
_ROUGH = 3  # With this many slips and hints together, a puzzle was too hard.


def cleanness(solved: PuzzleSolved) -> Cleanness:
    return "hints" if solved["hints"] else "slips" if solved["slips"] else "clean"


def suggested_difficulty(solves: Iterable[PuzzleSolved]) -> int:
    """Go through the solved puzzles in order. An easy one that went well, or a hard one that did not, says nothing."""
    level = 1
    for solved in solves:
        difficulty, faults = solved["difficulty"], solved["slips"] + solved["hints"]
        if faults < _ROUGH:
            level = max(level, difficulty + (not faults))
        elif difficulty <= level:
            level -= 1
        level = min(max(level, 1), max(DIFFICULTIES))
    return level
