"""Reads a game ID or save file of Simon Tatham's Mines.

An ID holds the size, the start, and a bit for each cell. The bits may be masked, to hide them from a player.
"""

import re
from hashlib import sha1
from itertools import count
from urllib.parse import unquote

from ...core.board import Board
from ...core.grid import check_outside_sides
from ...support.errors import BoardTextError
from ...support.messages import message

_SIZE = r"(?<![0-9])([0-9]{1,9}) ?x ?([0-9]{1,9})(?:n[0-9]{1,9})?a?"
_START = r"([0-9]{1,9})[,;\t] ?([0-9]{1,9})[,;\t] ?"
_ID = re.compile(_SIZE + rf" ?:[ \t]*(?:{_START})?([mu]?)([0-9a-f]+)\b")
_SAVED = re.compile(r"(?m)^[ \t]*(game|c?params|desc) *:[0-9]+:(.*)")
_UNLAID = re.compile(_SIZE + r"(#[0-9a-z]|:r[0-9]+,)")
_MORE_DIGITS = re.compile(r"\s+([0-9a-f]+)\b")


def read(text: str) -> Board | None:
    """Return `None` if the text is in another format."""
    text = _saved_id(text) or unquote(text)
    every = [found for found in _ID.finditer(text) if _is_id(found)]
    if not every:
        if _UNLAID.search(text):
            raise BoardTextError(
                message(
                    "That names a game of Simon Tatham’s Mines, but not its mines. "
                    "Open a cell there, and copy the game ID."
                )
            )
        return None
    found, *others = every
    if others:
        raise BoardTextError(message("There is more than one game ID. Give one at a time."))
    width, height, digits = int(found[1]), int(found[2]), found[6]
    check_outside_sides(width, height)
    cells, end = width * height, found.end()
    wanted = (cells + 3) // 4
    # A mail program may have wrapped the ID over several lines.
    while len(digits) < wanted and (more := _MORE_DIGITS.match(text, end)):
        digits, end = digits + more[1], more.end()
    if len(digits) != wanted:
        raise BoardTextError(
            message(
                "The game ID has {found:,} digits where its size needs {wanted:,}.",
                found=len(digits),
                wanted=wanted,
            )
        )
    data = bytes.fromhex(digits + "0" * (wanted % 2))
    bits = "".join(f"{byte:08b}" for byte in (_unmasked(data, cells) if found[5] == "m" else data))
    mines = frozenset(cell for cell, bit in enumerate(bits[:cells]) if bit == "1")
    if found[3] is None:
        return Board(width, height, mines)
    column, row = int(found[3]), int(found[4])
    return Board(width, height, mines, row * width + column if column < width else -1)


def _saved_id(text: str) -> str | None:
    """Make a game ID from a save file, ignoring its moves. `cparams` describes this game, and `params` the next."""
    saved = {name: value.strip() for name, value in _SAVED.findall(text)}
    size = re.match(_SIZE, saved.get("cparams") or saved.get("params", ""))
    return f"{size[0]}:{saved['desc']}" if size and "desc" in saved and saved.get("game", "mines") == "mines" else None


def _is_id(found: re.Match[str]) -> bool:
    """Say whether a match is a game ID. With no m or u, it could be a size and a mine count, as in 9x9:10."""
    return bool(found[5] or found[3]) or len(found[6]) > 6 or found[0] == found.string.strip()


def _unmasked(data: bytes, cells: int) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _masked(second, first)
    second = second[:-1] + bytes([second[-1] & 0xFF << -cells % 8])
    return _masked(first, second) + second


def _masked(data: bytes, key: bytes) -> bytes:
    stream = (byte for number in count() for byte in sha1(key + b"%d" % number, usedforsecurity=False).digest())
    return bytes(one ^ other for one, other in zip(data, stream, strict=False))
