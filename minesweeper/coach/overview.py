"""Sums up a position's findings in one step, which draws all of them."""

from collections.abc import Collection

from ..core.grid import Cell, neighbours
from ..core.position import Position
from ..solver.guesses import Guesses, is_stuck
from ..solver.odds import percent
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import Message, message, plural, sentences
from .analysis import ODDS_KEY
from .explanation import Explanation, Mark, Step, joined, marked
from .findings import Findings, flags_job, why_job
from .guessing import advice, chosen_guess, outlook, safe_outlook

_CUT_OFF = message("The picture cuts the board off, so nothing is assumed about <unseen>what lies beyond</unseen>.")
_KEY = ODDS_KEY | {
    Mark.KNOWN: message("<known>an obvious mine</known>"),
    Mark.MINE: message("<mine>certainly a mine</mine>"),
}


def overview(
    found: Findings, *, is_brief: bool = False, unseen: Collection[Cell] = (), with_guess: bool = True
) -> Job[Step]:
    """A brief overview leaves out the odds while some cell is certainly safe."""
    position, odds = found.position, found.odds
    uncertain = {cell for cell, number in enumerate(position.numbers) if number is None} - found.safe - found.mines
    if is_brief and found.safe:
        uncertain = set()
    around = neighbours(position.width, position.height)
    interior = uncertain.difference(*(around[cell] for cell, number in enumerate(position.numbers) if number))
    percents = {cell: percent(odds, cell) for cell in uncertain - interior} if odds else {}
    obvious = _obvious_mines(position)
    marks: dict[Mark, Collection[Cell]] = {
        Mark.SAFE: found.safe,
        Mark.KNOWN: (found.mines & obvious) - position.flags,
        Mark.MINE: found.mines - obvious - position.flags,
        Mark.ODDS: percents.keys(),
        Mark.UNSEEN: unseen,
    }
    flags = yield from flags_job(found)
    warning = flags.text if flags else None
    rest = _CUT_OFF if unseen else _of_the_rest(found, uncertain, interior)
    marks |= flags.marks if flags else {}
    if not (with_guess and odds and is_stuck(odds)):
        return marked(sentences(warning, _verdict(found, uncertain), rest), position.width, marks, percents, _KEY)
    guesses = Guesses(position, odds)
    best = yield from chosen_guess(guesses, position.flags)
    text = sentences(warning, message("A guess is forced."))
    step = joined(marked(text, position.width, marks, percents, _KEY), (yield from advice(guesses, best)))
    return joined(step, Step(rest)) if rest and best not in interior else step


def _obvious_mines(position: Position) -> set[Cell]:
    """The mines that single numbers prove. They are drawn quietly, as the player has no need of help with those."""
    solver = Solver(position)
    solver.exhaust_one_number()
    return solver.mines


def about_cell(found: Findings, cell: Cell) -> Job[Explanation]:
    """Give the argument for a covered cell if it is certain, or else its odds, and the numbers that it may show."""
    if cell in found.safe or cell in found.mines:
        steps = yield from why_job(found, frozenset({cell}))
        if found.odds and cell in found.safe:
            return [*steps, *(yield from safe_outlook(Guesses(found.position, found.odds), cell))]
        return steps
    if odds := found.odds:
        text = message("<played>This cell</played> has a mine chance of {chance}%.", chance=percent(odds, cell))
        text = sentences(text, (yield from outlook(Guesses(found.position, odds), cell, is_stuck=is_stuck(odds))))
    elif found.is_complete:
        text = message("By the numbers, <played>this cell</played> could be safe or a mine.")
    else:
        text = message("There are too many layouts to tell anything about <played>this cell</played>.")
    return [marked(text, found.position.width, {Mark.PLAYED: [cell]})]


def _verdict(found: Findings, uncertain: set[Cell]) -> Message:
    if found.safe:
        return plural("<safe>One cell</safe> is safe.", "<safe>{count} cells</safe> are safe.", count=len(found.safe))
    if found.odds and uncertain:
        return message("No cell is certainly safe.")
    if not uncertain:
        return message("Every safe cell is open.")
    return message("The numbers prove no cell safe.") if found.is_complete else message("No cell was found to be safe.")


def _of_the_rest(found: Findings, uncertain: set[Cell], interior: set[Cell]) -> Message | None:
    if not uncertain:
        return None
    if not found.is_complete:
        return message("There are too many layouts to work out exact odds, so more cells may be certain.")
    if not found.odds:
        return message("Give the number of mines to see the odds.")
    if interior:
        return message(
            "Cells away from the numbers have a mine chance of {chance}%.", chance=percent(found.odds, min(interior))
        )
    return None
