"""RAWVF: lines of `Name: value`, then `Board:` and its rows, then `Events:`. Only the board is read."""

import re

_BOARD = re.compile(r"\W*board ?:\W*$")
_EVENTS = re.compile(r"\W*events ?:|\W*[0-9]+[.,][0-9]+ [a-z]{2}")  # FreeSweeper gives them no heading.
_FIGURE = re.compile(r"\W*(width|height|mines) ?:")


def board_text(text: str) -> str | None:
    """The size and the rows, as anyone might type them. None for any other text."""
    if "events" not in text and "rawvf" not in text:
        return None
    lines = text.split("\n")
    board = next((index for index, line in enumerate(lines) if _BOARD.match(line)), len(lines))
    events = next((index for index in range(board, len(lines)) if _EVENTS.match(lines[index])), None)
    if events is None:
        return None
    # A player's name, say, could be taken for a row.
    return "\n".join([*filter(_FIGURE.match, lines[:board]), *lines[board + 1 : events]])
