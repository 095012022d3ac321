"""A game as the page shows it. Nothing here gives away a mine before the end."""

from typing import TypedDict

from ...core.game import State
from ...core.grid import Cell
from ...core.pencil import Sketch, sketch
from ...records.tries import Try, is_no_guess_kind
from ...support.messages import Message
from ..pictures import Picture, picture_of
from ..summaries import percent_cleared
from .choices import LastGame


class View(Picture, LastGame):
    """The page stores this, to draw before Python is up. A change may need a step in web/js/storage/migrations.js."""

    sketch: Sketch
    id: str
    last: Cell | None
    mines_left: int
    time: int
    title: Message
    level_title: Message
    no_guess: bool
    link: str | None
    board: str | None  # as in the store of seen boards
    practice: bool
    assisted: bool
    race_percent: int | None


class Race(TypedDict):
    own: bool
    time: int  # to beat
    steps: list[tuple[int, int]]  # a time, and the percent of the 3BV cleared by then


def view(played: Try) -> View:
    game = played.game
    shown = picture_of(game)
    return {
        **shown,
        "sketch": sketch(played.pencil, shown["picture"], shown["width"]),
        "id": played.id,
        "last": game.moves[-1].cell if game.moves else None,
        "mines_left": game.mines_left,
        "time": game.time,
        "title": played.title,
        "level": played.recipe.size.slug if played.recipe else None,
        "level_title": played.level_title,
        "kind": played.kind,
        "no_guess": is_no_guess_kind(played.kind),
        "link": played.link,
        "board": played.board_key,
        "practice": played.practice,
        "assisted": played.assisted,
        "race_percent": percent_cleared(game) if played.rival else None,
    }


def is_untouched(shown: View) -> bool:
    """A set-up board may begin with open cells, so it is untouched until its first move."""
    return shown["state"] is State.READY or shown["last"] is None


def race_view(played: Try) -> Race | None:
    """The rival's progress over time. It names no cell."""
    if not played.rival:
        return None
    game = played.game.rewound()
    steps = [(move.time, percent_cleared(game)) for move in played.rival if game.play(move)]
    return {"own": played.rival_is_own, "time": played.rival[-1].time, "steps": steps}
