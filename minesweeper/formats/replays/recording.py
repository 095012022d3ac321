"""What a replay file holds, whatever its format, and the helpers that every format's reader uses."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from ...core.board import Board
from ...core.grid import check_outside_sides
from ...core.pointer import CELL_PIXELS
from ...support.errors import ReplayError
from ...support.messages import Message, message, sentences

MAX_BYTES = 5_000_000
MAX_EVENTS = 500_000
_LONGEST_NAME = 80
CUT = message("The replay is cut short.")
WRONG_MINES = message("Its mines do not match its size.")


@dataclass(frozen=True)
class Recording:
    """`events`, `times`, `xs` and `ys` have one item for each event. A time is in ms, on the file's own clock."""

    board: Board
    events: bytes
    times: Sequence[int]
    xs: Sequence[int]
    ys: Sequence[int]
    program: str
    player: str = ""
    date: datetime | None = None  # It has no time zone if the file gives the player's local time.
    cell_size: int = CELL_PIXELS
    has_marks: bool | None = False  # Question marks were on. None means that the file cannot be trusted to tell.
    left_chords: bool = False  # A left click on a number chords.
    hides_outside: bool = False  # The file does not say where the pointer went while it was off the board.
    is_first_try: bool = True
    is_won: bool = False  # The file says so.
    must_end: bool = False  # If the game has not ended, the file is cut short.
    time: int | None = None  # the game's time, as the file states it


class Cursor:
    """Reads bytes in order. Numbers have their high byte first."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.data):
            raise ReplayError(CUT)
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def until(self, end: bytes = b"\0") -> bytes:
        if (found := self.data.find(end, self.at)) < 0:
            raise ReplayError(CUT)
        return self.take(found + 1 - self.at)[:-1]


def damaged(cause: Message) -> ReplayError:
    return ReplayError(sentences(message("The replay is damaged."), cause))


def unknown_event(at: int) -> ReplayError:
    return damaged(message("No event can be read at byte {number:,}.", number=at + 1))


def unknown_version(kind: str, version: int | str) -> ReplayError:
    return ReplayError(message("Version {version} of {kind} cannot be read.", kind=kind, version=version))


def unplayable(mode: Message) -> ReplayError:
    return ReplayError(message("The game has rules that cannot be played here: {mode}.", mode=mode))


def check_length(events: int) -> None:
    if events > MAX_EVENTS:
        raise ReplayError(message("The replay is too long: the limit is {most:,} events.", most=MAX_EVENTS))


def is_first_try_in(mode: int) -> bool:
    """EVF and RMV number their modes alike. 1 and 2 replay a known board, and 6 to 10 move mines during play."""
    if mode > 10:
        raise unplayable(message("recursive chords or flags") if mode <= 16 else message("mode {mode}", mode=mode))
    return mode in (0, 3, 4, 5)


def board_of(width: int, height: int, columns: bytes, rows: bytes, first: int) -> Board:
    """Lay a mine at each column and row. They count from `first`."""
    check_outside_sides(width, height)
    places = [(column - first, row - first) for column, row in zip(columns, rows, strict=True)]
    if not all(0 <= column < width and 0 <= row < height for column, row in places):
        raise damaged(message("A mine lies outside the board."))
    if len(set(places)) != len(places):
        raise damaged(WRONG_MINES)
    return Board(width, height, frozenset(row * width + column for column, row in places))


def name_of(written: bytes | str) -> str:
    """A player's or a program's name, on one line."""
    text = written[: 4 * _LONGEST_NAME].decode("utf-8", "replace") if isinstance(written, bytes) else written
    return "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_NAME]).strip()


def date_of(text: str) -> datetime | None:
    """Read a date in any of the ways that these programs write one. A wrong date is no reason to refuse a game.

    >>> print(date_of("17.4.2018.19:45:57:5503"), date_of("1334961836"), date_of("2007-05-?? 10:00:00"), sep=", ")
    2018-04-17 19:45:57, 2012-04-20 22:43:56+00:00, None
    """
    with suppress(ValueError, OverflowError):
        if found := re.match(r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)", text):
            day, month, year, hour, minute, second = map(int, found.groups())
            return datetime(year, month, day, hour, minute, second)
        if re.fullmatch(r"[0-9]{10}([0-9]{3}){0,2}", text):  # Seconds, ms or µs since 1970.
            return datetime.fromtimestamp(int(text[:10]), UTC)
        return datetime.fromisoformat(text)
    return None
