"""Interprets the symbols that programs and people use differently. The grid must leave each only one meaning."""

import re
from contextlib import suppress

from ...core.drawing import rows_of
from ...core.grid import neighbours
from ...support.errors import BoardTextError
from ...support.messages import message, quoted
from .lines import is_rule
from .symbols import BLANKS, COVERED, MINES, UNOPENED, ZEROS, layout_of, unknown_symbol

# This turns Metasweeper's lost game into the position before the last move. In it, # is a wrong flag, x is the mine
# that was hit, and @ is a mine that is shown.
BEFORE_THE_LOSS = str.maketrans("#x@💥💣", "fuuuu")


def plain_rows(rows: list[str]) -> list[str]:
    """Rewrite the rows so that each zero is 0 or a dot, and each mine in a position is a flag."""
    width, symbols = len(rows[0]), "".join(rows)
    used = set(symbols)
    if finished := _as_finished(symbols, width):
        return finished
    if ("u" in used and used & set("x@")) or (used >= set("⬜💥") and used & set("0💣🚩❌")):
        symbols = symbols.translate(BEFORE_THE_LOSS).replace("⬜", "u")
    elif "@" in used:
        row, column = divmod(symbols.index("@"), width)
        raise BoardTextError(unknown_symbol(row + 1, column + 1, "@"))
    has_number = bool(re.search("[1-8]", symbols))
    if "h" in used or (has_number and used & set(COVERED)):
        symbols = symbols.replace("m", "f")
    # Simon Tatham's Mines copies a game with these symbols.
    if has_number and "?" in used and used <= set("?-*!12345678"):
        return rows_of(_with_zeros(symbols, width).replace("*", "f"), width)
    return rows_of(_with_zeros(symbols, width), width)


def check_dots(rows: list[str]) -> None:
    """Refuse dots that could be covered cells, as some people write them so.

    If no other symbol is covered, the dots are taken for zeros only when that makes a finished board.
    """
    symbols = "".join(rows)
    if "." in symbols and set(symbols).isdisjoint(COVERED + MINES + "s"):
        counts = _counts_around(symbols, len(rows[0]), UNOPENED)
        if any(each not in UNOPENED and each.replace(".", "0") != str(counts[at]) for at, each in enumerate(symbols)):
            raise _two_readings(symbols, len(rows[0]), ".")


def row_or_line(row: int) -> BoardTextError:
    return BoardTextError(
        message("Row {row} could be covered cells or a line. Write it as the others, or take it out.", row=row)
    )


def _as_finished(symbols: str, width: int) -> list[str] | None:
    """Return the rows as a layout, if they have one kind of blank and reading it as zero makes every number fit."""
    used = set(symbols)
    blank, *others = sorted(used & set(COVERED + ZEROS)) or ["0"]
    if blank in BLANKS and not others and used & set(MINES + "!") and re.search("[1-8]", symbols):
        rows = rows_of(symbols.replace(blank, "0").replace("!", "*"), width)
        is_layout = False
        with suppress(BoardTextError):
            is_layout = UNOPENED.isdisjoint("".join(rows)) and bool(layout_of(rows))
        if is_layout and used & set("m!@"):  # These may be flags, beside covered cells.
            raise _two_readings(symbols, width, blank)
        return rows if is_layout else None
    return None


def _with_zeros(symbols: str, width: int) -> str:
    """Where two symbols could mean a covered cell, read the blank one as zero if it can be.

    It can be zero if it touches no covered cell, and no number needs it to hold a mine.
    """
    kinds = set(symbols) & set(COVERED)
    blanks = sorted(kinds & set(BLANKS))
    if len(kinds) < 2 or not blanks:
        return symbols
    zeros = [blank for blank in blanks if _can_be_zero(blank, symbols, width)]
    has_zero = not set(symbols).isdisjoint(ZEROS)
    if len(zeros) == 1 and not has_zero:
        return symbols.replace(zeros[0], "0")
    for number, row in enumerate(rows := rows_of(symbols, width), 1):
        if is_rule(row) and row[0] in "-_" and all(row[0] not in other or other == row for other in rows):
            raise row_or_line(number)
    if zeros or not has_zero:
        raise _two_readings(symbols, width, (zeros or blanks)[0])
    return symbols


def _can_be_zero(blank: str, symbols: str, width: int) -> bool:
    unopened = UNOPENED - {blank}
    touched, room = _counts_around(symbols, width, unopened), _counts_around(symbols, width, unopened | {"*"})
    return not any(
        touched[cell] if symbol == blank else symbol.isdigit() and int(symbol) > room[cell]
        for cell, symbol in enumerate(symbols)
    )


def _counts_around(symbols: str, width: int, counted: frozenset[str]) -> list[int]:
    return [sum(symbols[near] in counted for near in cells) for cells in neighbours(width, len(symbols) // width)]


def _two_readings(symbols: str, width: int, symbol: str) -> BoardTextError:
    return BoardTextError(
        message(
            "The {symbol} in row {row} could be a zero or a covered cell. Write a zero as 0, and a covered cell as #.",
            symbol=quoted(symbol),
            row=symbols.index(symbol) // width + 1,
        )
    )
