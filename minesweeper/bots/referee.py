"""Runs one game for a bot, which is shown the position and never the mines."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from ..core.game import Action, Game, Move, State
from ..core.grid import Cell, place
from ..core.position import Position
from ..generator.recipe import Recipe
from ..generator.search import Search
from ..records.tries import stand_in
from ..support.errors import MinesweeperError, MoveError

Bot: TypeAlias = Callable[[Position], Move | Cell]

_MOST_MOVES_A_CELL = 10  # A bot could otherwise set and remove flags for ever.


@dataclass(frozen=True)
class BotFault:
    """A game that a bot lost by crashing, or by an illegal move."""

    link: str
    cause: str

    def __str__(self) -> str:
        return f"#{self.link}: {' '.join(self.cause.split())}"


Outcome: TypeAlias = bool | BotFault  # An outcome is whether the bot won, or else its fault.


def referee(bot: Bot, recipe: Recipe, on_board: Callable[[str], object]) -> Outcome:
    """Play one game. A classic board is laid around the bot's first cell, and `on_board` is then told its link."""
    waits = recipe.classic
    game = Game(stand_in(recipe.size) if waits else Search(recipe).finish())
    if game.board.start is not None:
        game.play(Move(Action.OPEN, game.board.start))
    while not game.over:
        try:
            answer = bot(game.position())
        except (Exception, SystemExit) as error:
            return BotFault(recipe.link, _crash(error))
        try:
            move = _legal(answer, game)
        except MinesweeperError as error:
            return BotFault(recipe.link, f"Move {len(game.moves) + 1} is illegal. {error}")
        if waits and move.action is Action.OPEN:
            waits, recipe = False, replace(recipe, first=move.cell)
            game = Game(Search(recipe).finish(), game.moves)
            on_board(recipe.link)
        game.play(move)
    return game.state is State.WON


def _legal(answer: object, game: Game) -> Move:
    if not isinstance(answer, Move) and (isinstance(answer, bool) or not hasattr(answer, "__index__")):
        raise MoveError(f"A bot must return a Move, or the index of a cell to open, not {answer!r:.60}.")
    move = Move(answer.action, answer.cell) if isinstance(answer, Move) else Move(Action.OPEN, answer.__index__())
    board = game.board
    cells = board.width * board.height
    if not 0 <= move.cell < cells:
        raise MoveError(f"Cell {move.cell} is outside the board.")
    if move.cell in game.opened if move.action is Action.FLAG else not game.targets(move):
        raise MoveError(f"To {move.action} {place(move.cell, board.width)} (cell {move.cell}) changes nothing.")
    if len(game.moves) >= _MOST_MOVES_A_CELL * cells:
        raise MoveError("The bot only sets flags and takes them off.")
    return move


def _crash(error: BaseException) -> str:
    said = " ".join(traceback.format_exception_only(error)[-1].split())
    last = traceback.extract_tb(error.__traceback__)[-1]
    return f"It crashed with {said:.300} ({last.filename}, line {last.lineno})."
