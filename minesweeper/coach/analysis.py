"""What can be known about a position: by the three rules first, and beyond them by exact odds."""

from collections.abc import Callable, Set
from dataclasses import replace

from ..errors import TooHardError
from ..grid import Cell, distance, place
from ..jobs import Job
from ..messages import Message, message, sentences
from ..probability import Odds, odds_job
from ..solver import Deduction, Position, Solver, nearest
from .explanation import Explanation, Mark, percent
from .sentences import explain

TOO_HARD = message("The three rules prove no cell safe here, and there are too many layouts to work out exact odds.")


class Analysis:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.width = position.width
        self.proved = Solver(position)
        self.proved.exhaust()

    def why(self, cell: Cell, *, fault: bool = False) -> Explanation:
        """The earliest step that proves a cell, with what it rests on marked."""
        solver, steps = self._first_steps(lambda step: cell in step.safe or cell in step.mines)
        return explain(nearest(steps, cell, self.width), solver, fault=cell if fault else None)

    def easiest_safe(self, focus: Cell) -> Cell:
        """A safe cell near `focus` whose proof rests on no other safe cell that is still covered."""
        _, steps = self._first_steps(lambda step: bool(step.safe))
        return self.closest({cell for step in steps for cell in step.safe}, focus)

    def _first_steps(self, wanted: Callable[[Deduction], bool]) -> tuple[Solver, list[Deduction]]:
        solver = Solver(self.position)
        while found := solver.easiest():
            if steps := list(filter(wanted, found)):
                return solver, steps
            for step in found:
                solver.apply(step)
        raise LookupError("the rules do not prove that")

    def closest(self, cells: Set[Cell], focus: Cell) -> Cell:
        return min(cells, key=lambda cell: (distance(cell, focus, self.width), cell))

    def odds(self) -> Job[Odds | None]:
        """Exact odds, or `None` past the work limit."""
        try:
            return (yield from odds_job(self.proved))
        except TooHardError:
            return None

    def best_guess(self, odds: Odds, focus: Cell, flags: Set[Cell]) -> Cell:
        safest = set(odds.safest())
        return self.closest(safest - flags or safest, focus)

    def by_odds(self, odds: Odds, cell: Cell, *, fault: bool = False) -> Explanation:
        """What the odds say of the safest cell, with every frontier cell's chance on the board."""
        where = place(cell, self.width)
        told = _safest(where, percent(odds, cell)) if odds.mined[cell] else _safe_in_every_layout(where, fault)
        told = told.marking([cell], Mark.BEST if odds.mined[cell] else Mark.FAULT if fault else Mark.SAFE)
        inland = self.proved.undecided.difference(*self.proved.clues.values())
        shown = self.proved.undecided - inland | {cell}
        percents = {each: percent(odds, each) for each in shown if odds.mined[each] or each != cell}
        told = replace(told, percents=percents, marks=dict.fromkeys(self.proved.mines, Mark.KNOWN) | told.marks)
        if odds.mined[cell] and inland and cell not in inland:
            rest = message("Cells away from the numbers have {chance}%.", chance=percent(odds, min(inland)))
            told = replace(told, text=sentences(told.text, rest), spoken=sentences(told.spoken, rest))
        return told


def _safest(where: Message, chance: str) -> Explanation:
    return Explanation(
        message("The safest is the ringed cell, whose chance of a mine is {chance}%.", chance=chance),
        message("The safest is {place}, whose chance of a mine is {chance}%.", place=where, chance=chance),
    )


def _safe_in_every_layout(where: Message, fault: bool) -> Explanation:
    spoken = message("No layout that fits the numbers and the mine count puts a mine on {place}.", place=where)
    if fault:
        text = message("No layout that fits the numbers and the mine count puts a mine on the outlined cell.")
    else:
        text = message("No layout that fits the numbers and the mine count puts a mine on the ticked cell.")
    return Explanation(text, spoken)
