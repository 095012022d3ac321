"""One try at one board: a game, with where its board came from and how it counts."""

from dataclasses import dataclass
from datetime import date

from ..board import Board
from ..efficiency import zini_job
from ..game import Game, Move, State
from ..jobs import Job
from ..levels import Size
from ..links import Recipe


@dataclass
class Try:
    id: str
    recipe: Recipe
    game: Game
    practice: bool = False
    assisted: bool = False
    day: date | None = None  # the player's date at the first open cell
    rival: tuple[Move, ...] = ()  # a win on this board to race against
    rival_is_own: bool = False
    _zini: int | None = None

    def zini(self) -> Job[int]:
        """Worked out once. Ask only when the board is laid."""
        if self._zini is None:
            self._zini = yield from zini_job(self.game.board)
        return self._zini

    @property
    def awaits_board(self) -> bool:
        """Are the mines still to be laid, around the first click?"""
        return self.game.board.start is None

    @property
    def started(self) -> bool:
        return self.game.state is not State.READY

    @property
    def kind(self) -> str:
        if self.recipe.day:
            return "daily"
        if self.recipe.classic:
            return "classic"
        return "anywhere" if self.awaits_board or self.recipe.first is not None else "marked"


def stand_in(size: Size) -> Board:
    """A board to hold flags until the first click lays the real one. None of its cells is opened."""
    return Board(size.width, size.height, frozenset(range(size.mines)))
