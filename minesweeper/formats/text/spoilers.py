"""Reads a chat bot's board. Its cells are emoji, and those between `||` bars are covered."""

import re
from dataclasses import replace
from typing import NamedTuple

from ...core.game import Game
from ...support.errors import BoardTextError
from ...support.messages import message, quoted
from ..contents import Contents
from .emoji import EMOJI, NAMED
from .lines import is_prose
from .symbols import check_shape, layout_of

_MEANINGS = {"💣": "*", "💥": "*", "⬜": "0", "🟦": "0"} | {digit: digit for digit in "012345678"}
_SYMBOLS = {
    written: _MEANINGS[symbol]
    for name, symbol in NAMED.items()
    if symbol in _MEANINGS
    for written in (f":{name}:", symbol + "\u20e3" * symbol.isdigit())
}
_CELL = re.compile(rf'\|\| ?([^|]{{1,40}}?) ?\|\||({EMOJI}|:\w{{1,40}}:|[^\s,;">])')


class _Cell(NamedTuple):
    emoji: str
    is_open: bool

    @property
    def symbol(self) -> str | None:
        """The symbol of a number or a mine, or `None` for any other emoji."""
        return _SYMBOLS.get(self.emoji)


def read(text: str) -> Contents | None:
    """Return `None` if the text is in another format."""
    if "||" not in text or not re.search(EMOJI, text):
        return None
    lines = [[_Cell(hidden or shown, not hidden) for hidden, shown in _CELL.findall(line)] for line in text.split("\n")]
    lines = [line for line in lines if line]
    sure = [line for line in lines if _is_row(line)]
    if not sure:
        return None
    width = len(sure[len(sure) // 2])
    found = [index for index, line in enumerate(lines) if _is_row(line) or _is_as_wide(line, width)]
    return _contents(lines[found[0] : found[-1] + 1])


def _is_row(line: list[_Cell]) -> bool:
    """Say whether a line is surely a row. Bombs alone are not enough, because a title may hold them too."""
    known = [cell for cell in line if cell.symbol or not cell.is_open]
    return 2 * len(known) > len(line) and any(cell.symbol != "*" or not cell.is_open for cell in known)


def _is_as_wide(line: list[_Cell], width: int) -> bool:
    """Say whether a line was meant as a row. One that is damaged, or has words beside it, must not pass for a title."""
    rest = "".join(cell.emoji for cell in line if cell.is_open and len(cell.emoji) == 1)
    if is_prose(rest):
        return sum(not cell.is_open or cell.symbol not in (None, "*") for cell in line) >= width
    return "|" in rest or not all(cell.is_open for cell in line) or (abs(len(line) - width) < 2 and "`" not in rest)


def _contents(lines: list[list[_Cell]]) -> Contents:
    cells = [cell for line in lines for cell in line]
    symbols = {cell.symbol for cell in cells}
    # Bots choose their own zero. The numbers will show whether it is one.
    has_numbers = bool(symbols - {None, "*"}) and "0" not in symbols
    zero = next((cell.emoji for cell in cells if not cell.symbol and has_numbers), None)
    for row, line in enumerate(lines, 1):
        for column, cell in enumerate(line, 1):
            if not cell.symbol and (cell.emoji != zero or (cell.is_open and re.fullmatch("[!-~]", cell.emoji))):
                raise BoardTextError(
                    message(
                        "Row {row}, column {column} holds {symbol}, which is neither a number nor a bomb.",
                        row=row,
                        column=column,
                        symbol=quoted(cell.emoji),
                    )
                )
    rows = ["".join(cell.symbol or "0" for cell in line) for line in lines]
    check_shape(rows)
    board = layout_of(rows)
    opened = {index for index, cell in enumerate(cells) if cell.is_open} - board.mines
    if not opened or len(opened) + len(board.mines) == len(cells):
        return Contents(board=board)
    start = min(opened, key=lambda cell: (board.numbers[cell], cell))
    if opened <= set(board.spread(start)):
        board = replace(board, start=start)
    return Contents(board, Game(board, opened=opened).position())
