"""Finds what a board needs, which is the weakest logic that clears it from its start."""

from dataclasses import dataclass
from enum import StrEnum

from ..core.board import Board
from ..core.position import Position
from ..support.checks import require, require_number
from ..support.errors import TooHardError
from .bitboard import Steps, layout
from .odds import WORK_LIMIT, odds


class Needs(StrEnum):
    ONE_NUMBER = "one-number"
    TWO_NUMBERS = "two-numbers"
    CHAINS = "chains"
    SEARCH = "search"
    GUESS = "guess"
    UNKNOWN = "unknown"  # The board needs more than chains, and the search passed its work limit.


@dataclass(frozen=True)
class Assessment:
    """What a board needs. Its steps are counted until it is cleared, or until chains prove nothing."""

    needs: Needs
    pair_steps: int
    chain_steps: int


def assess(board: Board, work_limit: int = WORK_LIMIT) -> Assessment | None:
    """Find what a board needs, or return `None` if it has no start.

    `work_limit` is passed to `odds` for each position that has to be searched.

    >>> assess(Board(5, 3, frozenset({1, 3}), start=12))
    Assessment(needs=<Needs.TWO_NUMBERS: 'two-numbers'>, pair_steps=1, chain_steps=0)
    """
    require(board, Board, "board")
    require_number(work_limit, "work_limit")
    if board.start is None:
        return None
    bits = layout(board.width, board.height)
    steps = bits.count_steps(bits.mask(board.mines), bits.mask([board.start]))
    if steps.safe:
        needs = _by_search(board, steps, work_limit)
    else:
        needs = Needs.CHAINS if steps.chains else Needs.TWO_NUMBERS if steps.pairs else Needs.ONE_NUMBER
    return Assessment(needs, steps.pairs, steps.chains)


def _by_search(board: Board, stuck: Steps, work_limit: int) -> Needs:
    bits = layout(board.width, board.height)
    clear, safe, mines = bits.everywhere ^ bits.mask(board.mines), stuck.safe, stuck.mines
    while safe:
        opened = bits.cells(clear ^ safe)
        numbers = tuple(number if cell in opened else None for cell, number in enumerate(board.numbers))
        try:
            chances = odds(Position(board.width, board.height, len(board.mines), numbers), work_limit)
        except TooHardError:
            return Needs.UNKNOWN
        proved = bits.mask(cell for cell, layouts in chances.mined.items() if not layouts)
        if not proved:
            return Needs.GUESS
        safe, mines = bits.three_rules(clear, safe ^ proved, mines)
    return Needs.SEARCH
