"""Reads RAWVF, which is text: lines of `Name: value`, then `Board:` and its rows, and then an event on each line."""

import re

from ...core.board import Board
from ...core.grid import MAX_SIDE, check_outside_sides
from ...core.pointer import CELL_PIXELS
from ...support.errors import ReplayError
from ...support.messages import message, quoted
from .events import Event
from .recording import CUT, WRONG_MINES, Recording, check_length, damaged, date_of, name_of, unplayable

_EVENTS = {
    "mv": Event.MOVE,
    "lc": Event.LEFT_DOWN,
    "lr": Event.LEFT_UP,
    "rc": Event.RIGHT_DOWN,
    "rr": Event.RIGHT_UP,
    "mc": Event.MIDDLE_DOWN,
    "mr": Event.MIDDLE_UP,
    "sc": Event.SHIFT_DOWN,
}
# These tell what came of the mouse's events, or that the window scrolled.
_REMARKS = ("start", "won", "lost", "blast", "boom", "solved", "nonstandard", "sx", "sy")
_OTHER_RULES = ("AutoFlag", "Elmar", "ElmarTechnique", "Lawnmower", "Nono", "NonoMouse", "SuperFlag")
_SLACK = 1000  # ms. A game that has not ended, and whose events stop this long before its stated time, is cut short.
_BOARD = re.compile(r"^[ \t]*board ?:[ \t]*$", re.IGNORECASE | re.MULTILINE)
_ROW = re.compile(r"[*.0-8]+")
_SECONDS = r"-?[0-9]{1,7}(?:[.,][0-9]{1,20})?"
# The column and the row may stand before the pixels. Programs count those differently, so only the pixels are read.
_EVENT = re.compile(rf"({_SECONDS})\s++([a-z]++)(?:[-0-9\s]*+\(\s*+(-?[0-9]{{1,6}})[\s,]++(-?[0-9]{{1,6}})\s*+\))?")


def read(data: bytes) -> Recording:
    # Only a name can be in another encoding, and that is no reason to refuse a game.
    text = "\n".join(data.decode("utf-8-sig", "replace").splitlines())
    if not (found := _BOARD.search(text)):
        raise damaged(message("It has no board.")) if _EVENT.search(text[:100_000]) else ReplayError(CUT)
    head = text[: found.start()].split("\n")
    fields = {name.strip().lower(): value.strip() for name, _, value in (line.partition(":") for line in head)}
    _check_rules(fields)
    lines = text[found.end() :].lower().split("\n")
    board, rest = _board(lines, fields)
    events, times, xs, ys, is_won = _events(lines[rest:], len(head) + rest)
    score = _ms(stated[0]) if (stated := re.fullmatch(_SECONDS, fields.get("time", ""))) else None
    return Recording(
        board,
        events,
        times,
        xs,
        ys,
        program=name_of(f"{fields.get('program', '')} {fields.get('version', '')}"),
        player=name_of(fields.get("player", "")),
        date=date_of(fields.get("timestamp", "")),
        cell_size=_number(fields, "squaresize", CELL_PIXELS),
        has_marks=_is_on(fields, "marks") or _is_on(fields, "questionmarks"),
        left_chords=_is_on(fields, "superclick"),
        is_first_try=not re.match("upk|cheat|lucky", fields.get("mode", "").lower()),
        is_won=is_won,
        must_end=bool(score and times and score > times[-1] + _SLACK),
        time=score,
    )


def _is_on(fields: dict[str, str], name: str) -> bool:
    return fields.get(name.lower(), "").lower() == "on"


def _number(fields: dict[str, str], name: str, default: int) -> int:
    if name in fields and not re.fullmatch("[0-9]{1,6}", fields[name]):
        raise damaged(message('It has no valid "{field}".', field=name))
    return int(fields.get(name, default))


def _ms(seconds: str) -> int:
    return round(1000 * float(seconds.replace(",", ".")))


def _check_rules(fields: dict[str, str]) -> None:
    rules = [name for name in _OTHER_RULES if _is_on(fields, name)]
    rules += ["Marathon"] * (fields.get("level", "").lower() == "marathon") + ["Lives"] * (
        _number(fields, "lives", 0) > 1
    )
    if rules:
        raise unplayable(quoted(rules[0]))


def _board(lines: list[str], fields: dict[str, str]) -> tuple[Board, int]:
    """Return the board, and the index of the first line after it. The stated level can be wrong, so it is not read."""
    rows, rest = list[str](), 0
    while rest < len(lines) and len(rows) <= MAX_SIDE and _ROW.fullmatch((row := lines[rest].strip()) or "0"):
        rows += [row] * bool(row)
        rest += 1
    if rest == len(lines):
        raise ReplayError(CUT)
    width, height = _number(fields, "width", max(map(len, rows), default=0)), _number(fields, "height", len(rows))
    check_outside_sides(width, height)
    if len(rows) != height or any(len(row) != width for row in rows):
        raise damaged(message("Its rows do not match its size."))
    mines = frozenset(cell for cell, symbol in enumerate("".join(rows)) if symbol == "*")
    if len(mines) != _number(fields, "mines", len(mines)):
        raise damaged(WRONG_MINES)
    return Board(width, height, mines), rest


def _events(lines: list[str], first_number: int) -> tuple[bytes, list[int], list[int], list[int], bool]:
    """Return the mouse's events, and whether a line says that they won."""
    rows: list[tuple[int, int, int, int]] = []
    is_won = False
    check_length(len(lines))
    for index, line in enumerate(map(str.strip, lines)):
        if not line or line[0].isalpha():
            continue  # It is a heading, or says what became of a cell.
        time, word, x, y = found.groups() if (found := _EVENT.match(line)) else ("",) * 4
        if word in _EVENTS and x:
            rows.append((_EVENTS[word], _ms(time), int(x), int(y)))
        elif word == "mt":  # Its pixels are not the pointer's.
            rows.append((Event.MARKS_CHANGE, _ms(time), *(rows[-1][2:] if rows else (0, 0))))
        elif word in _REMARKS:
            is_won |= word == "won"
        elif index == len(lines) - 1:
            raise ReplayError(CUT)
        else:
            raise damaged(message("Line {number:,} cannot be read.", number=first_number + index))
    events, times, xs, ys = ([row[index] for row in rows] for index in range(4))
    return bytes(events), times, xs, ys, is_won
