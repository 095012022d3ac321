"""Finds the best guess: exactly where few layouts are left, and otherwise by an estimate. See docs/guesses.md."""

from contextlib import suppress
from dataclasses import dataclass
from math import exp, prod
from typing import Literal, NamedTuple

from ...core.grid import Cell
from ...core.position import Position
from ...support.checks import require
from ...support.errors import TooHardError
from ...support.jobs import Job, finish
from ...support.messages import message
from ..fast_rule_one import settle
from ..odds import WORK_LIMIT, Odds, odds_job
from ..sweeps import Budget
from .endgame import Endgame, layouts_of
from .lookahead import Lookahead, Prospect
from .stuck import Stuck
from .swaps import Swaps, find_swaps

MOST_LAYOUTS = 1000  # Cells that can be settled alone are searched whole if they have at most this many.
NEARLY = 0.95  # A guess is nearly as good if it wins at least this share of what the best one does.
_AS_GOOD = 0.998  # An estimate cannot tell closer guesses apart.
_LARGEST_POCKET = 64  # cells
_LARGEST_SHOWN = 12  # What is left beside the pockets is called unavoidable too, if it has at most this many cells.
_SEARCH_LIMIT = 10_000_000
_THINKING = message("Looking for the best guess…")

Grade = Literal["best", "near", "poor"]


@dataclass(frozen=True)
class Guess:
    """The best guess. `row` and `column` count from 1, and `win_chance` is `None` unless it is exact."""

    row: int
    column: int
    safety: float
    win_chance: float | None
    cell: Cell


class Standing(NamedTuple):
    """How one guess compares with the best."""

    grade: Grade
    better: Cell | None
    is_exact: bool


class _Pocket(NamedTuple):
    """Cells whose mines have nothing to do with those of the rest."""

    cells: list[Cell]
    mines: int
    layouts: int


class _Searched(NamedTuple):
    endgame: Endgame
    best: Cell
    wins: int


def is_stuck(odds: Odds) -> bool:
    """Is a guess forced?"""
    return 0 < min(odds.mined.values(), default=0) < odds.layouts


