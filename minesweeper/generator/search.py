"""Searches for a recipe's board. A no-guess board is the first attempt from its seed that the rules clear.

An attempt that gets stuck is thrown away whole and never repaired, so all solvable boards are equally likely. A graded
board is the first attempt that `graded_boards` keeps.
"""

from collections.abc import Iterator

from ..core.board import Board
from ..core.grid import Cell
from ..core.levels import Size, parse_size
from ..core.position import FirstClick
from ..solver.bitboard import layout
from ..support.checks import require, require_number
from ..support.errors import OutOfAttemptsError
from ..support.messages import message
from .graded_boards import graded_mines
from .grades import Grade
from .recipe import Recipe
from .stream import below, subset, words

# The limit is a count and not a time, so that a seed means the same on every machine. See docs/boards.md.
MAX_ATTEMPTS = 5_000_000


class Search:
    """The search for a recipe's board, in slices. To cancel it, stop calling `run`.

    >>> search = Search(Recipe(parse_size("expert"), "K3F9Q"))
    >>> while (board := search.run(attempts=5)) is None:
    ...     pass
    >>> len(board.mines)
    99
    """

    def __init__(self, recipe: Recipe) -> None:
        require(recipe, Recipe, "recipe")
        size = recipe.size
        self.recipe = recipe
        self.discards = 0
        self._layout = layout(size.width, size.height)
        self._is_graded = recipe.grade is not Grade.NORMAL
        self._has_opening = recipe.first_click is FirstClick.OPENING
        classic = "classic" if self._has_opening else "classic safe"
        kind = classic if recipe.classic else recipe.grade if self._is_graded else "no-guess"
        first = "marked" if recipe.first is None else recipe.first
        self._key = f"minesweeper {size.width}x{size.height}x{size.mines} {recipe.seed} {kind} {first} ".encode()

    def run(self, attempts: int = MAX_ATTEMPTS) -> Board | None:
        """Make up to `attempts` more attempts, and return the board if one of them is kept."""
        require_number(attempts, "attempts")
        for _ in range(int(min(max(attempts, 0), MAX_ATTEMPTS - self.discards))):
            start, start_bit, mines, stream = self._draw(self.discards)
            if self._is_graded:
                level, grade = self.recipe.size.slug, self.recipe.grade
                if kept := graded_mines(self._layout, level, grade, mines, start_bit, stream):
                    return self._board(start, kept)
            elif self.recipe.classic or self._clears(mines, start_bit):
                return self._board(start, mines)
            self.discards += 1
        if self.discards >= MAX_ATTEMPTS:
            raise OutOfAttemptsError(
                message(
                    "None of {most:,} attempts could be solved without a guess. Try fewer mines, or a classic board.",
                    most=MAX_ATTEMPTS,
                )
            )
        return None

    def finish(self) -> Board:
        """Run the search to its end."""
        while (board := self.run()) is None:
            pass
        return board

    def _clears(self, mines: int, start_bit: int) -> bool:
        return not (self._layout.has_twins(mines) or self._layout.unsolved(mines, start_bit))

    def _draw(self, attempt: int) -> tuple[Cell, int, int, Iterator[int]]:
        """Return an attempt's start as a cell and as a mask, then its mines and the rest of its stream."""
        size, bits = self.recipe.size, self._layout
        stream = words(b"%b%d" % (self._key, attempt), bits.word_size)
        start = self.recipe.first
        if start is None:
            start = below(stream, size.width * size.height)
        start_bit = 1 << start + start // size.width
        spared = bits.grow(start_bit) if self._has_opening else start_bit
        return start, start_bit, subset(stream, bits.everywhere & ~spared, size.mines), stream

    def _board(self, start: Cell, mines: int) -> Board:
        return Board(self.recipe.size.width, self.recipe.size.height, self._layout.cells(mines), start)


class SurveySearch(Search):
    """A search that can use a weaker rule 2 and show what it threw away. Its boards have no name."""

    def __init__(self, recipe: Recipe, *, subsets_only: bool) -> None:
        super().__init__(recipe)
        self._subsets_only = subsets_only

    def first_attempt(self) -> Board:
        start, _, mines, _ = self._draw(0)
        return self._board(start, mines)

    def _clears(self, mines: int, start_bit: int) -> bool:
        return not (self._layout.has_twins(mines) or self._layout.unsolved(mines, start_bit, self._subsets_only))


def generate(
    size: Size | str,
    seed: str,
    *,
    first: Cell | None = None,
    classic: bool = False,
    grade: Grade | str = Grade.NORMAL,
    first_click: FirstClick | str = FirstClick.OPENING,
) -> Board:
    """Make the board that a size, seed and grade name. It starts at `first` if that is given.

    >>> is_no_guess(generate("expert", "K3F9Q")), is_no_guess(generate("expert", "K3F9Q", grade="deep"))
    (True, False)
    """
    require(size, (Size, str), "size")
    size = parse_size(size) if isinstance(size, str) else size
    return Search(Recipe(size, seed, first, classic, grade=Grade(grade), first_click=FirstClick(first_click))).finish()


def is_no_guess(board: Board) -> bool | None:
    """Say whether the three rules clear the board from its start, or return `None` if it has no start."""
    require(board, Board, "board")
    if board.start is None:
        return None
    bits = layout(board.width, board.height)
    return not bits.unsolved(bits.mask(board.mines), bits.mask([board.start]))
