"""Reads MBF, which holds the width, the height, the mine count in two bytes, and then each mine's column and row."""

import re

from ...core.board import Board
from ...core.grid import MAX_SIDE, check_outside_sides, place
from ...support.errors import BoardTextError
from ...support.messages import Message, message
from ..text.lines import is_prose

_HEAD = 4


def _count(data: bytes) -> int:
    return int.from_bytes(data[2:_HEAD])


def _length(data: bytes) -> int:
    return _HEAD + 2 * _count(data)


def is_whole(data: bytes) -> bool:
    return len(data) == _length(data) and 0 not in data[:2]


def has_head(data: bytes) -> bool:
    """Say whether the data begins as a layout would, with its first mines on the board."""
    if len(data) < _HEAD or not 0 < _count(data) <= data[0] * data[1]:
        return False
    mines = data[_HEAD : _length(data)]
    return max(mines[::2], default=0) < data[0] and max(mines[1::2], default=0) < data[1]


def wrong_length(data: bytes) -> Message | None:
    if not has_head(data) or max(data[:2]) > MAX_SIDE:
        return None
    return message(
        "That looks like an MBF layout, but it has {found:,} bytes where its mine count needs {wanted:,}.",
        found=len(data),
        wanted=_length(data),
    )


def read(data: bytes) -> Board:
    width, height = data[:2]
    check_outside_sides(width, height)
    mines = set()
    for column, row in zip(data[_HEAD::2], data[_HEAD + 1 :: 2], strict=True):
        if column >= width or row >= height:
            raise BoardTextError(
                message(
                    "The MBF layout has a mine at row {row}, column {column}, outside its board.",
                    row=row + 1,
                    column=column + 1,
                )
            )
        if (cell := row * width + column) in mines:
            raise BoardTextError(message("The MBF layout has two mines at {place}.", place=place(cell, width)))
        mines.add(cell)
    return Board(width, height, frozenset(mines))


def read_hexadecimal(text: str) -> Board | None:
    """Read MBF that is written in hexadecimal, or return `None` if the text is something else."""
    lines = [re.sub(r"\b0x|[,;:>\[\]\"'`]", " ", line) for line in text.split("\n")]
    words = " ".join(line for line in lines if re.fullmatch(r"[0-9a-f\s]*", line) or not is_prose(line)).split()
    digits = "".join(words)
    # Short words are whole bytes. A long one may have been wrapped anywhere.
    if not re.fullmatch("[0-9a-f]{8,}", digits) or any(len(word) in (1, 3) for word in words[:-1]):
        return None
    data = bytes.fromhex(digits[: len(digits) // 2 * 2])
    # Rows of digits and flags are hexadecimal too.
    is_surely_hex = re.search("[9a-e]", digits) or (
        set(map(len, words)) == {2} and any(word[0] == "0" for word in words)
    )
    if len(digits) % 2 == 0 and is_whole(data) and (is_surely_hex or has_head(data)):
        return read(data)
    if is_surely_hex and (fault := wrong_length(data)):
        raise BoardTextError(fault)
    return None
