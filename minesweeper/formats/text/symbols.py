"""Turns rows of symbols into a layout or a position."""

import re

from ...core.board import Board
from ...core.grid import Cell, check_outside_sides, place
from ...core.position import Position, position_from
from ...support.errors import BoardTextError
from ...support.messages import Message, message, quoted, sentences
from ..contents import Contents

BLANKS = "-_⬜⬛🟥🟧🟨🟩🟦🟪🟫◻◼■□"  # Each of these is either a covered cell or a zero. `meanings.py` decides which.
MINES, START, COVERED, FLAGS, ZEROS = "*xm@💣💥", "s", "#?hu❓" + BLANKS, "f!🚩❌", ".0"
EMPTY = "\0"  # This stands for an empty cell of a table.
UNOPENED = frozenset(COVERED + FLAGS)
SYMBOLS = frozenset(MINES + START + ZEROS + "12345678") | UNOPENED
_TO_PICTURE = str.maketrans(COVERED + FLAGS + ".", "#" * len(COVERED) + "F" * len(FLAGS) + "0")


def contents_of(rows: list[str], mine_count: int | None) -> Contents:
    """Read rows that have passed `check_shape`."""
    width, symbols = len(rows[0]), "".join(rows)
    unopened = [cell for cell, symbol in enumerate(symbols) if symbol in UNOPENED]
    laid = [cell for cell, symbol in enumerate(symbols) if symbol in MINES + START]
    if unopened and laid:
        raise BoardTextError(_mixed(symbols, width, *sorted((unopened, laid), key=len)))
    if laid:
        return Contents(board=layout_of(rows))
    return Contents(layout_of(rows) if set(symbols) <= set(ZEROS) else None, position_of(rows, mine_count))


def position_of(rows: list[str], mine_count: int | None) -> Position:
    return position_from("".join(rows).translate(_TO_PICTURE), len(rows[0]), mine_count)


def layout_of(rows: list[str]) -> Board:
    """With no digit from 1 to 8, the rows give only the mines. Otherwise every number must be right."""
    width, symbols = len(rows[0]), "".join(rows)
    starts = [cell for cell, symbol in enumerate(symbols) if symbol == START]
    if len(starts) > 1:
        raise BoardTextError(message("There is a second start at {place}.", place=place(starts[1], width)))
    mines = frozenset(cell for cell, symbol in enumerate(symbols) if symbol in MINES)
    board = Board(width, len(rows), mines, starts[0] if starts else None)
    if re.search("[1-8]", symbols):
        check_numbers(board, symbols)
    return board


def check_shape(rows: list[str]) -> None:
    lengths = [len(row) for row in rows]
    check_outside_sides(max(lengths, default=0), len(rows))
    width = max(lengths, key=lengths.count)
    for number, row in enumerate(rows, 1):
        for column, symbol in enumerate(row, 1):
            if symbol not in SYMBOLS:
                raise BoardTextError(unknown_symbol(number, column, symbol))
        if len(row) != width:
            raise BoardTextError(_uneven_row(number, len(row), width))


def unknown_symbol(row: int, column: int, symbol: str) -> Message:
    if symbol == EMPTY:
        return message("Row {row}, column {column} is empty. Write a zero as . or 0.", row=row, column=column)
    return message(
        "Row {row}, column {column} holds {symbol}. "
        "Use digits up to 8, with # (covered) and F (flag) for a position, or * (mine) and S (start) for a layout.",
        row=row,
        column=column,
        symbol=quoted(symbol),
    )


def _mixed(symbols: str, width: int, fewer: list[Cell], more: list[Cell]) -> Message:
    return message(
        "Row {row}, column {column} holds {symbol}, but {place} holds {other}. "
        "Give either a position, with covered cells (#), or a layout, with every mine (*).",
        row=fewer[0] // width + 1,
        column=fewer[0] % width + 1,
        symbol=quoted(symbols[fewer[0]]),
        place=place(more[0], width),
        other=quoted(symbols[more[0]]),
    )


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


def check_numbers(board: Board, symbols: str) -> None:
    for cell, symbol in enumerate(symbols):
        if symbol in ZEROS + "12345678" and int(symbol.replace(".", "0")) != board.numbers[cell]:
            fault = message(
                "Row {row}, column {column} shows {symbol}, but the mines around it make it {number}.",
                row=cell // board.width + 1,
                column=cell % board.width + 1,
                symbol=quoted(symbol),
                number=board.numbers[cell],
            )
            advice = message("An x is a mine: write a covered cell as #.") if "x" in symbols else None
            raise BoardTextError(sentences(fault, advice))
