"""A chat bot's board: emoji, of which those between `||` bars are covered."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..errors import BoardTextError
from ..game import Game
from ..messages import message, quoted
from .contents import Contents
from .symbols import check_shape, layout_of

_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SYMBOLS = {
    **{f":{name}:": str(number) for number, name in enumerate(_NAMES)},
    **{f"{number}\u20e3": str(number) for number in range(9)},
    **dict.fromkeys((":bomb:", ":boom:", ":collision:", "\U0001f4a3", "\U0001f4a5"), "*"),
    **dict.fromkeys((":white_large_square:", ":blue_square:", "\u2b1c", "\U0001f7e6"), "0"),
}
_EMOJI = "|".join(_SYMBOLS)
_CELL = re.compile(rf'\|\| ?([^|]{{1,40}}?) ?\|\||({_EMOJI}|:\w{{1,40}}:|[^\s,;">])')


class _Cell(NamedTuple):
    emoji: str
    is_open: bool


def read(text: str) -> Contents | None:
    """None for any other text."""
    if not re.search(_EMOJI, text):
        return None
    lines = [[_Cell(hidden or shown, not hidden) for hidden, shown in _CELL.findall(line)] for line in text.split("\n")]
    lines = [line for line in lines if line]
    sure = [line for line in lines if _is_row(line)]
    if not sure:
        return None
    width = len(sure[len(sure) // 2])
    found = [
        index for index, line in enumerate(lines) if _is_row(line) or (len(line) == width and _share_known(line) >= 0.5)
    ]
    return _contents(lines[found[0] : found[-1] + 1])


def _share_known(line: list[_Cell]) -> float:
    return sum(cell.emoji in _SYMBOLS or not cell.is_open for cell in line) / len(line)


def _is_row(line: list[_Cell]) -> bool:
    """A title may hold bombs too."""
    has_cell = any(not cell.is_open or _SYMBOLS.get(cell.emoji, "*") != "*" for cell in line)
    return has_cell and _share_known(line) > 0.5


def _contents(lines: list[list[_Cell]]) -> Contents:
    for row, line in enumerate(lines, 1):
        for column, cell in enumerate(line, 1):
            if cell.emoji not in _SYMBOLS:
                raise BoardTextError(
                    message(
                        "Row {row}, column {column} holds {symbol}, which is neither a number nor a bomb.",
                        row=row,
                        column=column,
                        symbol=quoted(cell.emoji),
                    )
                )
    rows = ["".join(_SYMBOLS[cell.emoji] for cell in line) for line in lines]
    check_shape(rows)
    board = layout_of(rows)
    cells = [cell for line in lines for cell in line]
    opened = {index for index, cell in enumerate(cells) if cell.is_open} - board.mines
    if not opened or len(opened) + len(board.mines) == len(cells):
        return Contents(board=board)
    start = min(opened, key=lambda cell: (board.numbers[cell], cell))
    if opened <= set(board.spread(start)):
        board = replace(board, start=start)
    return Contents(board, Game(board, opened=opened).position())
