"""A puzzle is a small, dense board with a few cells open, which logic clears."""

from dataclasses import dataclass

from ..core.board import Board
from ..core.drawing import Drawn, heading
from ..core.game import Game
from ..core.grid import Cell
from ..core.position import Position
from ..solver.bitboard import layout
from ..support.jobs import Job
from .puzzle_recipe import PuzzleRecipe
from .puzzle_search import DIFFICULTIES, puzzle_masks


@dataclass(frozen=True)
class Puzzle(Drawn):
    """A puzzle, with its answer in `board`. It is drawn as a player first sees it."""

    link: str
    difficulty: int
    board: Board
    opened: frozenset[Cell]
    pair_steps: int
    chain_steps: int

    @property
    def position(self) -> Position:
        return Game(self.board, opened=self.opened).position()

    def _drawing(self) -> tuple[str, str, int]:
        board = self.board
        size = heading(board.width, board.height, len(board.mines))
        return f"#{self.link}: {size}, difficulty {self.difficulty}", self.position.picture(), board.width


def puzzle_job(recipe: PuzzleRecipe) -> Job[Puzzle]:
    side = DIFFICULTIES[recipe.difficulty].side
    mines, opened = yield from puzzle_masks(recipe.difficulty, recipe.seed)
    bits = layout(side, side)
    steps = bits.count_steps(mines, opened)
    board = Board(side, side, bits.cells(mines))
    return Puzzle(recipe.link, recipe.difficulty, board, bits.cells(opened), steps.pairs, steps.chains)
