"""Reading a board from text, as people paste or save it."""

import codecs
import re

from .board import Board
from .checks import require
from .errors import BoardTextError
from .grid import MAX_SIDE, place
from .messages import Message, message, quoted

MAX_BYTES = 200_000

_MINES = "*xm"
_SYMBOLS = frozenset(_MINES + "s.012345678")
_SEPARATORS = re.compile(r"[\s,;|\"\u200b\ufeff]")


def parse_board(text: str | bytes) -> Board:
    """Read rows of `*` (mine), `S` (start), `.` or `0` (zero) and digits.

    A board with no digit from 1 to 8 gives only its mines. Otherwise every number must be right.

    >>> parse_board("My board\\n* 1 0\\n1 1 0\\n0 0 s").rows()
    ['*1.', '11.', '..S']
    """
    require(text, (str, bytes), "text")
    if len(text) > MAX_BYTES:
        raise BoardTextError(message("That is too long for a board: the limit is {most:,} bytes.", most=MAX_BYTES))
    rows = _find_rows(_decode(text) if isinstance(text, bytes) else text)
    _check_shape(rows)
    width, symbols = len(rows[0]), "".join(rows)
    starts = [cell for cell, symbol in enumerate(symbols) if symbol == "s"]
    if len(starts) > 1:
        raise BoardTextError(message("There is a second start at {place}.", place=place(starts[1], width)))
    mines = frozenset(cell for cell, symbol in enumerate(symbols) if symbol in _MINES)
    board = Board(width, len(rows), mines, starts[0] if starts else None)
    if re.search("[1-8]", symbols):
        _check_numbers(board, symbols)
    return board


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Rows are ASCII, so a title in an old code page does no harm.
    return data.decode("utf-8", "replace")


def _find_rows(text: str) -> list[str]:
    """The lines from the first row to the last, without titles, fences or notes around them."""
    # Word processors turn three dots into one character.
    lines = [line.lower().replace("…", "...") for line in text.splitlines()]
    lines = [line for line in lines if _SEPARATORS.sub("", line)]
    rows = [_SEPARATORS.sub("", line) for line in lines]
    clean = [row for row in rows if _SYMBOLS.issuperset(row)]
    width = len(clean[len(clean) // 2]) if clean else 0

    found = [index for index, row in enumerate(rows) if _is_row(lines[index], row, width)]
    if not found:
        raise BoardTextError(message("No board found. Expected rows of * (mine), S (start), . (zero) and digits."))
    span = slice(found[0], found[-1] + 1)
    _check_no_empty_cells(lines[span])
    return rows[span]


def _is_row(line: str, row: str, width: int) -> bool:
    """A faulty row must count as a row, to be named, rather than be dropped as a title."""
    if any(len(set(word) - _SYMBOLS) > 1 for word in re.findall("[a-z]{3,}", line)):
        return False
    share = sum(symbol in _SYMBOLS for symbol in row) / len(row)
    if len(row) == width:
        return share >= 0.5 or "*" in row
    is_size_or_date = re.fullmatch(r"\W*([0-9]+[x×][0-9]+([x×:/][0-9]+)?|[0-9]{4}-[0-9-]+)", row)
    return share >= 0.75 and not is_size_or_date and not re.fullmatch("#[0-9a-z]+", row)


def _check_no_empty_cells(lines: list[str]) -> None:
    """From a spreadsheet, an empty cell would silently move those after it to the left."""
    table = [[bool(field.strip(' "\ufeff')) for field in re.split("[\t,;]", line)] for line in lines]
    if min(map(len, table)) == 1:
        return
    used = {index for fields in table for index, filled in enumerate(fields) if filled}
    for row, fields in enumerate(table, 1):
        for index, filled in enumerate(fields):
            if not filled and index in used:
                column = index - min(used) + 1
                raise BoardTextError(
                    message("Row {row}, column {column} is empty. Write a zero as . or 0.", row=row, column=column)
                )


def _check_shape(rows: list[str]) -> None:
    lengths = [len(row) for row in rows]
    if len(rows) > MAX_SIDE or max(lengths) > MAX_SIDE:
        raise BoardTextError(message("A board may have at most {most} rows and {most} columns.", most=MAX_SIDE))
    width = max(lengths, key=lengths.count)
    for number, row in enumerate(rows, 1):
        for column, symbol in enumerate(row, 1):
            if symbol not in _SYMBOLS:
                raise BoardTextError(
                    message(
                        "Row {row}, column {column} holds {symbol}. Use *, S, . or a digit up to 8.",
                        row=number,
                        column=column,
                        symbol=quoted(symbol),
                    )
                )
        if len(row) != width:
            raise BoardTextError(_uneven_row(number, len(row), width))


def _uneven_row(row: int, cells: int, width: int) -> Message:
    if cells < width:
        return message(
            "Row {row} has {cells} cells where the others have {width}: column {column} is missing.",
            row=row,
            cells=cells,
            width=width,
            column=cells + 1,
        )
    return message(
        "Row {row} has {cells} cells where the others have {width}: column {column} is extra.",
        row=row,
        cells=cells,
        width=width,
        column=width + 1,
    )


def _check_numbers(board: Board, symbols: str) -> None:
    for cell, symbol in enumerate(symbols):
        if symbol not in _MINES + "s" and int(symbol.replace(".", "0")) != board.numbers[cell]:
            raise BoardTextError(
                message(
                    "Row {row}, column {column} shows {symbol}, but the mines around it make it {number}.",
                    row=cell // board.width + 1,
                    column=cell % board.width + 1,
                    symbol=quoted(symbol),
                    number=board.numbers[cell],
                )
            )
