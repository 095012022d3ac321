"""What a file turns out to hold."""

from typing import NamedTuple

from ..core.board import Board
from ..core.position import Position


class Contents(NamedTuple):
    """A file holds a layout, a position, or both. It holds both when some cells of a layout are open."""

    board: Board | None = None
    position: Position | None = None