class Guesses:
    """The guesses of a position that is stuck. Each is worked out when it is first asked for."""

    def __init__(self, position: Position, odds: Odds) -> None:
        self.odds, self.stuck = odds, Stuck(position, odds)
        self._pockets: list[_Pocket] = []
        self._searched: dict[int, _Searched | None] = {}  # by the index of the pocket
        self._swaps: Swaps | None = None
        self._lookahead: Lookahead | None = None
        self._prospects: dict[Cell, Prospect | None] = {}
        self._budget = Budget(WORK_LIMIT, _THINKING)  # for looking ahead

    def best(self) -> Job[Cell]:
        yield from self._prepare()
        for index in range(len(self._pockets)):
            if searched := (yield from self._search(index)):
                return searched.best
        swaps = yield from self.swaps()
        return (yield from self._best_by_estimate(sorted(swaps.free) or [*self.stuck.risk]))

    def guess(self) -> Job[Guess]:
        cell = yield from self.best()
        row, column = divmod(cell, self.stuck.position.width)
        safety, wins = self.stuck.safety(cell), (yield from self.wins(cell))
        return Guess(row + 1, column + 1, safety, None if wins is None else wins / self.odds.layouts, cell)

    def wins(self, cell: Cell) -> Job[int | None]:
        """How many layouts are won by opening an undecided cell and playing on as well as can be, if that is known."""
        yield from self._prepare()
        if any(pocket.layouts > MOST_LAYOUTS for pocket in self._pockets):
            return None
        each = []
        for index, pocket in enumerate(self._pockets):
            if not (searched := (yield from self._search(index))):
                return None
            each.append((yield from _wins_in(searched, cell)) if cell in pocket.cells else searched.wins)
        return None if None in each else prod(filter(None, each))

    def standing(self, cell: Cell) -> Job[Standing]:
        """Grade an undecided cell. It is set only against the cells that it cannot be settled apart from."""
        yield from self._prepare()
        index = next(index for index, pocket in enumerate(self._pockets) if cell in pocket.cells)
        if (searched := (yield from self._search(index))) and (wins := (yield from _wins_in(searched, cell))):
            return _standing(wins / searched.wins, 1, searched.best, is_exact=True)
        free = (yield from self.swaps()).free
        if cell in free or cell == (yield from self.best()):
            return Standing("best", None, cell in free)
        cells = self._pockets[index].cells
        rival = yield from self._best_by_estimate([each for each in cells if each not in free])
        ours, theirs = (yield from self.prospect(cell)), (yield from self.prospect(rival))
        safety = self.stuck.safety
        ratio = exp(min(ours.score - theirs.score, 0)) if ours and theirs else safety(cell) / safety(rival)
        if ours and len(ours.numbers) == 1 and cell != rival:
            ratio = min(ratio, safety(cell))  # A dead cell's risk buys nothing.
        if ratio >= NEARLY and (sooner := sorted(free.intersection(cells))):
            return Standing("near", (yield from self._best_by_estimate(sooner)), False)
        return _standing(ratio, _AS_GOOD, rival, is_exact=False)

    def joint_safety(self, cells: list[Cell]) -> Job[int]:
        """How many layouts leave all of these undecided cells free."""
        yield from self._prepare()
        supposed = yield from self.stuck.suppose(dict.fromkeys(cells, False), Budget(100 * WORK_LIMIT, _THINKING))
        return sum(outcome.layouts for outcome in supposed.outcomes.values())

    def prospect(self, cell: Cell) -> Job[Prospect | None]:
        """What an undecided cell may lead to, or None past the work limit."""
        if cell not in self._prospects:
            lookahead = yield from self._looking_ahead()
            self._prospects[cell] = None
            with suppress(TooHardError):
                self._prospects[cell] = yield from lookahead.prospect(cell)
        return self._prospects[cell]

    def swaps(self) -> Job[Swaps]:
        yield from self._prepare()
        if self._swaps is None:
            self._swaps = Swaps()
            with suppress(TooHardError):
                self._swaps = yield from find_swaps(self.stuck, Budget(WORK_LIMIT // 4, _THINKING))
        return self._swaps

    def unavoidable(self) -> Job[list[list[Cell]]]:
        """Groups of cells that nothing that can be opened elsewhere will ever settle."""
        groups = (yield from self.swaps()).unavoidable
        *alone, rest = (pocket.cells for pocket in self._pockets)
        alone += [rest] * (bool(alone) and len(rest) <= _LARGEST_SHOWN)
        return alone + [group for group in groups if not any(group[0] in cells for cells in alone)]

    def dead(self) -> Job[list[Cell]]:
        """The cells that show the same number whenever they are safe. Past the work limit, some may be missing."""
        yield from self._prepare()
        stuck, budget = self.stuck, Budget(WORK_LIMIT // 4, _THINKING)
        dead, mixed = set(stuck.plainly_dead), stuck.with_mixed_interior()
        with suppress(TooHardError):
            for cell, near in stuck.near.items():
                # Interior cells can trade mines, so a cell that touches only some of them sees its number change.
                touched = sum(each not in stuck.region_of for each in near)
                varies = 0 < touched < stuck.interior - (cell not in stuck.region_of) and mixed > self.odds.mined[cell]
                if cell not in dead and not varies:
                    supposed = yield from stuck.suppose({cell: False}, budget, opened=cell)
                    dead.update([cell] * (len(supposed.outcomes) == 1))
        return sorted(dead)

    def _prepare(self) -> Job[None]:
        """Split off each part whose number of mines is known. The last pocket is what is left."""
        if self._pockets:
            return
        stuck = self.stuck
        yield from stuck.prepare(Budget(100 * WORK_LIMIT, _THINKING))  # The odds have done the same within the limit.
        pockets, rest = [], _Pocket([*stuck.risk], stuck.mines_left, stuck.layouts)
        for part in stuck.parts:
            if (
                len(part) <= _LARGEST_POCKET
                and len(part) < len(rest.cells)
                and len(counts := stuck.counts_in(part)) == 1
            ):
                [(mines, layouts)] = counts.items()
                pockets.append(_Pocket(part, mines, layouts))
                rest = _Pocket(sorted({*rest.cells} - {*part}), rest.mines - mines, rest.layouts // layouts)
            if self._budget.spend(len(stuck.regions)):
                yield _THINKING
        self._pockets = [*pockets, rest]

    def _search(self, index: int) -> Job[_Searched | None]:
        cells, mines, count = self._pockets[index]
        if index not in self._searched:
            self._searched[index], budget = None, Budget(_SEARCH_LIMIT, _THINKING)
            with suppress(TooHardError):
                if count <= MOST_LAYOUTS:
                    layouts = yield from layouts_of(self.stuck, cells, mines, budget)
                    endgame = Endgame(self.stuck, cells, layouts, budget)
                    self._searched[index] = _Searched(endgame, *(yield from endgame.best()))
        return self._searched[index]

    def _looking_ahead(self) -> Job[Lookahead]:
        swaps = yield from self.swaps()
        self._lookahead = self._lookahead or Lookahead(self.stuck, swaps, self._budget)
        return self._lookahead

    def _best_by_estimate(self, cells: list[Cell]) -> Job[Cell]:
        candidates = (yield from self._looking_ahead()).candidates(cells)
        worth = {}
        for cell in candidates if len(candidates) > 1 else ():
            if prospect := (yield from self.prospect(cell)):
                worth[cell] = len(prospect.numbers) > 1, prospect.score
        return max(worth, key=worth.__getitem__, default=candidates[0])


def _wins_in(searched: _Searched, cell: Cell) -> Job[int | None]:
    with suppress(TooHardError):
        return searched.wins if cell == searched.best else (yield from searched.endgame.wins(cell))
    return None


def _standing(ratio: float, as_good: float, best: Cell, *, is_exact: bool) -> Standing:
    if ratio >= as_good:
        return Standing("best", None, is_exact)
    return Standing("near" if ratio >= NEARLY else "poor", best, is_exact)


def best_guess(position: Position) -> Guess | None:
    """Find the guess with the highest chance to win. There is none if a cell is certainly safe, or there are no odds.

    >>> best_guess(Position(4, 3, 3, (None, 2, None, None, None, None, None, 1, None, None, 1, None)))
    Guess(row=3, column=2, safety=0.75, win_chance=0.75, cell=9)
    """
    require(position, Position, "position")
    try:
        odds = finish(odds_job(settle(position)))
    except TooHardError:
        return None
    return finish(Guesses(position, odds).guess()) if position.mine_count is not None and is_stuck(odds) else None
