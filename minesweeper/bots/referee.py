"""Runs one game for a bot, which is shown the position and never the mines."""

import re
import traceback
from collections.abc import Callable
from typing import TypeAlias

from ..core.game import Action, Game, Move, State
from ..core.grid import Cell, place
from ..core.position import Position
from ..generator.recipe import Recipe
from ..support.checks import shown
from ..support.errors import MinesweeperError, MoveError
from .match import Match
from .reports import BotResult

Bot: TypeAlias = Callable[[Position], Move | Cell]

_MOST_MOVES_A_CELL = 10  # A bot could otherwise set and remove flags for ever.


def referee(bot: Bot, recipe: Recipe, on_turn: Callable[[Match], object] = lambda _: None) -> BotResult:
    """Play one game. `on_turn` is called before each of the bot's moves."""
    match = Match(recipe)
    while not match.game.over:
        on_turn(match)
        move = _next_move(bot, match)
        if isinstance(move, str):
            # An address in memory would make two runs of one bot differ.
            return BotResult(match.recipe.link, False, len(match.game.moves), re.sub(r" at 0x\w+", "", move))
        match.play(move)
    return BotResult(match.recipe.link, match.game.state is State.WON, len(match.game.moves))


def _next_move(bot: Bot, match: Match) -> Move | str:
    """Return the bot's move, or else its fault."""
    try:
        answer = bot(match.position())
        try:
            return _legal(answer, match.game)
        except MinesweeperError as error:
            return f"Move {len(match.game.moves) + 1} is illegal. {error}"
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return crash(error)


def _legal(answer: object, game: Game) -> Move:
    if isinstance(answer, Move):
        move = Move(answer.action, answer.cell)
    elif hasattr(answer, "__index__") and not isinstance(answer, bool):
        move = Move(Action.OPEN, answer)  # type: ignore[arg-type]
    else:
        raise MoveError(f"A bot must return a Move, or the index of a cell to open, not {shown(answer)}.")
    board = game.board
    cells = board.width * board.height
    if not 0 <= move.cell < cells:
        raise MoveError(f"Its cell is outside the board: {shown(move.cell)}.")
    if move.cell in game.opened if move.action is Action.FLAG else not game.targets(move):
        raise MoveError(f"To {move.action} {place(move.cell, board.width)} (cell {move.cell}) changes nothing.")
    if len(game.moves) >= _MOST_MOVES_A_CELL * cells:
        raise MoveError("The bot only sets flags and takes them off.")
    return move


def crash(error: BaseException) -> str:
    last = traceback.extract_tb(error.__traceback__)[-1]
    return f"It crashed with {described(error)} ({last.filename}, line {last.lineno})."


def described(error: BaseException) -> str:
    """The error's type, its text and its notes, on one line."""
    return " ".join("".join(traceback.format_exception_only(error)).split())[:300]
