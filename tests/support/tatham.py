"""Boards from Simon Tatham's Mines."""

import re
from hashlib import sha1
from itertools import count

from minesweeper import Board


def _masked(data, key):
    stream = (byte for number in count() for byte in sha1(key + b"%d" % number).digest())
    return bytes(one ^ other for one, other in zip(data, stream, strict=False))


def tatham_board(game_id):
    *figures, digits = re.fullmatch(r"(\d+)x(\d+):(\d+),(\d+),m(\w+)", game_id.strip()).groups()
    width, height, column, row = map(int, figures)
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _masked(second, first)
    second = second[:-1] + bytes([second[-1] & 0xFF << -width * height % 8])
    bits = "".join(f"{byte:08b}" for byte in _masked(first, second) + second)
    return Board(width, height, frozenset(cell for cell, bit in enumerate(bits) if bit == "1"), row * width + column)
