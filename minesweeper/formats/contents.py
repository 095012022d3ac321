"""What a file turns out to hold."""

from typing import NamedTuple

from ..core.board import Board
from ..core.position import Position


class Contents(NamedTuple):
    """A layout, a position, or both: a layout in which some cells are open."""

    board: Board | None = None
    position: Position | None = None
