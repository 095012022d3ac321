"""A game as a replay holds it, and the figures that the community measures it by. They equal ms-toollib's."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple

from ...core.board import Board
from ...core.game import Action, Game, State, bbbv_rate
from ...core.grid import Cell, count_groups
from ...core.pointer import Point


class Clicks(NamedTuple):
    left: int
    right: int
    chord: int

    @classmethod
    def of(cls, game: Game) -> "Clicks":
        made = Counter(move.action for move in game.moves)
        return cls(*(made[action] for action in Action))


@dataclass(frozen=True)
class Replay:
    """See docs/library.md. `time` is in ms, and `path` in pixels of cells that have 16 to a side."""

    game: Game
    time: int
    left: int
    right: int
    chord: int
    pointer: Sequence[Point] = field(default=(), repr=False)
    path: float | None = None
    is_first_try: bool = True
    player: str = ""
    program: str = ""
    date: datetime | None = None

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def outcome(self) -> Literal["won", "lost", "unfinished"]:
        return "won" if self.game.state is State.WON else "lost" if self.game.over else "unfinished"

    @property
    def bbbv(self) -> int:
        return self.game.to_clear

    @cached_property
    def cleared(self) -> int:
        """Unlike in `Game.cleared`, an opening is done once its zeros are open, even if a flag stands on its edge."""
        game = self.game
        return self.bbbv if game.state is State.WON else self._done(game.opened) - self._done(game.outset.opened)

    def _done(self, opened: Set[Cell]) -> int:
        board = self.board
        openings = sum(all(cell in opened or board.numbers[cell] for cell in area) for area in board.opening_areas)
        return openings + len(board.lone_numbers & opened)

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chord

    @cached_property
    def effective_clicks(self) -> int:
        """Left clicks that opened a safe cell, chords that opened any, and the first flag on each mine."""
        game, mines = self.game.rewound(), self.board.mines
        changes = [move for move in self.game.moves if game.play(move)]
        flagged = {move.cell for move in changes if move.action is Action.FLAG} & mines - game.outset.flags
        return len(flagged) + sum(move.action is not Action.FLAG and move.cell not in mines for move in changes)

    @property
    def bbbv_per_second(self) -> float | None:
        return bbbv_rate(self.cleared, self.time)

    @property
    def ioe(self) -> float:
        return self.cleared / (self.clicks or 1)

    @property
    def correctness(self) -> float:
        return self.effective_clicks / (self.clicks or 1)

    @property
    def throughput(self) -> float:
        return self.cleared / (self.effective_clicks or 1)

    @property
    def openings(self) -> int:
        return self.board.openings

    @property
    def islands(self) -> int:
        """The connected groups of numbers that border no opening."""
        return count_groups(self.board.lone_numbers, self.board.neighbours)
