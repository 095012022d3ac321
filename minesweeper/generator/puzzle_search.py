"""Searches for a puzzle. Released seeds depend on every detail here.

An attempt lays the mines and opens a few cells at random. It then moves one mine or one open cell at a time, and keeps
each change that leaves it little or no further from its difficulty. If that stops helping, the next attempt begins.
"""

from collections.abc import Iterator
from itertools import count, pairwise
from typing import NamedTuple

from ..solver.bitboard import layout
from ..support.jobs import Job
from ..support.messages import message
from .stream import below, subset, words


class Difficulty(NamedTuple):
    """What a puzzle must have. The steps are the least that it may take."""

    side: int
    mines: int
    opened: int
    hard_steps: int
    chain_steps: int  # With none here, it has none at all.


DIFFICULTIES = {
    1: Difficulty(5, 10, 5, 2, 0),
    2: Difficulty(5, 10, 5, 4, 0),
    3: Difficulty(6, 14, 7, 5, 0),
    4: Difficulty(6, 14, 7, 6, 1),
    5: Difficulty(7, 20, 9, 7, 2),
    6: Difficulty(7, 20, 9, 8, 3),
    7: Difficulty(8, 26, 12, 10, 4),
}

_PATIENCE = 3000  # An attempt ends after this many changes in a row that bring it no nearer.
_SETBACK = 6  # A change that adds up to this much to the shortfall is sometimes kept, to get out of a dead end.
_SLICE = 16  # changes. Only speed depends on this figure.


class _HardStep(NamedTuple):
    is_chain: bool
    opened: int  # These two are as they stand before the step.
    undecided: int
    proved: int


class _Draft(NamedTuple):
    mines: int
    opened: int
    steps: list[_HardStep]
    stuck: int  # the cells that logic leaves undecided
    shortfall: int  # This is 0 for a finished puzzle.


def puzzle_masks(difficulty: int, seed: str) -> Job[tuple[int, int]]:
    """Return the mines and the open cells of a puzzle."""
    wanted = DIFFICULTIES[difficulty]
    size = layout(wanted.side, wanted.side).word_size
    streams = (words(f"minesweeper puzzle {difficulty} {seed} {attempt}".encode(), size) for attempt in count())
    while not (draft := (yield from _Attempt(wanted, next(streams)).run())):
        pass
    return draft.mines, draft.opened


class _Attempt:
    def __init__(self, wanted: Difficulty, stream: Iterator[int]) -> None:
        self._wanted, self._stream = wanted, stream
        self._bits = layout(wanted.side, wanted.side)
        # Most changes lead back to positions that were met before, so the step from each is kept.
        self._step_from: dict[tuple[int, int, int], tuple[bool, int]] = {}

    def run(self) -> Job[_Draft | None]:
        bits, wanted, stream = self._bits, self._wanted, self._stream
        while not self._is_sound(mines := subset(stream, bits.everywhere, wanted.mines)):
            pass
        draft = self._played(mines, subset(stream, bits.everywhere ^ mines, wanted.opened), [])
        least, tried, gained_at = draft.shortfall, 0, 0
        while draft.shortfall:
            if tried - gained_at == _PATIENCE:
                return None
            if tried % _SLICE == 0:
                yield message("Making the puzzle…")
            tried += 1
            changed = self._move_mine(draft) if below(stream, 8) else self._move_open_cell(draft)
            if changed and changed.shortfall <= draft.shortfall + below(stream, _SETBACK + 1):
                draft = changed
            if draft.shortfall < least:
                least, gained_at = draft.shortfall, tried
        return draft

    def _is_sound(self, mines: int) -> bool:
        """A puzzle has no zero, and no two cells that logic could never tell apart."""
        bits = self._bits
        return bits.grow(mines) & bits.everywhere == bits.everywhere and not bits.has_twins(mines)

    def _one_of(self, cells: int) -> int:
        return subset(self._stream, cells, 1)

    def _move_open_cell(self, draft: _Draft) -> _Draft:
        safe = self._bits.everywhere ^ draft.mines ^ draft.opened
        return self._played(draft.mines, draft.opened ^ self._one_of(draft.opened) ^ self._one_of(safe), [])

    def _move_mine(self, draft: _Draft) -> _Draft | None:
        """Swap a mine with a covered safe cell beside it. Half of the swaps are made where logic is stuck, if it is."""
        bits = self._bits
        covered = bits.everywhere ^ draft.opened
        frontier = draft.stuck & bits.grow(bits.everywhere & ~draft.mines & ~draft.stuck)
        first = self._one_of(frontier if frontier and below(self._stream, 2) else covered)
        partners = bits.grow(first) & (covered ^ draft.mines if first & draft.mines else draft.mines)
        if not partners:
            return None
        second = self._one_of(partners)
        moved = first | second
        if not self._is_sound(draft.mines ^ moved):
            return None
        # The steps stay as they were until one of the two cells is decided, or a number that has changed is open.
        renumbered, kept = bits.grow(first) ^ bits.grow(second), 0
        for step in draft.steps:
            if step.opened & renumbered or step.undecided & moved != moved:
                break
            kept += 1
        return self._played(draft.mines ^ moved, draft.opened, draft.steps[:kept])

    def _played(self, mines: int, opened: int, steps: list[_HardStep]) -> _Draft:
        """Play on after these steps, until the board is cleared or logic is stuck."""
        bits = self._bits
        clear = bits.everywhere ^ mines
        undecided = steps[-1].undecided ^ steps[-1].proved if steps else bits.everywhere ^ opened
        while True:
            safe, hidden = bits.simple_rules(clear, undecided & clear, undecided & mines)
            undecided = safe | hidden
            is_chain, proved = self._hard_step(clear ^ safe, safe, hidden) if safe else (False, 0)
            if not proved:
                return _Draft(mines, opened, steps, undecided, self._shortfall(steps, undecided))
            steps.append(_HardStep(is_chain, clear ^ safe, undecided, proved))
            undecided ^= proved

    def _hard_step(self, opened: int, safe: int, hidden: int) -> tuple[bool, int]:
        bits = self._bits
        key = opened & bits.grow(safe), safe, hidden
        if key not in self._step_from:
            pairs = bits.pairs(opened, safe, hidden)
            needs_chain = not pairs and self._wanted.chain_steps > 0
            self._step_from[key] = needs_chain, bits.chains(opened, safe, hidden) if needs_chain else pairs
        return self._step_from[key]

    def _shortfall(self, steps: list[_HardStep], stuck: int) -> int:
        """Measure how far a draft is from its difficulty, in cells. A missing step counts as several."""
        wanted = self._wanted
        chains = [step for step in steps if step.is_chain]
        shortfall = 3 * max(wanted.hard_steps - len(steps), 0) + 14 * max(wanted.chain_steps - len(chains), 0)
        # The thinking must be spread out, so no more than two rows' worth of cells fall between two hard steps.
        covered = wanted.side**2 - wanted.opened
        left = [covered, *(step.undecided.bit_count() for step in steps), stuck.bit_count()]
        shortfall += sum(max(before - after - 2 * wanted.side, 0) for before, after in pairwise(left))
        # A puzzle with several chains keeps one for its last third. An early chain must still be better than none.
        if wanted.chain_steps > 1 and chains:
            shortfall += min(8, max(chains[-1].undecided.bit_count() - covered // 3, 0))
        return shortfall + left[-1]
