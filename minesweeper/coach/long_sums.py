"""Finds the sums that `solver.chains` cannot: longer chains, and the mine count against numbers that share cells.

There are too many such sums to try one by one. But exact odds have already told which cells are certain, and a sum
holds exactly when each cell of positive weight is a certain mine and each of negative weight is certainly safe. So a
sum is extended only by a number that corrects a cell where that fails.

Without this search, a hint could say of these cells only that every layout agrees. Letting `solver.chains` look for
chains this long takes about 25 times the work. This search cannot replace that one either, because that one must also
work where there are no exact odds.
"""

from collections.abc import Iterator, Set
from itertools import islice

from ..core.grid import Cell
from ..solver.chains import LONGEST_CHAIN
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import message
from .sums import Sum

_LONGEST_READABLE = 8  # A chain of more numbers than this is too hard to follow.
_MOST_TRIES = 4_000  # Each search gets this many tries, and as many again for each sum that it finds.
_SLICE = 500


def long_sums(solver: Solver, safe: Set[Cell], mines: Set[Cell]) -> Job[list[Sum]]:
    """Find the most readable sums that prove some of these certain cells, in every part of the board at once."""
    for starts, longest in _searches(solver, safe, mines):
        found: list[Sum] = []
        read: set[Cell] = set()
        tried = 0
        for start in (each for each in starts if read.isdisjoint(each.clues)):
            for proving in islice(_grown(solver, start, longest, safe, mines), _MOST_TRIES * (len(found) + 1) - tried):
                tried += 1
                if tried % _SLICE == 0:
                    yield message("Looking for a chain…")
                if proving:
                    found.append(proving)
                    read.update(proving.clues)
                    break
        if found:
            return found
    return []


def _searches(solver: Solver, safe: Set[Cell], mines: Set[Cell]) -> Iterator[tuple[list[Sum], int]]:
    """Yield each search as the sums to start from and the most numbers that they may reach, the most readable first."""
    chains = [Sum(added=(clue,)) for clue, cells in solver.clues.items() if cells & mines]
    chains += [Sum(subtracted=(clue,)) for clue, cells in solver.clues.items() if cells & safe]
    yield chains, LONGEST_CHAIN + 1
    if solver.mine_count is not None:
        yield [Sum(total=1), Sum(total=-1)], len(solver.clues)
    for longest in range(LONGEST_CHAIN + 2, _LONGEST_READABLE + 1):
        yield chains, longest


def _grown(solver: Solver, start: Sum, longest: int, safe: Set[Cell], mines: Set[Cell]) -> Iterator[Sum | None]:
    """Try the sums that extend `start`. Yield each one that proves something, and `None` for each that does not."""
    waiting = [start]
    while waiting:
        tried = waiting.pop()
        positive, negative = tried.sides(solver)
        faults = [(cell, -1) for cell in positive - mines] + [(cell, 1) for cell in negative - safe]
        yield tried if not faults and (positive or negative) else None
        if faults and len(tried.clues) < longest:
            sign, clues = _fewest_menders(solver, tried, sorted(faults))
            side = tried.added if sign > 0 else tried.subtracted
            waiting += [
                tried._replace(added=(*side, clue)) if sign > 0 else tried._replace(subtracted=(*side, clue))
                for clue in clues
            ]


def _fewest_menders(solver: Solver, tried: Sum, faults: list[tuple[Cell, int]]) -> tuple[int, list[Cell]]:
    """Return the sign and the numbers that could correct whichever faulty cell has the fewest such numbers."""
    if any(sign == tried.total for _, sign in faults):
        return 0, []  # Numbers on both sides of the mine count would not read well.
    used = set(tried.clues)
    menders = (
        (sign, [near for near in solver.neighbours[cell] if near in solver.clues and near not in used])
        for cell, sign in faults
    )
    return min(menders, key=lambda each: len(each[1]))
