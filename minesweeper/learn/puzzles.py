"""A small position to work on, with the mines that lie under it."""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import cached_property

from ..board import Board
from ..coach.analysis import Analysis
from ..coach.patterns import Pattern, pair_pattern
from ..game import Game
from ..grid import Cell
from ..jobs import finish
from ..solver import Position, Solver

OPEN, SAFE, MINE, GIVEN, MISFLAGGED = ".#*F!"
TURNS = 8  # rotations and mirror images


class _PuzzleGame(Game):
    def _require_something_to_do(self) -> None:
        """There may be only mines to find."""


@dataclass(frozen=True)
class Puzzle:
    """`rows` have a space between them: `.` is open, `#` covered, `*` a covered mine and `F` a mine that is given.

    A lesson may also have `!`, a flag on a safe cell.

    >>> puzzle = Puzzle("*## ...")
    >>> puzzle.game().picture(), puzzle.turned(1).rows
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
        return _PuzzleGame(self.board, opened=self.cells(OPEN), flags=self.cells(GIVEN + MISFLAGGED))

    def position(self, opened: Set[Cell] | None = None) -> Position:
        """At the outset, or with these cells open."""
        board, opened = self.board, self.cells(OPEN) if opened is None else opened
        numbers = tuple(number if cell in opened else None for cell, number in enumerate(board.numbers))
        return Position(board.width, board.height, len(board.mines) if self.is_counted else None, numbers)

    @cached_property
    def answer(self) -> frozenset[Cell]:
        """Every cell that the outset proves, safe or mined."""
        analysis = Analysis(self.position(), given=self.given)
        finish(analysis.find_certain())
        return frozenset(analysis.safe | analysis.mines) - self.given

    def first_pattern(self) -> Pattern | None:
        """The easiest that proves anything, if one number or two do."""
        solver = Solver(self.position(), self.given)
        if single := list(solver.one_number()):
            return Pattern.MINE if any(step.mines for step in single) else Pattern.SATISFIED
        pairs = [pair_pattern(step.clues[0], step.clues[1], solver) for step in solver.two_numbers()]
        return min(pairs, key=lambda pattern: pattern.rank, default=None)

    def turned(self, turn: int) -> "Puzzle":
        """One of the `TURNS`. Its bits mirror the columns, mirror the rows, and swap the two."""
        rows = [row[:: -1 if turn & 1 else 1] for row in self.rows.split()][:: -1 if turn & 2 else 1]
        return replace(self, rows=" ".join(map("".join, zip(*rows, strict=True)) if turn & 4 else rows))
