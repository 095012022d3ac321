"""Finds a layout that fits all that a player sees, to show that their move was not proved."""

from ..core.grid import Cell
from ..solver.odds import odds_job
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import Message, message
from .analysis import Analysis
from .explanation import Mark, Step, marked


def counterexample(analysis: Analysis, cell: Cell, *, has_mine: bool) -> Job[Step]:
    """Show a layout in which a cell is the opposite of what the player took it for. Such a layout must exist."""
    solver = Solver(analysis.position, analysis.given)
    solver.decide(cell, is_mine=has_mine)
    mines = (yield from _layout(solver)) - analysis.given
    text = _wording(bool(mines), has_mine, is_counted=solver.mine_count is not None)
    return marked(text, analysis.width, {Mark.SUPPOSED: mines, Mark.FAULT: [cell]})


def _layout(solver: Solver) -> Job[set[Cell]]:
    """Place the mines one by one, each where it is likeliest. With no mine count, place them only beside numbers."""
    while True:
        odds = yield from odds_job(solver)
        cells = set[Cell]().union(*solver.clues.values()) if solver.mine_count is None else solver.undecided
        likeliest = max(sorted(cells), key=odds.mined.__getitem__, default=None)
        if likeliest is None or not odds.mined[likeliest]:
            return solver.mines
        solver.decide(likeliest, is_mine=True)


def _wording(has_any: bool, has_mine: bool, is_counted: bool) -> Message:
    if not has_any:
        return message("The flags satisfy every number, with no mine in <fault>your cell</fault>.")
    if not has_mine:
        return message(
            "Here is one layout of <supposed>the mines</supposed>. "
            "It fits every number, and leaves <fault>your cell</fault> empty."
        )
    if is_counted:
        return message(
            "Here is one layout of <supposed>the mines</supposed>. "
            "It fits every number and the mine count, and has a mine in <fault>your cell</fault>."
        )
    return message(
        "Here is one layout of <supposed>the mines</supposed>. "
        "It fits every number, and has a mine in <fault>your cell</fault>."
    )
