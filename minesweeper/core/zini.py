"""Greedy ZiNi: Zimmermann and Nikolaus's estimate of the fewest clicks with flags and chords."""

from ..support.checks import require
from ..support.jobs import Job, finish
from ..support.messages import message
from .board import Board
from .game import Action
from .grid import Cell

_SLICE = 200  # The job pauses after it has weighed this many cells.


def zini(board: Board) -> int:
    """Estimate the fewest clicks that clear a board with flags and chords."""
    require(board, Board, "board")
    return finish(zini_job(board))


def zini_job(board: Board) -> Job[int]:
    return len((yield from zini_clicks(board)))


def zini_clicks(board: Board) -> Job[list[tuple[Action, Cell]]]:
    """List the clicks of a player who chords wherever that saves the most, and otherwise just opens a cell.

    Ties go to the first cell in column order, as in the community's tools.
    """
    mines, around = board.mines, board.neighbours
    by_column = [
        cell for column in range(board.width) for cell in range(column, len(around), board.width) if cell not in mines
    ]
    # A target is one unit of 3BV. This maps each cell that clears one to the cells that a click on it opens.
    targets: dict[Cell, tuple[Cell, ...]] = {cell: (cell,) for cell in board.lone_numbers}
    for area in board.opening_areas:
        targets.update((cell, area) for cell in area if board.numbers[cell] == 0)
    opened: set[Cell] = set()
    flagged: set[Cell] = set()

    def saving(cell: Cell) -> int:
        if board.numbers[cell] == 0:
            return -1
        cleared = {targets[near][0] for near in (cell, *around[cell]) if near in targets} - opened
        flags = sum(near in mines and near not in flagged for near in around[cell])
        return len(cleared) - flags - 1 - (cell not in opened)

    savings = {}
    for cell in by_column:
        savings[cell] = saving(cell)
        if len(savings) % _SLICE == 0:
            yield message("Counting clicks…")
    clicks: list[tuple[Action, Cell]] = []
    while len(opened) < len(by_column):
        best = max(savings, key=savings.__getitem__)
        if savings[best] >= 0:
            new_flags = mines.intersection(around[best]) - flagged
            clicks += [(Action.OPEN, best)] * (best not in opened)
            clicks += [*((Action.FLAG, mine) for mine in sorted(new_flags)), (Action.CHORD, best)]
            hit = [cell for cell in (best, *around[best]) if cell not in mines]
        else:
            new_flags = frozenset()
            hit = [next(cell for cell in by_column if cell in targets and cell not in opened)]
            clicks.append((Action.OPEN, hit[0]))
        fresh = {cell for each in hit if each not in opened for cell in targets.get(each, (each,))} - opened
        opened |= fresh
        flagged |= new_flags
        for cell in {near for changed in fresh | new_flags for near in (changed, *around[changed])} - mines:
            savings[cell] = saving(cell)
        if len(clicks) % 4 == 0:
            yield message("Counting clicks…")
    return clicks
