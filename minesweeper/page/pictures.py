"""A board as the page's board component takes it."""

from typing import TypedDict

from ..core.game import COVERED, EXPLODED, FLAG, MINE, START, TICKED, WRONG_FLAG, Game, State

# By the `data-state` of a cell in the public markup, where a tick is `covered`.
# An open cell is its digit.
SYMBOLS = {
    "covered": COVERED,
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


def picture_of(game: Game) -> Picture:
    return {"width": game.board.width, "height": game.board.height, "picture": game.picture(), "state": game.state}
