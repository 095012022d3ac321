"""What can be known about a position, and why: by the three rules, then by deeper logic and exact odds."""

from collections.abc import Iterable, Set
from contextlib import suppress

from ..deeper import deeper
from ..errors import TooHardError
from ..grid import Cell, distance
from ..jobs import Job
from ..messages import Message, message, sentences
from ..probability import Odds, odds_job, percent
from ..solver import Position
from .explanation import Explanation, Mark, Step, marked
from .long_sums import long_sums
from .reasons import Reasons
from .sums import Sum
from .telling import Teller

TOO_HARD = message("No cell was found to be safe, and there are too many layouts to work out exact odds.")
ODDS_KEY = {
    Mark.ODDS: message("<odds>chance of a mine</odds>"),
    Mark.KNOWN: message("<known>a mine in every layout</known>"),
}


class Analysis:
    """`flags` are the player's. They change how things are said, never what is proved. `given` mines need no proof."""

    def __init__(self, position: Position, flags: Set[Cell] = frozenset(), given: Set[Cell] = frozenset()) -> None:
        self.position, self.width, self.flags, self.given = position, position.width, flags, given
        self.reasons = Reasons(position, given)
        self.safe, self.mines = set(self.reasons.solver.safe), set(self.reasons.solver.mines)
        self.odds: Odds | None = None  # Set by `find_certain`, given the mine count and within the work limit.
        self.is_complete = False  # Every certain cell is known.

    def find_certain(self) -> Job[None]:
        """Find every cell that is certain, unless that passes the work limit."""
        solver = self.reasons.solver
        with suppress(TooHardError):
            odds = yield from odds_job(solver)
            self.odds, self.is_complete = None if solver.mine_count is None else odds, True
            self.safe |= {cell for cell, layouts in odds.mined.items() if not layouts}
            self.mines |= {cell for cell, layouts in odds.mined.items() if layouts == odds.layouts}

    def deepen(self, wanted: Set[Cell] = frozenset()) -> Job[None]:
        """`find_certain`, then look for arguments: for one of those cells, and for all that are `wanted`."""
        solver = self.reasons.solver
        yield from self.find_certain()
        while self._lacks_argument(wanted):
            found = list(map(Sum.of, (yield from deeper(solver))))
            if not found and self.is_complete:
                found = yield from long_sums(solver, self.safe, self.mines)
            if not found:
                break
            self.reasons.follow(found)
        self.safe |= solver.safe
        self.mines |= solver.mines

    def _lacks_argument(self, wanted: Set[Cell]) -> bool:
        solver = self.reasons.solver
        open_to_argument = solver.undecided & (self.safe | self.mines) if self.is_complete else solver.undecided
        return bool(open_to_argument & wanted if solver.safe else open_to_argument)

    def has_argument(self, cell: Cell) -> bool:
        return cell in self.reasons.sum_for

    def why(self, cells: Set[Cell], *, opened: Set[Cell] = frozenset()) -> Explanation:
        """The whole argument for some certain cells. `opened` is a mine that the player chose."""
        argued = set(filter(self.has_argument, cells))
        teller = Teller(self.position, self.flags, opened, self.given)
        steps = teller.argue(self.reasons, argued)
        for certain, mark in ((self.mines, Mark.MINE), (self.safe, Mark.SAFE)):
            if certain & (cells - argued):
                steps.append(teller.in_every_layout(mark, certain - self.reasons.sum_for.keys() - self.given))
        return steps

    def easiest(self, cells: Iterable[Cell], focus: Cell) -> Cell:
        """Of some certain cells, the one that asks least of the player, and then the nearest."""
        reasons = self.reasons

        def remoteness(cell: Cell) -> tuple[bool, int, int, Cell]:
            is_argued = self.has_argument(cell)
            return not is_argued, reasons.effort(cell) if is_argued else 0, distance(cell, focus, self.width), cell

        return min(cells, key=remoteness)

    def best_guess(self, focus: Cell) -> Cell:
        assert self.odds
        safest = set(self.odds.safest())
        return min(safest - self.flags or safest, key=lambda cell: (distance(cell, focus, self.width), cell))

    def with_odds(self, text: Message, best: Cell | None = None) -> Step:
        """Words, over every frontier cell's chance."""
        assert self.odds
        solver = self.reasons.solver
        inland = solver.undecided.difference(*solver.clues.values())
        chosen = set() if best is None else {best}
        percents = {cell: percent(self.odds, cell) for cell in solver.undecided - inland - self.mines | chosen}
        if inland and inland.isdisjoint(chosen):
            rest = message(
                "Cells away from the numbers have a mine chance of {chance}%.", chance=percent(self.odds, min(inland))
            )
            text = sentences(text, rest)
        marks = {Mark.BEST: chosen, Mark.ODDS: percents.keys(), Mark.KNOWN: self.mines - self.flags}
        return marked(text, self.width, marks, percents, ODDS_KEY)
