"""A game as the page shows it. Nothing here gives away a mine before the end."""

from typing import TypedDict

from ...game import State
from ...grid import Cell
from ...messages import Message, message, plural, seconds
from ...records.tries import Kind, Try, is_no_guess_kind
from ..pictures import Picture, picture_of
from ..summaries import percent_cleared, whole_percent


class View(Picture):
    """The page stores this, to draw before Python is up. So a change may need a step in web/js/storage/formats.js."""

    id: str
    last: Cell | None
    mines_left: int
    time: int
    title: Message
    level: str | None
    level_title: Message
    kind: Kind
    no_guess: bool
    link: str | None
    board: str | None  # as in the store of seen boards
    practice: bool
    assisted: bool
    race_percent: int | None


class Figures(TypedDict):
    time: int
    bbbv: int
    cleared: int
    rate: float | None
    clicks: int
    efficiency: int  # percent
    zini: int
    race: Message | None


class Race(TypedDict):
    own: bool
    steps: list[tuple[int, int]]  # a time, and the percent of the 3BV cleared by then


def view(played: Try) -> View:
    game = played.game
    return {
        **picture_of(game, played.questions),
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


def figures(played: Try, zini: int) -> Figures:
    game = played.game
    return {
        "time": game.time,
        "bbbv": game.to_clear,
        "cleared": game.cleared,
        "rate": game.bbbv_per_second,
        "clicks": len(game.moves),
        "efficiency": whole_percent(game.cleared, len(game.moves)),
        "zini": zini,
        "race": _race_outcome(played) if played.rival else None,
    }


def race_view(played: Try) -> Race | None:
    """The rival's progress over time. It names no cell."""
    if not played.rival:
        return None
    game = played.game.rewound()
    steps = [(move.time, percent_cleared(game)) for move in played.rival if game.play(move)]
    return {"own": played.rival_is_own, "steps": steps}


def _race_outcome(played: Try) -> Message:
    time = played.rival[-1].time
    theirs = plural("{time}, {count} click", "{time}, {count} clicks", count=len(played.rival), time=seconds(time))
    lead, own = time - played.game.time, played.rival_is_own
    gap = seconds(abs(lead))
    if played.game.state is State.LOST:
        if own:
            return message("The race goes to your earlier game ({figures}).", figures=theirs)
        return message("The race goes to your rival ({figures}).", figures=theirs)
    if lead == 0:
        if own:
            return message("A dead heat with your earlier game ({figures}).", figures=theirs)
        return message("A dead heat with your rival ({figures}).", figures=theirs)
    if lead > 0:
        if own:
            return message("You were {gap} faster than your earlier game ({figures}).", gap=gap, figures=theirs)
        return message("You were {gap} faster than your rival ({figures}).", gap=gap, figures=theirs)
    if own:
        return message("You were {gap} slower than your earlier game ({figures}).", gap=gap, figures=theirs)
    return message("You were {gap} slower than your rival ({figures}).", gap=gap, figures=theirs)
