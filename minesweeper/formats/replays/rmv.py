"""Reads RMV, versions 1 and 2, which Viennasweeper writes. A header gives the length of each part."""

import re
from struct import Struct
from typing import TypeAlias

from ...core.pointer import CELL_PIXELS
from ...support.messages import message
from .events import Event
from .recording import (
    Cursor,
    Recording,
    board_of,
    check_length,
    damaged,
    date_of,
    is_first_try_in,
    name_of,
    unknown_event,
    unknown_version,
)

_Row: TypeAlias = tuple[int, int, int, int]  # an event, its time, x and y

_CORNER = 12, 56  # In version 1, the board begins this far into the window.
_CELL_CHANGES = {*range(9, 15), *range(18, 28)}
_LOST, _WON, _STOPPED = 15, 16, 17
_SMALL_MOVE = 28
_SIGNED = (*range(8), *range(-8, 0))  # by a number of four bits
_MOUSE = Struct(">Ihh")  # The first number holds 3 bytes of time, and then the buttons that are down.


def read(data: bytes) -> Recording:
    file = Cursor(data, len(b"*rmv"))
    if (version := file.number(2)) not in (1, 2):
        raise unknown_version("RMV", version)
    file.take(4 if version == 1 else 6)  # The file's length. In version 2, the program's id and version come first.
    # The six parts of version 1 begin with a summary as text, and those of version 2 end with any extensions.
    sizes = [file.number(size) for size in (2, 2, 2, 2, 2, 2, 4, 2)]
    starts = [file.at + sum(sizes[:index]) for index in range(6 + 1)]
    Cursor(data, starts[-1]).take(sum(sizes[6:]))
    program, players, mines, flags, options = (Cursor(data, at) for at in starts[2 - version :][:5])
    program_size, _, _, flags_size, options_size = sizes[2 - version :][:5]

    names = [players.take(players.number()) for _ in range(min(players.number(2), 2))]
    date, width, height, places = mines.number(4), mines.number(), mines.number(), mines.take(2 * mines.number(2))
    board = board_of(width, height, places[::2], places[1::2], first=0)
    if options_size < (4 if version == 1 else 7):
        raise damaged(message("Its header cannot be read."))
    has_marks, _no_flags, mode, _level, *more = options.take(options_size)
    is_first_try, side = is_first_try_in(mode), CELL_PIXELS if version == 1 else more[2]

    early = flags.take(2 * flags.number(2)) if flags_size else b""
    rows, end = _events(Cursor(data, starts[-1]), version)
    # The press that began the game is not recorded.
    rows[:0] = [(Event.LEFT_DOWN, *first[1:]) for first in rows[:1]]
    rows[:0] = [(Event.EARLY_FLAG, 0, x * side, y * side) for x, y in zip(early[::2], early[1::2], strict=True)]
    events, times, xs, ys = zip(*rows, strict=True) if rows else ((),) * 4
    return Recording(
        board,
        bytes(events),
        times,
        xs,
        ys,
        program=_program(name_of(program.take(program_size))),
        player=next(filter(None, map(name_of, names)), ""),  # The full name, or else the nickname.
        date=date_of(str(date)),
        cell_size=side,
        has_marks=bool(has_marks),
        hides_outside=True,
        is_first_try=is_first_try,
        is_won=end == _WON,
    )


def _events(file: Cursor, version: int) -> tuple[list[_Row], int]:
    """Return the mouse's events, and how the game ended. What became of each cell follows from them."""
    data, at, rows = file.data, file.at, list[_Row]()
    left, top = _CORNER if version == 1 else (0, 0)
    time = x = y = 0
    check_length((len(data) - at) // 9)
    while at + 3 < len(data):
        kind = data[at]
        if kind == _SMALL_MOVE and version == 2:
            time, x, y = time + data[at + 1], x + _SIGNED[data[at + 2] >> 4], y + _SIGNED[data[at + 2] & 15]
            rows.append((1, time, x, y))
            at += 3
        elif 1 <= kind <= 7 and at + 9 <= len(data):
            clock, x, y = _MOUSE.unpack_from(data, at + 1)
            time, x, y = clock >> 8, x - left, y - top
            rows.append((kind, time, x, y))
            at += 9
        elif kind in _CELL_CHANGES:
            at += 3
        elif kind == 0 and version == 1:  # The date has changed.
            at += 5
        elif kind in (_LOST, _WON, _STOPPED):
            return rows, kind
        else:
            break
    raise unknown_event(at)


def _program(banner: str) -> str:
    release = re.search(r"Release (\S+)", banner)
    return f"Viennasweeper {release[1]}" if release and banner.startswith("Vienna") else banner
