"""What a press does with the pencil, on any board."""

from typing import NotRequired, TypedDict

from ...core.game import COVERED, State
from ...core.grid import Cell, place
from ...core.pencil import Pencil, PencilMark, Sketch, mark_on, on_covered_cells, sketch, with_mark
from ...support.messages import Message, listed, message, plural, sentences
from ..operation import Context, operation
from .current import Current, InPlay, Update
from .gestures import Gesture


class PencilPress(TypedDict):
    gesture: Gesture
    cell: Cell
    flag_mode: bool


class Stroke(TypedDict):
    """A press, or marks that replace those on the board. With neither, the marks only follow the picture."""

    press: NotRequired[PencilPress]
    marks: NotRequired[Pencil]


class Pencilled(TypedDict):
    sketch: Sketch
    spoken: Message | None


@operation
def pencil_in_game(context: Context, current: InPlay, stroke: Stroke) -> Update:
    """A mark is saved with the game, but it is no move and no assistance."""
    ours = Current.of(context, current)
    played, game = ours.played, ours.played.game
    if game.state is not State.PLAYING:
        return ours.update(whole=game.over)
    played.pencil, spoken = after_stroke(played.pencil, stroke, game.picture(), game.board.width)
    update = ours.update()
    if spoken:
        update["announcement"] = spoken
    return update


@operation
def pencil_on_picture(picture: str, width: int, marks: Pencil, stroke: Stroke) -> Pencilled:
    """This serves a board whose marks are not stored."""
    marks, spoken = after_stroke(marks, stroke, picture, width)
    return {"sketch": sketch(marks, picture, width), "spoken": spoken}


def after_stroke(pencil: Pencil, stroke: Stroke, picture: str, width: int) -> tuple[Pencil, Message | None]:
    """Return the marks, and what to tell a screen reader."""
    pencil = on_covered_cells(stroke.get("marks", pencil), picture)
    if "press" not in stroke:
        return pencil, None
    cell = stroke["press"]["cell"]
    if picture[cell] != COVERED:
        return pencil, message("The pencil marks only covered cells.")
    mark = _next_mark(mark_on(pencil, cell), stroke["press"])
    pencil = with_mark(pencil, cell, mark)
    said = {"mines": message("Mine if."), "safe": message("Safe if."), None: message("Mark removed.")}[mark]
    return pencil, sentences(said, _unmet(sketch(pencil, picture, width)["unmet"], width))


def _next_mark(mark: PencilMark | None, press: PencilPress) -> PencilMark | None:
    """A press supposes what it would do without the pencil. A plain one then goes on to the other mark, and to none."""
    gesture = press["gesture"]
    order: list[PencilMark | None] = [None, "safe", "mines"]
    if press["flag_mode"] and gesture in ("main", "other", "hold"):
        order = [None, "mines", "safe"]
    if gesture in ("other", "hold", "flag"):
        return None if mark == order[2] else order[2]
    return order[(order.index(mark) + 1) % 3]


def _unmet(cells: list[Cell], width: int) -> Message | None:
    if not cells:
        return None
    return plural(
        "{count} number cannot be met: {places}.",
        "{count} numbers cannot be met: {places}.",
        count=len(cells),
        places=listed(place(cell, width) for cell in cells),
    )
