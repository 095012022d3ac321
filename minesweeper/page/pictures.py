"""A board as the page's board component takes it."""

from collections.abc import Iterable
from typing import TypedDict

from ..core.game import COVERED, EXPLODED, FLAG, MINE, START, TICKED, WRONG_FLAG, Game, State
from ..core.grid import Cell

# By the `data-state` of a cell in the public markup, where a question mark and a tick are `covered`.
# An open cell is its digit.
SYMBOLS = {
    "covered": COVERED,
    "question": "?",
    "ticked": TICKED,
    "start": START,
    "flag": FLAG,
    "mine": MINE,
    "exploded": EXPLODED,
    "wrong-flag": WRONG_FLAG,
}


class Picture(TypedDict):
    width: int
    height: int
    picture: str
    state: State


def picture_of(game: Game, questions: Iterable[Cell] = ()) -> Picture:
    picture = game.picture()
    for cell in questions:
        picture = picture[:cell] + SYMBOLS["question"] + picture[cell + 1 :]
    return {"width": game.board.width, "height": game.board.height, "picture": picture, "state": game.state}
