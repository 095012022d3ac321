"""The rules of play. A game is a board and its timed moves; everything else follows from those."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, NoReturn, Self

from ..support.checks import items, require, require_number, whole, whole_set
from ..support.errors import MinesweeperError, MoveError, SizeError
from ..support.messages import message
from .board import Board
from .drawing import Drawn, heading
from .grid import Cell
from .position import DIGITS, Position


class Action(StrEnum):
    OPEN = "open"
    FLAG = "flag"
    CHORD = "chord"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise MoveError(f"{value!r:.40} is not an action. Use {', '.join(cls)}.")


class State(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise MinesweeperError(f"{value!r:.40} is not a state. Use {', '.join(cls)}.")


class _MoveFields(NamedTuple):
    action: Action
    cell: Cell
    time: int = 0


class Move(_MoveFields):
    """One click. `time` is in milliseconds since the first cell was opened."""

    __slots__ = ()

    def __new__(cls, action: Action | str, cell: Cell, time: int = 0) -> Self:
        require_number(time, "time")
        return tuple.__new__(cls, (Action(action), whole(cell, "cell"), time))


# These are the symbols in `Game.picture` for a cell that is not open. An open cell is shown as its digit.
COVERED, START, FLAG, MINE, EXPLODED, WRONG_FLAG = "#SF*XW"
TICKED = "+"  # Only a drill shows this symbol. It stands for a covered cell that the player has marked as safe.


class Outset(NamedTuple):
    """The cells that are open and flagged before the first move."""

    opened: frozenset[Cell]
    flags: frozenset[Cell]


def _checked_outset(board: Board, opened: frozenset[Cell], flags: frozenset[Cell]) -> Outset:
    cells = board.width * board.height
    if not all(0 <= cell < cells for cell in opened | flags):
        raise SizeError(message("An open cell or a flag lies outside the board."))
    if opened & (board.mines | flags):
        raise SizeError(message("A cell with a mine or a flag cannot be open."))
    if not opened and board.start in flags:
        raise SizeError(message("The start cannot be flagged."))
    return Outset(opened, flags)


class Game(Drawn):
    """A game in any state. It begins at the board's start or, given `opened` and `flags`, from that position.

    >>> game = Game(Board(4, 2, frozenset({0}), start=7))
    >>> game.play(Move(Action.OPEN, 7))
    True
    >>> game.picture(), game.state.value
    ('#100#100', 'playing')
    """

    def __init__(
        self, board: Board, moves: Iterable[Move] = (), *, opened: Iterable[Cell] = (), flags: Iterable[Cell] = ()
    ) -> None:
        require(board, Board, "board")
        self.board = board
        self.moves: list[Move] = []
        self.outset = _checked_outset(board, whole_set(opened, "opened"), whole_set(flags, "flags"))
        self.opened, self.flags = map(set, self.outset)
        self._require_something_to_do()
        self.state = State.PLAYING if self.opened else State.READY
        self.exploded: set[Cell] = set()
        self.just_opened: list[Cell] = []  # These are the cells that the latest move opened.
        self._picture = [COVERED] * (board.width * board.height)
        if board.start is not None and not self.opened:
            self._picture[board.start] = START
        for cell in self.opened:
            self._picture[cell] = str(board.numbers[cell])
        for cell in self.flags:
            self._picture[cell] = FLAG
        for move in items(moves, "moves"):
            self.play(move)

    def _require_something_to_do(self) -> None:
        if self.opened and len(self.opened) + len(self.board.mines) == self.board.width * self.board.height:
            raise SizeError(message("A position needs a safe cell that is still covered."))

    def rewound(self, moves: int = 0) -> "Game":
        """Return a new game that stands as this one did after that many moves. A negative count is from the end."""
        return Game(self.board, self.moves[: whole(moves, "moves")], opened=self.outset.opened, flags=self.outset.flags)

    def play(self, move: Move) -> bool:
        """Make a move, and say whether it changed anything.

        Once the game has started, a move that changes nothing still counts as a click.
        """
        require(move, Move, "move")
        action, cell, time = move = Move(*move)  # A move that came from `_replace` has not been checked yet.
        if self.over:
            raise MoveError(message("A move comes after the end of the game."))
        if not 0 <= cell < len(self._picture):
            raise MoveError(message("A move is on cell {cell}, outside the board.", cell=cell))
        if self.state is State.READY and time != 0:
            raise MoveError(message("The time must be 0 until a cell is open."))
        if time < self.time:
            raise MoveError(message("A move is timed earlier than the one before it."))
        self.just_opened = []
        changed = self._flag(cell) if action is Action.FLAG else self._open(self.targets(move))
        if changed or self.state is not State.READY:
            self.moves.append(move)
        return changed

    def targets(self, move: Move) -> list[Cell]:
        """List the cells that a move would open, leaving out those that a zero would then open."""
        cell = move.cell
        if move.action == Action.OPEN:
            off_start = self.state is State.READY and self.board.start not in (None, cell)
            return [] if off_start or cell in self.flags or cell in self.opened else [cell]
        if move.action == Action.CHORD and cell in self.opened:
            around = self.board.neighbours[cell]
            if len(self.flags.intersection(around)) == self.board.numbers[cell]:
                return [near for near in around if near not in self.flags and near not in self.opened]
        return []

    def _flag(self, cell: Cell) -> bool:
        if self._picture[cell] not in (COVERED, FLAG):
            return False
        self.flags ^= {cell}
        self._picture[cell] = FLAG if cell in self.flags else COVERED
        return True

    def _open(self, cells: list[Cell]) -> bool:
        if not cells:
            return False
        board = self.board
        self.state = State.PLAYING
        for cell in cells:
            if cell in board.mines:
                self.exploded.add(cell)
            elif cell not in self.opened:
                fresh = [reached for reached in board.spread(cell, self.flags) if reached not in self.opened]
                self.opened.update(fresh)
                self.just_opened += fresh
                for reached in fresh:
                    self._picture[reached] = str(board.numbers[reached])
        if self.exploded:
            self._lose()
        elif len(self.opened) + len(board.mines) == len(self._picture):
            self._win()
        return True

    def _win(self) -> None:
        self.state = State.WON
        self.flags = set(self.board.mines)
        for cell in self.flags:
            self._picture[cell] = FLAG

    def _lose(self) -> None:
        self.state = State.LOST
        for cell in self.board.mines - self.flags:
            self._picture[cell] = EXPLODED if cell in self.exploded else MINE
        for cell in self.flags - self.board.mines:
            self._picture[cell] = WRONG_FLAG

    @property
    def over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    @property
    def time(self) -> int:
        """The time of the last move, in milliseconds."""
        return self.moves[-1].time if self.moves else 0

    @property
    def mines_left(self) -> int:
        return len(self.board.mines) - len(self.flags)

    @property
    def cleared(self) -> int:
        """How much of the board's 3BV the moves have done."""
        return self._bbbv_in(self.opened) - self._cleared_at_outset

    @property
    def to_clear(self) -> int:
        """How much 3BV the moves must do to win. It is less than the board's if some cells were open at the outset."""
        return self.board.bbbv - self._cleared_at_outset

    @cached_property
    def _cleared_at_outset(self) -> int:
        return self._bbbv_in(self.outset.opened)

    def _bbbv_in(self, opened: set[Cell] | frozenset[Cell]) -> int:
        return sum(map(opened.issuperset, self.board.opening_areas)) + len(self.board.lone_numbers & opened)

    @property
    def bbbv_per_second(self) -> float | None:
        return bbbv_rate(self.cleared, self.time)

    def picture(self) -> str:
        """Return the board as the player sees it, with one character for each cell in row order."""
        return "".join(self._picture)

    def position(self) -> Position:
        """Return what the player knows: the open numbers, which are all that reasoning may use, and the flags."""
        board = self.board
        numbers = tuple(map(DIGITS.get, self._picture))
        return Position(board.width, board.height, len(board.mines), numbers, frozenset(self.flags))

    def _drawing(self) -> tuple[str, str, int]:
        board, moves = self.board, len(self.moves)
        size = heading(board.width, board.height, len(board.mines))
        return f"{size}: {self.state}, {moves} move{'s' * (moves != 1)}", self.picture().replace("0", "."), board.width

    def __repr__(self) -> str:
        return f"<Game {self._drawing()[0]}>"


def has_no_flags(game: Game) -> bool:
    """Was no flag ever placed? A right click on an open cell places none."""
    if all(move.action is not Action.FLAG for move in game.moves):
        return True
    again = game.rewound()
    return not any(again.play(move) and move.action is Action.FLAG for move in game.moves)


def bbbv_rate(bbbv: int, time: int) -> float | None:
    """Return the 3BV per second. A game that the first click wins takes no time, and so has no rate."""
    return bbbv * 1000 / time if time else None
