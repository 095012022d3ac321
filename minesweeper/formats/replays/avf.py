"""Reads AVF, which Minesweeper Arbiter and FreeSweeper write.

A file has the level and the mines, a text with the date and the score, the events, and a footer. Bytes of no stated
length lie between those parts, so each is found by its look. An event has 8 bytes: its kind, x's high byte, the low
byte of the seconds, x's low byte, the hundredths, y's high byte, the high byte of the seconds and y's low byte.
"""

import re
from struct import unpack

from ...support.errors import ReplayError
from ...support.messages import message
from .events import Event
from .kinds import AVF_TEXT
from .recording import CUT, Cursor, Recording, board_of, check_length, damaged, date_of, name_of, unknown_event

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_EVENTS = {
    1: Event.MOVE,
    3: Event.LEFT_DOWN,
    5: Event.LEFT_UP,
    21: Event.LEFT_UP,
    9: Event.RIGHT_DOWN,
    17: Event.RIGHT_UP,
    145: Event.RIGHT_UP,
    33: Event.MIDDLE_DOWN,
    65: Event.MIDDLE_UP,
    193: Event.MIDDLE_UP,
    11: Event.SHIFT_DOWN,
}
_AS_EVENTS = bytes(_EVENTS.get(code, 0) for code in range(256))
_KNOWN = re.escape(bytes(_EVENTS))
# The clock starts at one second, so seconds of 0 end the events.
_RUN = re.compile(rb"(?:[%s].(?!\0...\0)..[\0-\x63]...)*+" % _KNOWN, re.DOTALL)
_SCORE = re.compile(rb"T([0-9]{1,6})[.,]([0-9]{2})\Z")


def read(data: bytes) -> Recording:
    file = Cursor(data, 5)
    width, height, count = _LEVELS.get(file.number()) or (file.number() + 1, file.number() + 1, file.number(2))
    mines = file.take(2 * count)
    board = board_of(width, height, mines[1::2], mines[::2], first=1)
    if not (found := AVF_TEXT.search(data, file.at)):
        raise damaged(message("Its header cannot be read.")) if b"cs=" in data else ReplayError(CUT)
    file.at = found.end()
    text = file.until(b"]")
    events, footer = _split(data, file.at, width)
    seconds, hundredths = _column(events[6::8], events[2::8], "H"), events[4::8]
    score = _SCORE.search(text)
    *_, player, program = b"", b"", *footer.rstrip(b"\r\n").split(b"\r")[1:]
    return Recording(
        board,
        events[::8].translate(_AS_EVENTS),
        [1000 * whole + 10 * part for whole, part in zip(seconds, hundredths, strict=True)],
        _column(events[1::8], events[3::8], "h"),
        _column(events[5::8], events[7::8], "h"),
        program=name_of(program.partition(b". ")[0]),
        player=name_of(player.partition(b"<")[0]),  # The name of the player's mouse may follow.
        date=next(filter(None, map(date_of, text.decode("latin-1").split("|")[:2])), None),
        has_marks=found[1] == b"\x11",
        is_first_try=data[0] != 0 or not data[2] & 1,  # That is FreeSweeper's lucky mode, which moves mines.
        time=1000 * (int(score[1]) - 1) + 10 * int(score[2]) if score else None,
    )


def _split(data: bytes, at: int, width: int) -> tuple[bytes, bytes]:
    """Return the events and the footer. Check digits come first, and then an event in the clock's first second."""
    most_x = re.escape(bytes([max(width * 16 - 1 >> 8, 1)]))
    first = re.compile(rb"[%s][\0-%s]\x01.[\0-\x63][\0-\x06]\0.[\0%s]" % (_KNOWN, most_x, _KNOWN), re.DOTALL)
    if not (found := first.search(data, at, at + 100)):
        raise unknown_event(at) if len(data) > at + 100 else ReplayError(CUT)
    run = _RUN.match(data, found.start())
    assert run
    check_length(len(run[0]) // 8)
    last = Cursor(data, run.end()).take(8)
    if last[2] or last[6]:
        raise unknown_event(run.end())
    if (footer := data.find(b"cs=", run.end())) < 0:
        raise ReplayError(CUT)
    return run[0], data[footer + len(b"cs=") + 16 :]  # The checksum has 16 bytes.


def _column(high: bytes, low: bytes, code: str) -> tuple[int, ...]:
    pairs = bytearray(2 * len(high))
    pairs[::2], pairs[1::2] = high, low
    return unpack(f">{len(high)}{code}", pairs)
