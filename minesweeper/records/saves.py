"""The saved game: a version, the board and the moves."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..board import Board
from ..errors import MinesweeperError, NewerFormatError, RecordError
from ..game import Action, Game, Move, State
from ..levels import Size
from ..links import parse_link
from ..names import parse_date
from .formats import NUMBER, NUMBER_OR_NULL, TEXT, TEXT_OR_NULL, TRUTH, Record, checked
from .tries import Try, stand_in

FORMAT = 1

_SHAPE = {
    "id": TEXT,
    "link": TEXT,
    "mines": TEXT_OR_NULL,
    "start": NUMBER_OR_NULL,
    "moves": TEXT,
    "practice": TRUTH,
    "assisted": TRUTH,
    "day": TEXT_OR_NULL,
    "rival": TEXT,
    "rival_is_own": TRUTH,
    "elapsed": NUMBER,
}
_ACTIONS = {action[0]: action for action in Action}
_MOVE = re.compile(r"([ofc])([0-9]{1,4})@([0-9]{1,13})")
_MOVES = re.compile(r"(?:[ofc][0-9]{1,4}@[0-9]{1,13}(?: |\Z))*")


def write_save(played: Try, elapsed: int) -> Record:
    board = played.game.board
    return {
        "format": FORMAT,
        "id": played.id,
        "link": played.recipe.link,
        "mines": None if played.awaits_board else _mines_text(board.mines),
        "start": board.start,
        "moves": _moves_text(played.game.moves),
        "elapsed": elapsed,
        "practice": played.practice,
        "assisted": played.assisted,
        "day": played.day.isoformat() if played.day else None,
        "rival": _moves_text(played.rival),
        "rival_is_own": played.rival_is_own,
    }


def check_save(record: object, what: str = "The saved game") -> Record:
    """The checks that need no replay, for when there are thousands of games to look at."""
    save = checked(record, what, FORMAT, _SHAPE)
    if not (_MOVES.fullmatch(save["moves"]) and _MOVES.fullmatch(save["rival"])):
        raise RecordError(f"{what} has a move that cannot be read.")
    return save


def read_save(record: object) -> Try:
    save = check_save(record)
    try:
        recipe = parse_link(save["link"])
        game = Game(_board(save, recipe.size), _read_moves(save["moves"]))
        rival = _read_moves(save["rival"])
        if rival and Game(game.board, rival).state is not State.WON:
            raise RecordError("The rival’s moves do not win.")
        if game.opened and game.board.start is None:
            raise RecordError("It has open cells but no mines.")
        day = parse_date(save["day"]) if save["day"] else None
    except NewerFormatError:
        raise
    except MinesweeperError as error:
        raise RecordError(f"The saved game is damaged. {error}") from error
    return Try(save["id"], recipe, game, save["practice"], save["assisted"], day, rival, save["rival_is_own"])


def _board(save: Record, size: Size) -> Board:
    if save["mines"] is None:
        return stand_in(size)
    bits = int(save["mines"], 16) if re.fullmatch("[0-9a-f]{1,400}", save["mines"]) else 0
    if bits.bit_count() != size.mines or save["start"] is None:
        raise RecordError("Its mines do not match its size.")
    mines = frozenset(cell for cell in range(bits.bit_length()) if bits >> cell & 1)
    return Board(size.width, size.height, mines, save["start"])


# A game is saved at every move, so its parts that do not change are written once.
@lru_cache(maxsize=2)
def _mines_text(mines: frozenset[int]) -> str:
    return f"{sum(1 << cell for cell in mines):x}"


@lru_cache(maxsize=8192)
def _move_text(move: Move) -> str:
    return f"{move.action[0]}{move.cell}@{move.time}"


def _moves_text(moves: Iterable[Move]) -> str:
    return " ".join(map(_move_text, moves))


def _read_moves(text: str) -> tuple[Move, ...]:
    return tuple(Move(_ACTIONS[letter], int(cell), int(time)) for letter, cell, time in _MOVE.findall(text))
