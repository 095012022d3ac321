"""Reads the board of a RAWVF replay, which has lines of `Name: value`, then `Board:` and its rows, then `Events:`."""

import re

_BOARD = re.compile(r"\W*board ?:\W*$")
# FreeSweeper gives the events no heading, so the first event's time counts as one.
_EVENTS = re.compile(r"\W*events ?:|\W*[0-9]+[.,][0-9]+ [a-z]{2}")
_FIGURE = re.compile(r"\W*(width|height|mines) ?:")


def board_text(text: str) -> str | None:
    """Return the size and the rows for the reader of typed text, or `None` if the text is in another format."""
    if "events" not in text and "rawvf" not in text:
        return None
    lines = text.split("\n")
    board = next((index for index, line in enumerate(lines) if _BOARD.match(line)), len(lines))
    events = next((index for index in range(board, len(lines)) if _EVENTS.match(lines[index])), None)
    if events is None:
        return None
    # The other lines of the heading are dropped, because one such as a player's name could be taken for a row.
    return "\n".join([*filter(_FIGURE.match, lines[:board]), *lines[board + 1 : events]])
