"""Writes boards as text for a terminal, and as JSON for programs."""

import os
import sys
from collections.abc import Iterable

from ..core.board import Board
from ..core.drawing import heading
from ..solver.assess import Assessment, Needs
from ..support.progress_bar import Verbatim

_COLOURS = {"*": "1;31", "S": "1;7;32", "1": "94", "2": "32", "3": "35", ".": "2", "#": "1", "F": "1;31"}


def grid_text(rows: Iterable[str]) -> Verbatim:
    """Write rows with a space between the cells. They are coloured only on a terminal."""
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"

    def paint(symbol: str) -> str:
        return f"\x1b[{_COLOURS.get(symbol, '36')}m{symbol}\x1b[0m" if colour else symbol

    return Verbatim("\n".join(" ".join(map(paint, row)) for row in rows))


def board_json(name: str | None, board: Board, found: Assessment | None) -> dict[str, object]:
    return {
        "name": name,
        "width": board.width,
        "height": board.height,
        "mines": len(board.mines),
        "rows": board.rows(),
        "bbbv": board.bbbv,
        "openings": board.openings,
        "no_guess": found and found.needs in (Needs.ONE_NUMBER, Needs.TWO_NUMBERS),
        "needs": found and found.needs,
        "pair_steps": found and found.pair_steps,
        "chain_steps": found and found.chain_steps,
    }


def summary(board: Board) -> str:
    size = heading(board.width, board.height, len(board.mines))
    return f"{size}, 3BV {board.bbbv}, {counted(board.openings, 'opening')}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
