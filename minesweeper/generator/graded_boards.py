"""Decides whether an attempt makes a board of a grade. Released seeds depend on every detail here.

Easy and Tricky attempts are kept or thrown away whole. Deep boards are too rare for that, so an attempt that
reaches a chain gets further chances, with the mines that no open number touches dealt again.
"""

from collections.abc import Iterator

from ..solver.bitboard import Layout
from .grades import DEEP_CHAIN_STEPS, TRICKY_PAIR_STEPS, Grade
from .stream import subset

# An attempt gets this many deals at each chain step. More would be quicker, but would bring the chains earlier in the
# game than chance does.
_DEALS = 4


def graded_mines(bits: Layout, level: str, grade: Grade, mines: int, start: int, stream: Iterator[int]) -> int | None:
    """Return the mines to keep, or `None` if the attempt fails. Any further deals are drawn from its `stream`."""
    if bits.has_twins(mines):
        return None
    clear = bits.everywhere ^ mines
    if grade is Grade.EASY:
        return None if bits.simple_rules(clear, clear ^ start, mines)[0] else mines
    if grade is Grade.TRICKY:
        is_tricky = not bits.unsolved(mines, start) and bits.count_steps(mines, start).pairs >= TRICKY_PAIR_STEPS[level]
        return mines if is_tricky else None
    return _deep(bits, mines, clear ^ start, mines, DEEP_CHAIN_STEPS[level], stream)


def _deep(bits: Layout, mines: int, safe: int, hidden: int, chain_steps: int, stream: Iterator[int]) -> int | None:
    """Play on from where the cells `safe` and the mines `hidden` are undecided, with `chain_steps` still to take."""
    clear = bits.everywhere ^ mines
    safe, hidden = bits.three_rules(clear, safe, hidden)
    if not safe:
        return mines if chain_steps <= 0 else None
    proved = bits.chains(clear ^ safe, safe, hidden)
    if not proved:
        return None
    unseen = (safe | hidden) & ~bits.grow(clear ^ safe)
    safe, hidden = safe & ~proved, hidden & ~proved
    can_differ = unseen & safe and unseen & hidden
    for deal in range(_DEALS if can_differ and chain_steps > 0 else 1):
        moved = unseen & hidden ^ subset(stream, unseen, (unseen & hidden).bit_count()) if deal else 0
        if moved and bits.has_twins(mines ^ moved):
            continue
        if kept := _deep(bits, mines ^ moved, safe ^ moved, hidden ^ moved, chain_steps - 1, stream):
            return kept
    return None
