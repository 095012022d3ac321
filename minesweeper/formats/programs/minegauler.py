"""Reads Minegauler's `.mgb`, which is JSON with the size and each mine's column and row."""

import json
from contextlib import suppress

from ...core.board import Board
from ...core.grid import check_outside_sides
from ...support.errors import BoardTextError
from ...support.messages import message


def read(text: str) -> Board | None:
    """Return `None` if the text is in another format."""
    if '"mine_coords"' not in text:
        return None
    fields = {}
    with suppress(ValueError, RecursionError):
        fields = json.loads(text[text.find("{") : text.rfind("}") + 1])
    # Minegauler's other kinds of game split cells, or count the mines over a different reach, and cannot be played
    # here.
    match {"type": "regular", "reach": 8} | fields:
        case {"type": "regular", "reach": 8, "x_size": int(width), "y_size": int(height), "mine_coords": list(places)}:
            check_outside_sides(width, height)
            cells = {f"[{cell % width}, {cell // width}]": cell for cell in range(width * height)}
            mines = frozenset(cells[place] for place in map(str, places) if place in cells)
            if len(mines) == len(places):
                return Board(width, height, mines)
    raise BoardTextError(
        message("That Minegauler board is damaged, or has other rules, such as several mines in a cell.")
    )
