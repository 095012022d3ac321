"""The saved game: a version, the board and the moves."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypedDict

from ..core.board import Board
from ..core.game import Action, Game, Move, State
from ..core.grid import MAX_SIDE, Cell, cells_from_hex, cells_to_hex
from ..core.levels import Size, is_slug
from ..core.pencil import Pencil, is_sound
from ..formats.links import parse_link
from ..generator.recipe import Recipe
from ..generator.seeds import parse_date
from ..support.errors import MinesweeperError, NewerFormatError, RecordError
from ..support.messages import message, sentences
from .migrations import (
    NUMBER,
    NUMBER_OR_NULL,
    TEXT,
    TEXT_OR_NULL,
    TRUTH,
    Format,
    Record,
    add_grades,
    invalid,
    with_shape,
)
from .pointer_text import MAX_POINTER_LENGTH, POINTER_TEXT
from .tries import Try, stand_in


class SavedLayout(TypedDict):
    width: int
    height: int
    opened: str
    flags: str


class Save(TypedDict):
    format: int
    id: str
    link: str | None
    mines: str | None
    start: int | None
    moves: str
    elapsed: int
    practice: bool
    assisted: bool
    day: str | None
    rival: str
    rival_is_own: bool
    layout: SavedLayout | None
    pencil: Pencil
    was_left: bool
    explosions: list[list[int]]
    pointer: str


def _add_layout(save: Record) -> Record:
    return save | {"layout": None}


def _add_questions(save: Record) -> Record:
    return save | {"questions": "0"}


def _add_past(save: Record) -> Record:
    return save | {"was_left": False, "explosions": []}


def _questions_as_pencil(save: Record) -> Record:
    """A question mark stood for a cell that might be a mine."""
    questions = read_cells(save, "questions")
    del save["questions"]
    return save | {"pencil": {"mines": sorted(questions), "safe": []}}


def _add_pointer(save: Record) -> Record:
    return save | {"pointer": ""}


SAVE = Format(
    {
        **dict.fromkeys(("id", "moves", "rival", "pointer"), TEXT),
        **dict.fromkeys(("link", "mines", "day"), TEXT_OR_NULL),
        **dict.fromkeys(("practice", "assisted", "rival_is_own", "was_left"), TRUTH),
        "start": NUMBER_OR_NULL,
        "elapsed": NUMBER,
        "explosions": (list,),
        "pencil": (dict,),
        "layout": (dict, type(None)),
    },
    too_new=message("The saved game comes from a newer release of the game."),
    migrations=[_add_layout, _add_questions, add_grades, _add_past, _questions_as_pencil, _add_pointer],
)
MAX_MOVES = 100_000
_LAYOUT_SHAPE = {"width": NUMBER, "height": NUMBER, "opened": TEXT, "flags": TEXT}
_ACTIONS = {action[0]: action for action in Action}
_MOVE = re.compile(r"([ofc])([0-9]{1,4})@([0-9]{1,13})")
_MOVES = re.compile(r"(?:[ofc][0-9]{1,4}@[0-9]{1,13}(?: |\Z))*+")
_CELLS = re.compile(f"[0-9a-f]{{1,{MAX_SIDE**2 // 4}}}")


def write_save(played: Try, elapsed: int) -> Save:
    board = played.game.board
    return {
        "format": SAVE.version,
        "id": played.id,
        "link": played.recipe.link if played.recipe else None,
        "mines": None if played.awaits_board else _cells_text(board.mines),
        "start": board.start,
        "moves": _moves_text(played.game.moves),
        "elapsed": elapsed,
        "practice": played.practice,
        "assisted": played.assisted,
        "day": played.day.isoformat() if played.day else None,
        "rival": _moves_text(played.rival),
        "rival_is_own": played.rival_is_own,
        "layout": None if played.recipe else _write_layout(played.game),
        "pencil": played.pencil,
        "was_left": played.was_left,
        "explosions": [*map(list, played.explosions)],
        "pointer": played.pointer,
    }


def _write_layout(game: Game) -> SavedLayout:
    opened, flags = map(_cells_text, game.outset)
    return {"width": game.board.width, "height": game.board.height, "opened": opened, "flags": flags}


def check_save(record: object) -> Record:
    """Make only the checks that need no replay. That is quick enough for the thousands of games in a backup."""
    save = SAVE.migrate(record)
    if (save["link"] is None) == (save["layout"] is None):
        raise invalid("link")
    if max(save["moves"].count("@"), save["rival"].count("@")) > MAX_MOVES:
        raise RecordError(message("It has more than {most:,} moves.", most=MAX_MOVES))
    if not (_MOVES.fullmatch(save["moves"]) and _MOVES.fullmatch(save["rival"])):
        raise RecordError(message("It has a move that cannot be read."))
    if len(save["pointer"]) > MAX_POINTER_LENGTH or not POINTER_TEXT.fullmatch(save["pointer"]):
        raise invalid("pointer")
    return save


def read_save(record: object) -> Try:
    return read_timed_save(record)[0]


def read_timed_save(record: object) -> tuple[Try, int]:
    """Return the try, and its timer in ms."""
    try:
        save = check_save(record)
        played = _try_of(save)
    except NewerFormatError:
        raise
    except MinesweeperError as error:
        raise RecordError(sentences(message("The saved game is damaged."), error.message)) from error
    return played, max(save["elapsed"], played.game.time)


def _try_of(save: Record) -> Try:
    recipe = None if save["link"] is None else _recipe(save["link"])
    game = Game(_board(save, recipe.size)) if recipe else _from_layout(save)
    rival = _read_moves(save["rival"])
    if rival and _after(game.rewound(), rival).state is not State.WON:
        raise RecordError(message("The rival’s moves do not win."))
    day = parse_date(save["day"]) if save["day"] else None
    _after(game, _read_moves(save["moves"]))
    played = Try(save["id"], recipe, game, save["practice"], save["assisted"], day, rival, save["rival_is_own"])
    played.pencil, played.was_left, played.pointer = save["pencil"], save["was_left"], save["pointer"]
    played.explosions = tuple(_read_explosion(each, game.board) for each in save["explosions"])
    if not is_sound(played.pencil, game.picture()):
        raise invalid("pencil")
    if game.opened and played.awaits_board:
        raise RecordError(message("It has open cells but no mines."))
    return played


def _read_explosion(stored: object, board: Board) -> tuple[Cell, int]:
    match stored:
        case [int(cell), int(moves)] if cell in board.mines:
            return cell, moves
    raise invalid("explosions")


def _recipe(link: str) -> Recipe:
    named = re.fullmatch("([a-z0-9]+)/[0-9A-Z]{5}(/.*)?", link)
    if named and not is_slug(named[1]):
        raise NewerFormatError(SAVE.too_new)  # Later releases add levels.
    return parse_link(link)


def _after(game: Game, moves: Iterable[Move]) -> Game:
    for move in moves:
        game.play(move)
    return game


def _board(save: Record, size: Size) -> Board:
    if save["mines"] is None:
        return stand_in(size)
    mines = read_cells(save, "mines")
    if len(mines) != size.mines or save["start"] is None:
        raise RecordError(message("Its mines do not match its size."))
    return Board(size.width, size.height, mines, save["start"])


def _from_layout(save: Record) -> Game:
    layout = with_shape(save["layout"], _LAYOUT_SHAPE)
    if max(layout["width"], layout["height"]) > MAX_SIDE:
        raise invalid("layout")
    board = Board(layout["width"], layout["height"], read_cells(save, "mines"), save["start"])
    return Game(board, opened=read_cells(layout, "opened"), flags=read_cells(layout, "flags"))


def read_cells(record: Record, name: str) -> frozenset[Cell]:
    if not _CELLS.fullmatch(record[name] or ""):
        raise invalid(name)
    return cells_from_hex(record[name])


# A game is saved at every move, so its parts that do not change are written once.
@lru_cache(maxsize=4)
def _cells_text(cells: frozenset[Cell]) -> str:
    return cells_to_hex(cells)


@lru_cache(maxsize=8192)
def _move_text(move: Move) -> str:
    return f"{move.action[0]}{move.cell}@{move.time}"


def _moves_text(moves: Iterable[Move]) -> str:
    return " ".join(map(_move_text, moves))


def _read_moves(text: str) -> tuple[Move, ...]:
    return tuple(Move(_ACTIONS[letter], int(cell), int(time)) for letter, cell, time in _MOVE.findall(text))
