"""A won game's moves, packed into the last part of its link. Released links depend on this format."""

import binascii
import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import shake_128

from ..core.board import Board
from ..core.game import Action, Game, Move, State
from ..generator.recipe import Recipe
from ..support.errors import LinkError, MoveError, NewerFormatError
from ..support.messages import message, sentences
from .links import MAX_LINK_LENGTH

MAX_MOVES = 5_000

_ACTIONS = (Action.OPEN, Action.FLAG, Action.CHORD)
_STEP_ORDER, _WAIT_ORDER = 1, 8  # Low bits written whole: most steps are short, most waits under a second.
_LONGEST_PREFIX = 24  # Allows a wait of some weeks, and bounds the work on a hostile link.
_ROOM_FOR_ADDRESS = 500


@dataclass(frozen=True)
class LinkedWin:
    moves: tuple[Move, ...]
    practice: bool = False
    assisted: bool = False

    def verified(self, board: Board) -> Game:
        """The game that these moves play, which must be a win."""
        try:
            game = Game(board, self.moves)
        except MoveError as error:
            raise LinkError(sentences(message("The replay is not a real game."), error.message)) from error
        if len(game.moves) != len(self.moves):
            raise LinkError(message("The replay is not a real game. It does not begin at the start."))
        if game.state is not State.WON:
            raise LinkError(message("The replay claims a win, but its moves do not clear the board."))
        return game


def replay_link(recipe: Recipe, replay: LinkedWin) -> str:
    bits = [f"{replay.practice:d}{replay.assisted:d}", _number(len(replay.moves), _WAIT_ORDER)]
    row = column = time = 0
    for move in replay.moves:
        next_row, next_column = divmod(move.cell, recipe.size.width)
        bits += [
            f"{_ACTIONS.index(move.action):02b}",
            _signed(next_row - row),
            _signed(next_column - column),
            _number(move.time - time, _WAIT_ORDER),
        ]
        row, column, time = next_row, next_column, move.time
    text = "".join(bits)
    size = (len(text) + 7) // 8
    data = int(text.ljust(size * 8, "0"), 2).to_bytes(size, "big")
    payload = binascii.b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    if len(replay.moves) > MAX_MOVES or len(payload) > MAX_LINK_LENGTH - _ROOM_FOR_ADDRESS:
        raise LinkError(message("This game has too many moves to fit in a link."))
    return f"{recipe.link}/r{len(READERS)}.{payload}.{_checksum(recipe, payload, len(READERS))}"


def read_replay(recipe: Recipe, code: str) -> LinkedWin:
    """Unpack a link's replay code. Its moves are not trusted until `LinkedWin.verified`."""
    named = re.match(r"[rR]([0-9]{1,6})\.", code)
    if named and int(named[1]) > len(READERS):
        raise NewerFormatError(message("This replay link comes from a newer release of the game."))
    parts = re.fullmatch(r"[rR]([1-9][0-9]{0,5})\.([A-Za-z0-9_-]+)\.([0-9a-f]{8})", code)
    if not parts:
        raise LinkError(message("The replay link is cut off or altered. Ask for the whole link again."))
    version, payload = int(parts[1]), parts[2]
    if parts[3] != _checksum(recipe, payload, version) or len(payload) % 4 == 1:
        raise LinkError(message("The replay link was altered on its way. Ask for it again."))
    return READERS[version - 1](binascii.a2b_base64(payload.replace("-", "+").replace("_", "/") + "=="), recipe)


def _read_version_1(data: bytes, recipe: Recipe) -> LinkedWin:
    reader = _Reader(f"{int.from_bytes(data, 'big'):0{len(data) * 8}b}")
    practice, assisted = bool(reader.take(1)), bool(reader.take(1))
    count = reader.number(_WAIT_ORDER)
    if count > MAX_MOVES:
        raise LinkError(message("The replay is too long: the limit is {most:,} moves.", most=MAX_MOVES))
    return LinkedWin(tuple(_read_moves(reader, count, recipe)), practice, assisted)


# A link is never rewritten, so it has a reader for each version in place of migrations. New links use the last version.
READERS = [_read_version_1]


def _read_moves(reader: "_Reader", count: int, recipe: Recipe) -> Sequence[Move]:
    size = recipe.size
    moves = []
    row = column = time = 0
    for _ in range(count):
        action = reader.take(2)
        row += reader.signed()
        column += reader.signed()
        time += reader.number(_WAIT_ORDER)
        if action >= len(_ACTIONS) or not (0 <= row < size.height and 0 <= column < size.width):
            raise LinkError(message("The replay is not a real game. It holds a move that is not on this board."))
        moves.append(Move(_ACTIONS[action], row * size.width + column, time))
    return moves


def _checksum(recipe: Recipe, payload: str, version: int) -> str:
    """Catches accidents. It is no signature: anyone can compute it."""
    return shake_128(f"{recipe.link}/r{version}.{payload}".encode()).hexdigest(4)


def _number(value: int, order: int) -> str:
    """Exponential-Golomb code: small values take few bits."""
    digits = f"{value + (1 << order):b}"
    return "0" * (len(digits) - order - 1) + digits


def _signed(value: int) -> str:
    return _number(2 * value if value >= 0 else -2 * value - 1, _STEP_ORDER)


class _Reader:
    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    def take(self, count: int) -> int:
        self._at += count
        if self._at > len(self._bits):
            raise LinkError(message("The replay’s moves end too early."))
        return int(self._bits[self._at - count : self._at], 2)

    def number(self, order: int) -> int:
        first_one = self._bits.find("1", self._at, self._at + _LONGEST_PREFIX + 1)
        if first_one < 0:
            raise LinkError(message("The replay’s moves cannot be read."))
        zeros, self._at = first_one - self._at, first_one
        return self.take(zeros + order + 1) - (1 << order)

    def signed(self) -> int:
        value = self.number(_STEP_ORDER)
        return -(value + 1) // 2 if value % 2 else value // 2
