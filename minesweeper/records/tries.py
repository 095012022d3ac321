"""One try at one board: a game, with where its board came from and how it counts."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, cast, get_args

from ..core.board import Board
from ..core.game import Game, Move, State
from ..core.grid import Cell
from ..core.levels import Size, layout_title, size_title
from ..core.pencil import Pencil, no_marks
from ..core.position import FirstClick
from ..formats.position_links import layout_link
from ..generator.grades import Grade
from ..generator.recipe import Recipe, recipe_title
from ..support.messages import Message, message

ClassicKind = Literal["classic", "safe"]  # The first click of the second is merely safe. The page calls it Tournament.
ChosenKind = Literal["marked", "anywhere", ClassicKind]  # what a player can choose in the New game form
GradedKind = Literal["easy", "tricky", "deep"]
RecipeKind = Literal[ChosenKind, "daily", GradedKind]
Kind = Literal[RecipeKind, "layout"]
CLASSIC_KINDS: tuple[str, ...] = get_args(ClassicKind)
GRADED_KINDS: tuple[str, ...] = get_args(GradedKind)


@dataclass
class Try:
    """A try with no recipe is on a set-up board, and may begin from any position. It is practice, and has no result."""

    id: str
    recipe: Recipe | None
    game: Game
    practice: bool = False  # Only `counting` decides it.
    assisted: bool = False
    day: date | None = None  # the player's date at the first open cell
    rival: tuple[Move, ...] = ()  # a win on this board to race against
    rival_is_own: bool = False
    pencil: Pencil = field(default_factory=no_marks)  # the player's notes, which no rule reads
    was_left: bool = False  # It gave up a counted result when it was carried on.
    # If the game was carried on from a loss: each mine that went off, and after how many moves.
    explosions: tuple[tuple[Cell, int], ...] = ()
    pointer: str = ""  # as pointer_text.py writes it. Only Review reads it.

    def exploded(self, moves: int | None = None) -> frozenset[Cell]:
        """The mines that the player had seen go off after that many moves, or by now."""
        return frozenset(cell for cell, after in self.explosions if moves is None or after <= moves)

    @property
    def awaits_board(self) -> bool:
        """Are the mines still to be laid, around the first click?"""
        return self.recipe is not None and self.game.board.start is None

    @property
    def started(self) -> bool:
        return self.game.state is not State.READY

    @property
    def link(self) -> str | None:
        if self.recipe is None:
            return layout_link(self.game.board, self.game.outset)
        return None if self.awaits_board else self.recipe.link

    @property
    def board_key(self) -> str | None:
        return self.recipe.board_key if self.recipe and not self.awaits_board else None

    @property
    def daily_date(self) -> date | None:
        """The date of its Daily, which need not be the `day` on which it was played."""
        return self.recipe.day if self.recipe else None

    @property
    def is_graded(self) -> bool:
        return self.recipe is not None and self.recipe.grade is not Grade.NORMAL

    @property
    def kind(self) -> Kind:
        if self.recipe is None:
            return "layout"
        if self.recipe.day:
            return "daily"
        if self.is_graded:
            return cast(GradedKind, self.recipe.grade.value)
        if self.recipe.classic:
            return "safe" if self.recipe.first_click is FirstClick.SAFE else "classic"
        return "anywhere" if self.awaits_board or self.recipe.first is not None else "marked"

    @property
    def title(self) -> Message:
        if self.recipe is None:
            return message("Set-up board")
        # The seed alone names another board: the one with a marked start.
        return message("New board") if self.kind == "anywhere" and self.awaits_board else recipe_title(self.recipe)

    @property
    def level_title(self) -> Message:
        board = self.game.board
        return (
            size_title(self.recipe.size) if self.recipe else layout_title(board.width, board.height, len(board.mines))
        )


def is_no_guess_kind(kind: Kind) -> bool:
    """Is a board of this kind made so that logic clears it?"""
    return kind not in (*CLASSIC_KINDS, "layout")


def stand_in(size: Size) -> Board:
    """A board to hold flags until the first click lays the real one. None of its cells is opened."""
    return Board(size.width, size.height, frozenset(range(size.mines)))
