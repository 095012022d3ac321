"""A layout that fits all that a player sees, and shows that a move was not proved."""

from ..grid import Cell
from ..jobs import Job
from ..messages import Message, message, plural
from ..probability import odds_job
from ..solver import Solver
from .analysis import Analysis
from .explanation import Mark, Step, marked


def counterexample(analysis: Analysis, cell: Cell, *, has_mine: bool) -> Job[Step]:
    """For a cell that the player took for the opposite. It must not be certain that way."""
    solver = Solver(analysis.position, analysis.given)
    solver.decide(cell, is_mine=has_mine)
    mines = (yield from _layout(solver)) - analysis.given
    text = _wording(len(mines), has_mine, is_counted=solver.mine_count is not None)
    return marked(text, analysis.width, {Mark.SUPPOSED: mines, Mark.FAULT: [cell]})


def _layout(solver: Solver) -> Job[set[Cell]]:
    """Mine by mine, each where it is likeliest. With no mine count, none lies away from the numbers."""
    while True:
        odds = yield from odds_job(solver)
        cells = set[Cell]().union(*solver.clues.values()) if solver.mine_count is None else solver.undecided
        likeliest = max(sorted(cells), key=odds.mined.__getitem__, default=None)
        if likeliest is None or not odds.mined[likeliest]:
            return solver.mines
        solver.decide(likeliest, is_mine=True)


def _wording(count: int, has_mine: bool, is_counted: bool) -> Message:
    if not count:
        return message("The flags account for every number, with no mine in <fault>your cell</fault>.")
    if has_mine and is_counted:
        return plural(
            "<supposed>This mine</supposed> fits the numbers and the mine count, and is in <fault>your cell</fault>.",
            "<supposed>These mines</supposed> fit the numbers and the mine count, "
            "and one is in <fault>your cell</fault>.",
            count=count,
        )
    if has_mine:
        return plural(
            "<supposed>This mine</supposed> fits every number, and is in <fault>your cell</fault>.",
            "<supposed>These mines</supposed> fit every number, and one is in <fault>your cell</fault>.",
            count=count,
        )
    return plural(
        "<supposed>This mine</supposed> fits every number, and leaves <fault>your cell</fault> empty.",
        "<supposed>These mines</supposed> fit every number, and leave <fault>your cell</fault> empty.",
        count=count,
    )
