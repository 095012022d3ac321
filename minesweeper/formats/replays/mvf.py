"""Reads MVF, which Minesweeper Clone writes. An event says which buttons are down, and not which one has changed.

From version 0.97 on, the bits of an event are shuffled, in an order that follows from a key of two bytes.
"""

from collections.abc import Iterable
from math import cos, sin, sqrt
from struct import iter_unpack
from typing import TypeAlias

from ...core.board import Board
from ...support.errors import ReplayError
from .events import Event
from .kinds import OLD_MVF_SIZES
from .recording import CUT, Cursor, Recording, board_of, check_length, date_of, name_of, unknown_version

_State: TypeAlias = tuple[int, int, int, int]  # the buttons that are down, the time, x and y

_RIGHT, _MIDDLE, _LEFT = 1, 2, 4
_PRESSES = ((_LEFT, Event.LEFT_DOWN), (_RIGHT, Event.RIGHT_DOWN), (_MIDDLE, Event.MIDDLE_DOWN))
_RELEASES = ((_LEFT, Event.LEFT_UP), (_RIGHT, Event.RIGHT_UP), (_MIDDLE, Event.MIDDLE_UP))
_YEAR = 27  # The byte here is the last digit of the program's year, and tells its version.


def read(data: bytes) -> Recording:
    if data.startswith(OLD_MVF_SIZES):
        return _read_old(data)
    year = Cursor(data, _YEAR).take(1)
    if year not in b"5678":
        raise unknown_version("MVF", name_of(data[_YEAR - 3 : _YEAR + 1]))
    is_later = year in b"67"  # The others are version 0.97, and a variant of it that replays known boards.
    file = Cursor(data, 71 if is_later else 74)
    month, day, in_year, hour, minute, second, _level, mode = (file.number(size) for size in (1, 1, 2, 1, 1, 1, 1, 1))
    file.take(3 if is_later else 13)  # The time, which can be 10 ms out, and in version 0.97 five more figures.
    has_marks, board, player = bool(file.number()), _board(file, first=1), name_of(file.take(file.number()))
    order = _bit_order(file.number(2), 6 if is_later else 5)
    check_length(count := file.number(3))
    numbers = _unshuffled(file.take(count * len(order) // 8), order)
    if is_later:
        states = [(n & 7, n >> 25 & 0x3FFFFF, (n >> 14 & 2047) - 32, (n >> 3 & 2047) - 32) for n in numbers]
    else:
        states = [(n & 7, 1000 * (n >> 28 & 1023) + 10 * (n >> 21 & 127), n >> 12 & 511, n >> 3 & 511) for n in numbers]
    return Recording(
        board,
        *_events(states),
        program=f"Minesweeper Clone {f'200{year.decode()}' if is_later else '0.97'}",
        player=player,
        date=date_of(f"{day}.{month}.{in_year}.{hour}:{minute}:{second}"),
        has_marks=has_marks,
        is_first_try=mode in (1, 2) and year != b"8",  # 3 and 4 replay a known board.
    )


def _read_old(data: bytes) -> Recording:
    """Up to version 0.96 there is no header. The file ends in the time, perhaps a name, and a checksum."""
    file = Cursor(data)
    board, has_marks, _ = _board(file, first=0), bool(file.number()), file.take(1)
    name_size, checksum_size = (100, 22) if not data[-1:].isdigit() else (100 * (data[-13:-10] == b"   "), 10)
    end = len(data) - checksum_size - name_size - 3
    if end < file.at or not (data[-10:].isdigit() or data[-22] == data[-1] == 0):
        raise ReplayError(CUT)
    check_length((end - file.at) // 8)
    events, footer = file.take((end - file.at) // 8 * 8), Cursor(data, end)
    score, states = 1000 * footer.number(2) + 10 * footer.number(), list[_State]()
    for seconds, hundredths, held, x, y in iter_unpack(">BBBhhx", events):
        time = 1000 * seconds + 10 * hundredths
        if time > score or (states and time < states[-1][1]):
            break  # What is left is from an earlier, longer game.
        states.append((_LEFT * (held & 1) | held & _MIDDLE | _RIGHT * (held >> 2 & 1), time, x, y))
    # The release that ended the game is not recorded.
    states += [(0, score, *last[2:]) for last in states[-1:]]
    player = name_of(footer.take(name_size))
    return Recording(
        board, *_events(states), program="Minesweeper Clone", player=player, has_marks=has_marks, must_end=True
    )


def _board(file: Cursor, first: int) -> Board:
    width, height, places = file.number(), file.number(), file.take(2 * file.number(2))
    return board_of(width, height, places[::2], places[1::2], first)


def _bit_order(key: int, size: int) -> list[int]:
    """List where each of an event's bits lies in its `size` bytes. The key gives a digit for each place to sort by."""
    root, other = sqrt(key), sqrt(key + 1000)
    waves = [
        cos(sqrt(root + 1000) + 1000),
        sin(sqrt(other)),
        cos(sqrt(root + 1000)),
        sin(sqrt(root) + 1000),
        cos(sqrt(other + 1000)),
        sin(sqrt(other + 1000)),
    ]
    digits = "".join(f"{round(abs(wave) * 1e8):08}"[:8] for wave in waves[:size])
    return sorted(range(8 * size), key=digits.__getitem__)


def _unshuffled(events: bytes, order: list[int]) -> Iterable[int]:
    """Give each event as a number with its bits in order. A table for each of its bytes says what that adds."""
    size, parts = len(order) // 8, []
    for index in range(size):
        table = [0]
        for place in range(8 * index, 8 * index + 8):
            bit = 1 << order.index(place)
            table += [value | bit for value in table]
        parts.append(map(table.__getitem__, events[index::size]))
    return map(sum, zip(*parts, strict=True))


def _events(states: list[_State]) -> tuple[bytes, tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    rows: list[tuple[int, int, int, int]] = []
    before = 0
    for held, time, x, y in states:
        if held == before:
            rows.append((1, time, x, y))
        else:
            rows += [(event, time, x, y) for button, event in _PRESSES if held & ~before & button]
            rows += [(event, time, x, y) for button, event in _RELEASES if before & ~held & button]
            before = held
    events, times, xs, ys = zip(*rows, strict=True) if rows else ((),) * 4
    return bytes(events), times, xs, ys
