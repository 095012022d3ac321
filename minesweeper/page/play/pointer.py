"""Records the mouse's way to each move."""

from typing import TypeAlias

from ...core.pointer import CELL_PIXELS
from ...records.pointer_text import write_pointer
from .current import Current

# Where the mouse has been since the last input. Each is the play clock's reading, and then a column and a row, in cells
# from the board's top left corner.
Trail: TypeAlias = list[tuple[int, float, float]]

# The save is written at every move, and Chromium is slower to store a record of over 64 kB. This many characters hold
# about eight minutes in which the mouse never rests.
_MOST = 48_000


def record(ours: Current, trail: Trail) -> None:
    played, board = ours.played, ours.played.game.board
    if not trail or len(played.pointer) > _MOST:
        return
    points = [
        (at - ours.origin if played.started else 0, x * CELL_PIXELS, y * CELL_PIXELS)
        for at, x, y in (trail if played.started else trail[-1:])
        if 0 <= x < board.width and 0 <= y < board.height and (at >= ours.origin or not played.started)
    ]
    # Until the game begins, only the latest place matters.
    played.pointer = f"{played.pointer * played.started} {write_pointer(points)}".strip()
