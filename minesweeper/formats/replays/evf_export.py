"""Writes a game as EVF, version 4. It has no checksum, and is marked as neither official nor fair."""

from collections.abc import Sequence
from enum import IntEnum
from struct import pack

from ...core.game import Action, Game, State
from ...core.pointer import CELL_PIXELS, Point, with_clicks
from ...version import __version__
from .events import EVF_HAS_NO_FLAGS, EVF_IS_WON, EVF_PAUSE, Event

_CLICKS = {
    Action.OPEN: (Event.LEFT_DOWN, Event.LEFT_UP),
    Action.FLAG: (Event.RIGHT_DOWN, Event.RIGHT_UP),
    Action.CHORD: (Event.LEFT_DOWN, Event.RIGHT_DOWN, Event.LEFT_UP, Event.RIGHT_UP),
}
_LONGEST = 2**32 - 1  # ms


class Mode(IntEnum):
    STANDARD = 0  # The first cell is merely safe.
    KNOWN_BOARD = 1
    CHEAT = 2
    OPENING = 4  # The first cell is a zero.
    NO_GUESS = 5


def write_evf(game: Game, pointer: Sequence[Point], mode: Mode, ended: int) -> bytes:
    """`ended` is in ms since 1970. The game must have begun with every cell covered. No player or device is named."""
    board, cells = game.board, game.board.width * game.board.height
    has_flags = any(move.action is Action.FLAG and move.cell in board.mines for move in game.moves)
    summary = EVF_IS_WON * (game.state is State.WON) | EVF_HAS_NO_FLAGS * (not has_flags)
    size = -(-cells // 8)
    return b"".join(
        [
            pack(">BBBBBHBH", 4, summary, 0, board.height, board.width, len(board.mines), CELL_PIXELS, mode),
            pack(
                ">HI2sQQ", board.bbbv, min(game.time, _LONGEST), b"XX", 1000 * max(ended - game.time, 0), 1000 * ended
            ),
            f"Minesweeper {__version__}\0".encode(),
            bytes(3 + 2),  # Three empty names, and an empty id of the device.
            sum(1 << 8 * size - 1 - mine for mine in board.mines).to_bytes(size),
            bytes(2),  # No figures of our own.
            _events(game, pointer),
            bytes(1 + 2),  # The end of the events, and an empty checksum.
        ]
    )


def _events(game: Game, pointer: Sequence[Point]) -> bytes:
    """A save does not hold how long a button was down, so each comes up as soon as it has gone down."""
    written, (time, x, y) = bytearray(), (0, 0, 0)
    for (next_time, *place), move in with_clicks(pointer, game):
        next_x, next_y = map(int, place)
        wait = min(next_time, _LONGEST) - time
        time += wait
        while wait > 255:
            written += pack(">BH", EVF_PAUSE, pause := min(wait, 65535))
            wait -= pause
        for event in (Event.MOVE,) if move is None else _CLICKS[game.moves[move].action]:
            written += pack(">BBhh", event, wait, next_x - x, next_y - y)
            wait, x, y = 0, next_x, next_y
    return bytes(written)
