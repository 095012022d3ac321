"""Finds what can be known about a position and why, first by the three rules, then by deeper logic and exact odds."""

from collections.abc import Iterable, Set
from functools import cached_property

from ..core.grid import Cell, distance
from ..core.position import Position
from ..solver.chains import chains_or_counting
from ..solver.guesses import Guesses
from ..solver.odds import WORK_LIMIT, Odds, odds_job, percent
from ..support.errors import TooHardError
from ..support.jobs import Job
from ..support.messages import message
from .explainer import Explainer
from .explanation import NO_WORDS, Explanation, Mark, Step, joined, marked
from .long_sums import long_sums
from .reasons import Reasons
from .sums import Sum

TOO_HARD = message("No cell was found to be safe, and there are too many layouts to work out exact odds.")
ODDS_KEY = {
    Mark.ODDS: message("<odds>chance of a mine</odds>"),
    Mark.KNOWN: message("<known>a mine in every layout</known>"),
}


class Analysis:
    """The coach's knowledge of one position, which grows as more is asked of it.

    `flags` are the player's. They change how things are said, but never what is proved. A flag on one of the `mines` is
    a *proved flag*, and arguments take it as a known mine. `given` mines need no proof.
    """

    def __init__(self, position: Position, flags: Set[Cell] = frozenset(), given: Set[Cell] = frozenset()) -> None:
        self.position, self.width, self.flags, self.given = position, position.width, flags, given
        self.reasons = Reasons(position, given)  # These arguments use the numbers alone.
        self.safe, self.mines = set(self.reasons.solver.safe), set(self.reasons.solver.mines)
        # `find_certain` sets this, if the mine count is known and the work limit is not passed.
        self.odds: Odds | None = None
        self.is_complete = False  # This is true once every certain cell is known.
        self._is_too_hard = self._is_exhausted = False
        self._deeper: list[list[Sum]] = []  # This holds what each search beyond the rules found.
        self._with_flags: Reasons | None = None

    def find_certain(self) -> Job[None]:
        """Find every cell that is certain, unless that passes the work limit."""
        if self.is_complete or self._is_too_hard:
            return
        solver = self.reasons.solver
        try:
            odds = yield from odds_job(solver, WORK_LIMIT)
        except TooHardError:
            self._is_too_hard = True
            return
        self.odds, self.is_complete = None if solver.mine_count is None else odds, True
        self.safe |= {cell for cell, layouts in odds.mined.items() if not layouts}
        self.mines |= {cell for cell, layouts in odds.mined.items() if layouts == odds.layouts}

    def deepen(self, wanted: Set[Cell] = frozenset()) -> Job[None]:
        """Find the certain cells. Then look for arguments for one safe cell, the `wanted` cells and the flags."""
        solver = self.reasons.solver
        yield from self.find_certain()
        while not self._is_exhausted and self._lacks_argument(wanted | self.flags):
            found = list(map(Sum.of, (yield from chains_or_counting(solver))))
            if not found and self.is_complete:
                found = yield from long_sums(solver, self.safe, self.mines)
            self._is_exhausted, self._with_flags = not found, None
            self._deeper.append(found)
            self.reasons.follow(found)
        self.safe |= solver.safe
        self.mines |= solver.mines

    def judge_flags(self) -> Job[None]:
        """Find which flags are proved, where the three rules do not tell."""
        if not self.flags.isdisjoint(self.reasons.solver.undecided):
            yield from self.deepen()

    def _lacks_argument(self, wanted: Set[Cell]) -> bool:
        solver = self.reasons.solver
        open_to_argument = solver.undecided & (self.safe | self.mines) if self.is_complete else solver.undecided
        return bool(open_to_argument & wanted if solver.safe else open_to_argument)

    def has_argument(self, cell: Cell) -> bool:
        return cell in self.reasons.sum_for

    def why(self, cells: Set[Cell], *, opened: Set[Cell] = frozenset(), retell_flags: bool = False) -> Explanation:
        """Give the whole argument for some certain cells. `opened` holds a mine that the player chose to open.

        It starts from the proved flags. With `retell_flags`, it starts from the numbers alone.
        """
        reasons = self.reasons if retell_flags else self._reasons_for(cells)
        known = self.given | reasons.known
        explainer = Explainer(self.position, self.flags, opened, known)
        steps = explainer.argue(reasons, cells)
        unargued = {cell for cell in cells if cell not in reasons.sum_for} - known
        for certain, mark in ((self.mines, Mark.MINE), (self.safe, Mark.SAFE)):
            if certain & unargued:
                alike = certain - reasons.sum_for.keys() - known - (self.flags & self.mines - cells)
                steps.append(explainer.in_every_layout(mark, alike))
        return steps

    def _reasons_for(self, cells: Set[Cell]) -> Reasons:
        """Return arguments that take as many proved flags for known as they can without reasoning in a circle."""
        known = self._proved_flags()
        if asked := cells & known:
            # Without this, each of two flags could be given as the other's reason.
            known &= self.reasons.decided_before(asked)
        while True:
            reasons = self._knowing(known)
            circular = sum(1 << cell for cell in reasons.leading_to(cells) if reasons.is_circular(cell))
            if not circular:
                return reasons
            known = {flag for flag in known if not reasons.grounds[flag] & circular}

    def _proved_flags(self) -> set[Cell]:
        return self.mines.intersection(self.flags) - self.given

    def _knowing(self, flags: Set[Cell]) -> Reasons:
        if not flags:
            return self.reasons
        if self._with_flags is None or self._with_flags.known != flags:
            grounds = {flag: self.reasons.grounds.get(flag, 0) for flag in flags}
            self._with_flags = Reasons(self.position, self.given, grounds)
            # A sum that holds still does when more is known, so no search is made again.
            for found in self._deeper:
                self._with_flags.follow(found)
        return self._with_flags

    def easiest(self, cells: Iterable[Cell], focus: Cell) -> Cell:
        """Choose, of some certain cells, the one that is easiest to prove. A tie goes to the one nearest `focus`."""
        with_flags = self._knowing(self._proved_flags())

        def remoteness(cell: Cell) -> tuple[bool, int, int, Cell]:
            reasons = with_flags if cell in with_flags.sum_for and not with_flags.is_circular(cell) else self.reasons
            is_argued = cell in reasons.sum_for
            return not is_argued, reasons.effort(cell) if is_argued else 0, distance(cell, focus, self.width), cell

        return min(cells, key=remoteness)

    @cached_property
    def guesses(self) -> Guesses:
        assert self.odds
        return Guesses(self.position, self.odds)

    def with_odds(self, step: Step) -> Step:
        """Add the chance of a mine on every undecided cell beside a number, and on the step's best cell."""
        assert self.odds
        solver, best = self.reasons.solver, step.marks.get(Mark.BEST, ())
        interior = solver.undecided.difference(*solver.clues.values())
        percents = {cell: percent(self.odds, cell) for cell in solver.undecided - interior - self.mines | {*best}}
        rest = None
        if interior and interior.isdisjoint(best):
            rest = message(
                "Cells away from the numbers have a mine chance of {chance}%.", chance=percent(self.odds, min(interior))
            )
        marks = {Mark.ODDS: percents.keys(), Mark.KNOWN: self.mines - self.flags}
        return joined(step, marked(rest or NO_WORDS, self.width, marks, percents, ODDS_KEY))
