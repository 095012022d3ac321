"""A setup is the board that a task begins with: which cells are open, and where the mines lie."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import TypeVar

from ..coach.analysis import Analysis
from ..coach.patterns import Pattern, pair_pattern
from ..core.board import Board
from ..core.game import Game
from ..core.grid import Cell
from ..core.position import Position
from ..solver.rules import Solver
from ..support.jobs import Job, finish

OPEN, SAFE, MINE, GIVEN, MISFLAGGED = ".#*F!"
TURNS = 8  # rotations and mirror images
Item = TypeVar("Item")


class _SetupGame(Game):
    def _require_something_to_do(self) -> None:
        """A game refuses a board with no safe cell left to open, but a drill may have only mines to find."""


@dataclass(frozen=True)
class Setup:
    """Spaces separate the `rows`. In them `.` is open, `#` is covered and safe, `*` is a mine and `F` a flagged mine.

    A lesson may also have `!`, a flag on a safe cell.

    >>> setup = Setup("*## ...")
    >>> setup.game().picture(), setup.turned(1).rows
    ('###110', '##* ...')
    """

    rows: str
    is_counted: bool = False  # The number of mines is shown.

    @cached_property
    def board(self) -> Board:
        rows = self.rows.split()
        return Board(len(rows[0]), len(rows), self.cells(MINE + GIVEN))

    @cached_property
    def given(self) -> frozenset[Cell]:
        return self.cells(GIVEN)

    def cells(self, symbols: str) -> frozenset[Cell]:
        return frozenset(cell for cell, symbol in enumerate(self.rows.replace(" ", "")) if symbol in symbols)

    def game(self) -> Game:
        return _SetupGame(self.board, opened=self.cells(OPEN), flags=self.cells(GIVEN + MISFLAGGED))

    def position(self, opened: Set[Cell] | None = None) -> Position:
        """What the player sees at the beginning, or with the given cells open."""
        board, opened = self.board, self.cells(OPEN) if opened is None else opened
        numbers = tuple(number if cell in opened else None for cell, number in enumerate(board.numbers))
        return Position(board.width, board.height, len(board.mines) if self.is_counted else None, numbers)

    @cached_property
    def answer(self) -> frozenset[Cell]:
        """Every cell that can be proved to be safe or a mine before any move is made."""
        return finish(self.find_answer())

    def find_answer(self) -> Job[frozenset[Cell]]:
        analysis = Analysis(self.position(), given=self.given)
        yield from analysis.find_certain()
        return frozenset(analysis.safe | analysis.mines) - self.given

    def first_pattern(self) -> Pattern | None:
        """The easiest pattern that proves a cell, or None if it takes more than two numbers to prove one."""
        solver = Solver(self.position(), self.given)
        if single := list(solver.one_number()):
            return Pattern.MINE if any(step.mines for step in single) else Pattern.SATISFIED
        pairs = [pair_pattern(step.clues[0], step.clues[1], solver) for step in solver.two_numbers()]
        return min(pairs, key=lambda pattern: pattern.rank, default=None)

    def turned(self, turn: int) -> "Setup":
        """Rotate or mirror it. The three bits of `turn` mirror the columns, mirror the rows, and swap the two."""
        return replace(self, rows=" ".join(map("".join, _turned(self.rows.split(), turn))))

    def turned_cells(self, cells: Set[Cell], turn: int) -> list[Cell]:
        """Where these cells lie in the turned setup."""
        width, height = self.board.width, self.board.height
        rows = _turned([range(row * width, (row + 1) * width) for row in range(height)], turn)
        return [index for index, cell in enumerate(chain(*rows)) if cell in cells]


def _turned(rows: Sequence[Sequence[Item]], turn: int) -> Sequence[Sequence[Item]]:
    mirrored = [row[:: -1 if turn & 1 else 1] for row in rows][:: -1 if turn & 2 else 1]
    return list(zip(*mirrored, strict=True)) if turn & 4 else mirrored
