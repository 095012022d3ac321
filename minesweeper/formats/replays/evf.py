"""Reads EVF, versions 0 to 4, which Metasweeper writes. `evf_export` writes version 4."""

import re
from itertools import accumulate
from struct import iter_unpack
from typing import NamedTuple

from ...core.board import Board
from ...core.grid import check_outside_sides
from ...support.errors import ReplayError
from .events import EVF_IS_CONVERTED, EVF_IS_WON, EVF_PAUSE
from .kinds import LATEST_EVF
from .recording import (
    CUT,
    WRONG_MINES,
    Cursor,
    Recording,
    check_length,
    damaged,
    date_of,
    is_first_try_in,
    name_of,
    unknown_event,
    unknown_version,
)

_OLD_RUN = re.compile(rb"(?:[\x01-\x0c].{7})*+", re.DOTALL)
_RUN = re.compile(rb"(?:[\x01-\x0c].{5})*+", re.DOTALL)


class _Events(NamedTuple):
    events: bytes
    times: list[int]
    xs: list[int]
    ys: list[int]


def read(data: bytes) -> Recording:
    file = Cursor(data)
    version, summary = file.take(2)
    if version > LATEST_EVF:
        raise unknown_version("EVF", version)
    file.take(version >= 3)  # The settings.
    height, width, count, cell_size, mode = (file.number(size) for size in (1, 1, 2, 1, 2))
    check_outside_sides(width, height)
    is_first_try = is_first_try_in(mode)
    file.take(2)  # The 3BV.
    time = file.number(4 if version == 4 else 3)
    program, player, began = _names(file, summary) if version == 4 else _old_names(file, version)
    bits = f"{file.number(size := (width * height + 7) // 8):0{8 * size}b}"[: width * height]
    if bits.count("1") != count:
        raise damaged(WRONG_MINES)
    return Recording(
        Board(width, height, frozenset(cell for cell, bit in enumerate(bits) if bit == "1")),
        *(_events(file) if version == 4 else _old_events(file)),
        program=re.sub("^元(扫雷)?", "Metasweeper ", name_of(program)),
        player=name_of(player),
        date=date_of(began),
        cell_size=cell_size,
        # The format says that a set bit turns question marks off, but the programs that write it mean the opposite.
        has_marks=None,
        hides_outside=True,
        is_first_try=is_first_try,
        is_won=bool(summary & EVF_IS_WON),
        time=time,
    )


def _old_names(file: Cursor, version: int) -> tuple[bytes, bytes, str]:
    program, player, _contest, _identity, began, *_ = [file.until() for _ in range(8 if version >= 2 else 7)]
    return program, player, began.decode("latin-1")


def _names(file: Cursor, summary: int) -> tuple[bytes, bytes, str]:
    _country, began, _ended = file.take(2), file.number(8), file.number(8)
    program, *_, player, _contest, _identity = [file.until() for _ in range(6 if summary & EVF_IS_CONVERTED else 4)]
    file.take(file.number(2))  # The device's id.
    return program, player, str(began)


def _old_events(file: Cursor) -> _Events:
    """Each has its kind, 3 bytes of time, x and y. A 0 ends them if a checksum follows, and 255 if none does."""
    run = _run(_OLD_RUN, file)
    check_length(len(run) // 8)
    if (end := file.number()) not in (0, 255):
        file.take(7)  # A file that ends within an event is cut, and not damaged.
        raise unknown_event(file.at - 8)
    file.take(0 if end else 32)
    fields = list(iter_unpack(">Ihh", run))
    times, xs, ys = ([each[index] for each in fields] for index in range(3))
    return _Events(run[::8], [time & 0xFFFFFF for time in times], xs, ys)


def _events(file: Cursor) -> _Events:
    """Each of the mouse's has its kind, and how much the time, x and y have changed. Other kinds only pass time."""
    for _ in range(file.number(2)):
        file.until()  # The name of a figure.
    mouse, delays = bytearray(), dict[int, int]()  # The delays are by the index of the event that follows them.
    for others in range(len(file.data)):
        mouse += _run(_RUN, file)
        check_length(len(mouse) // 6 + others)
        if not (kind := file.number()):
            break
        delays[len(mouse) // 6] = delays.get(len(mouse) // 6, 0) + _skip_event(file, kind)
    file.take(file.number(2))  # The checksum.
    fields = list(iter_unpack(">xBhh", mouse))
    waits, across, down = ([each[index] for each in fields] for index in range(3))
    for index in delays.keys() - {len(waits)}:
        waits[index] += delays[index]
    return _Events(bytes(mouse[::6]), list(accumulate(waits)), list(accumulate(across)), list(accumulate(down)))


def _skip_event(file: Cursor, kind: int) -> int:
    """Pass over an event that is not the mouse's, and return the ms that it adds."""
    if kind == EVF_PAUSE:
        return file.number(2)
    if kind <= 12:
        raise ReplayError(CUT)  # The run of the mouse's events stopped here, so the file ends within this one.
    if not 81 <= kind <= 201:
        raise unknown_event(file.at - 1)
    delay = file.number()
    # Up to 99 it is the game's state, and up to 199 a cell's. 200 sets a figure to a number, and 201 to a text.
    file.take(0 if kind < 100 else 4 if kind < 200 else 10 if kind == 200 else 2)
    if kind == 201:
        file.until()
    return delay


def _run(pattern: re.Pattern[bytes], file: Cursor) -> bytes:
    found = pattern.match(file.data, file.at)
    assert found
    return file.take(len(found[0]))
