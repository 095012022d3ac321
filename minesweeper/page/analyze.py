"""The analysis board. These operations are imported when the first of them is asked for."""

import re
from dataclasses import replace
from typing import TypedDict

from ..coach.contradiction import contradiction
from ..coach.explanation import Explanation, Step
from ..coach.findings import findings_job
from ..coach.overview import about_cell, overview
from ..core.drawing import rows_of
from ..core.game import COVERED, Action, Game, Move, State
from ..core.grid import MAX_SIDE, Cell
from ..core.position import Position, position_from
from ..formats.position_links import layout_link, playable, position_link
from ..formats.reader import read
from ..records.saves import read_save
from ..support.errors import ImpossibleError, SizeError
from ..support.jobs import Job
from ..support.messages import message, sentences
from .operation import operation


class Sketch(TypedDict):
    """A position as the player has set it up. It may be impossible."""

    width: int
    height: int
    mines: int | None
    picture: str
    layout: str | None  # the link of the layout that it opens, if it came from one


class Spelled(TypedDict):
    link: str
    text: str
    address: str  # It keeps the layout too, which a link to the position must not give away.


class Examined(TypedDict):
    step: Step
    is_possible: bool


@operation
def examine(sketch: Sketch) -> Job[Examined]:
    position = _position(sketch)
    if set(sketch["picture"]) == {COVERED}:
        blank = message("Paste a position, drop a file here, or paint one with the numbers.")
        return {"step": Step(blank), "is_possible": True}
    try:
        return {"step": (yield from overview((yield from findings_job(position)))), "is_possible": True}
    except ImpossibleError:
        step = yield from contradiction(position)
    return {
        "step": replace(step, text=sentences(message("This position is impossible."), step.text)),
        "is_possible": False,
    }


@operation
def explain_cell(sketch: Sketch, cell: Cell) -> Job[Explanation]:
    """Nothing for an open cell, or in an impossible position."""
    position = _position(sketch)
    try:
        return (
            []
            if position.numbers[cell] is not None
            else (yield from about_cell((yield from findings_job(position)), cell))
        )
    except ImpossibleError:
        return []


@operation
def spell(sketch: Sketch) -> Spelled:
    position = _position(sketch)
    link, layout = position_link(position), sketch["layout"]
    return {"link": link, "text": str(position), "address": f"analyze/{layout}" if layout else link}


@operation
def resize_sketch(sketch: Sketch, width: str, height: str, mines: str) -> Sketch:
    """From the fields as they are typed. The top left corner stays."""
    sides = [int(text) if re.fullmatch(r"\s*[0-9]{1,3}\s*", text) else 0 for text in (width, height)]
    if not 1 <= min(sides) <= max(sides) <= MAX_SIDE:
        raise SizeError(message("The width and the height must be whole numbers from 1 to {most}.", most=MAX_SIDE))
    if not re.fullmatch(r"\s*+([0-9]{1,9}|\?)?\s*", mines):
        raise SizeError(message("The number of mines must be a whole number, or left empty if it is unknown."))
    across, down = sides
    rows = [row[:across].ljust(across, COVERED) for row in rows_of(sketch["picture"], sketch["width"])[:down]]
    picture = "".join(rows).ljust(across * down, COVERED)
    resized = _sketch(position_from(picture, across, int(mines) if mines.strip().isdigit() else None))
    return sketch if resized == {**sketch, "layout": None} else resized


@operation
def read_sketch(text: str, is_bytes: bool) -> Sketch:
    """A file comes as its bytes, one in each character. A layout shows only its opening."""
    board, position = read(text.encode("latin-1") if is_bytes else text)
    if board is None:
        assert position
        return _sketch(position)
    if position and board.start is None and board.mines:
        game = Game(board, opened=[cell for cell, number in enumerate(position.numbers) if number is not None])
    else:
        game = playable(Game(board))
    link = layout_link(game.board, game.outset)
    if game.board.start is not None:
        game.play(Move(Action.OPEN, game.board.start))
    return {**_sketch(position or game.position()), "layout": link}


@operation
def sketch_moment(save: object, frame: int) -> Sketch:
    """A game as a frame of its replay shows it. A loss is shown as it stood before the last move."""
    game = read_save(save).game.rewound(frame)
    return _sketch((game.rewound(-1) if game.state is State.LOST else game).position())


def _position(sketch: Sketch) -> Position:
    return position_from(sketch["picture"], sketch["width"], sketch["mines"])


def _sketch(position: Position) -> Sketch:
    return {
        "width": position.width,
        "height": position.height,
        "mines": position.mine_count,
        "picture": position.picture(),
        "layout": None,
    }
