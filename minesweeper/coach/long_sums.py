"""Sums past the reach of `chains`: longer chains, and the mine count against numbers that do share cells.

They are too many to try one by one. But exact odds have told which cells are certain, and a sum holds just when
each cell of positive weight is a certain mine, and each of negative weight certainly safe. So a sum grows only by a
number that mends a cell where that fails.
"""

from collections.abc import Iterator, Set
from itertools import islice

from ..core.grid import Cell
from ..solver.chains import LONGEST_CHAIN
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import message
from .sums import Sum

_LONGEST_READABLE = 8  # numbers in a chain
_MOST_TRIES = 4_000  # in each search, and as many again for each sum that it finds
_SLICE = 500


def long_sums(solver: Solver, safe: Set[Cell], mines: Set[Cell]) -> Job[list[Sum]]:
    """The most readable ones that prove some of these certain cells. One search serves every part of the board."""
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
    """The sums to start from, and the most numbers that they may grow to. The most readable come first."""
    chains = [Sum(added=(clue,)) for clue, cells in solver.clues.items() if cells & mines]
    chains += [Sum(subtracted=(clue,)) for clue, cells in solver.clues.items() if cells & safe]
    yield chains, LONGEST_CHAIN + 1
    if solver.mine_count is not None:
        yield [Sum(total=1), Sum(total=-1)], len(solver.clues)
    for longest in range(LONGEST_CHAIN + 2, _LONGEST_READABLE + 1):
        yield chains, longest


def _grown(solver: Solver, start: Sum, longest: int, safe: Set[Cell], mines: Set[Cell]) -> Iterator[Sum | None]:
    """For each sum that is tried, itself if it proves something."""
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
    """The numbers that could mend the hardest of the faults, with the sign that they must take."""
    if any(sign == tried.total for _, sign in faults):
        return 0, []  # Numbers on both sides of the mine count would not read well.
    used = set(tried.clues)
    menders = (
        (sign, [near for near in solver.neighbours[cell] if near in solver.clues and near not in used])
        for cell, sign in faults
    )
    return min(menders, key=lambda each: len(each[1]))
