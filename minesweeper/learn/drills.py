"""Making the drill that a name stands for. Players share names, so nothing here may change which drill that is.

The name picks a kind of drill, and how it is rotated or mirrored. Random boards are then played until a part of one
makes a fair drill of that kind.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from ..coach.patterns import Pattern
from ..core.levels import LEVELS
from ..generator.seeds import seed_from
from ..generator.stream import below, subset, words
from ..solver.bitboard import Layout, layout
from ..solver.chains import chains_or_counting
from ..solver.rules import Deduction, Solver
from ..support.jobs import Job, finish
from ..support.messages import message
from .cutting import BoardInPlay, closed_box, counted_box, cut
from .setups import SAFE, TURNS, Setup

LONGEST_SIDE = 8  # A screen that is 320 px wide can show this many cells at a size that suits a finger.
_AREAS = range(15, 57)
_SLICE = 1000  # The search pauses after it has played boards with this many cells in all.


class DrillKind(NamedTuple):
    pattern: Pattern
    level: str  # It is cut from boards of this level, where the search finds it soonest.
    fewest: int  # Its answer has from `fewest` to `most` cells.
    most: int
    difficulty: int  # A player with this rating solves half of them. Changing it changes no drill.


def _kinds(pattern: Pattern, level: str, *tiers: tuple[int, int, int]) -> list[DrillKind]:
    return [DrillKind(pattern, level, *tier) for tier in tiers]


KINDS = (
    *_kinds(Pattern.MINE, "intermediate", (1, 2, 400), (3, 5, 550), (6, 9, 750)),
    *_kinds(Pattern.SATISFIED, "intermediate", (1, 2, 450), (3, 5, 600), (6, 9, 800)),
    *_kinds(Pattern.ONE_ONE, "intermediate", (1, 2, 850), (3, 5, 1000), (6, 9, 1200)),
    *_kinds(Pattern.ONE_TWO, "expert", (1, 2, 950), (3, 5, 1100), (6, 9, 1300)),
    *_kinds(Pattern.ONE_TWO_ONE, "beginner", (4, 6, 1050), (7, 10, 1250)),
    *_kinds(Pattern.ONE_TWO_TWO_ONE, "beginner", (5, 10, 1200)),
    *_kinds(Pattern.REDUCED, "expert", (1, 2, 1250), (3, 5, 1400), (6, 9, 1600)),
    *_kinds(Pattern.CORNER, "expert", (1, 3, 1350), (4, 5, 1550), (6, 9, 1700)),
    *_kinds(Pattern.COUNT, "intermediate", (1, 4, 1450), (5, 9, 1750)),
    *_kinds(Pattern.CHAIN, "expert", (1, 2, 1850), (3, 4, 2000), (5, 9, 2200)),
)
# The covered cells beside each rare pattern. Looking for these first is much quicker than cutting out every candidate.
_WALLS = {Pattern.ONE_TWO_ONE: "*#*", Pattern.ONE_TWO_TWO_ONE: "#**#"}


@dataclass(frozen=True)
class Drill:
    name: str
    kind: DrillKind
    setup: Setup


def kind_and_turn(name: str) -> tuple[DrillKind, int]:
    stream = words(f"minesweeper drill {name}".encode(), 1)
    return KINDS[below(stream, len(KINDS))], below(stream, TURNS)


def name_for(kind: DrillKind, entropy: str) -> str:
    names = (seed_from(f"{entropy} {number}") for number in count())
    return next(name for name in names if kind_and_turn(name)[0] == kind)


def drill_named(name: str) -> Job[Drill]:
    kind, turn = kind_and_turn(name)
    size = LEVELS[kind.level]
    bits, cells = layout(size.width, size.height), size.width * size.height
    attempt = 0
    while True:
        stream = words(f"minesweeper drill {name} {attempt}".encode(), bits.word_size)
        start = bits.mask([below(stream, cells)])
        mines = subset(stream, bits.everywhere & ~bits.grow(start), size.mines)
        for safe, hidden, proved in _moments(bits, mines, start, kind.pattern):
            in_play = BoardInPlay(size.width, size.height, *map(bits.cells, (mines, mines ^ hidden, safe | hidden)))
            setup = _setup_at(in_play, min(bits.cells(proved)), kind.pattern)
            if setup and _is_fair(setup, kind):
                return Drill(name, kind, setup.turned(turn))
        attempt += 1
        if attempt % (_SLICE // cells) == 0:
            yield message("Looking for a drill…")


def _moments(bits: Layout, mines: int, start: int, pattern: Pattern) -> Iterator[tuple[int, int, int]]:
    """Play a board, and yield each moment at which the pattern may be needed.

    A moment is three masks: the undecided safe cells, the undecided mines, and cells that the pattern may prove.
    """
    clear = bits.everywhere ^ mines
    safe, hidden = clear ^ start, mines
    if pattern.rank <= Pattern.SATISFIED.rank:
        yield from _by_single_numbers(bits, clear, safe, hidden, wants_mines=pattern is Pattern.MINE)
        return
    while True:
        if pattern in (Pattern.COUNT, Pattern.CHAIN):
            safe, hidden = bits.three_rules(clear, safe, hidden)
        else:
            safe, hidden = bits.simple_rules(clear, safe, hidden)
        if not safe:
            return
        opened = clear ^ safe
        proved = bits.pairs(opened, safe, hidden) or bits.chains(opened, safe, hidden)
        if pattern is Pattern.COUNT:
            wanted = 0 if proved else safe
        elif pattern in _WALLS:
            wanted = _walls(bits, _WALLS[pattern], opened & ~bits.grow(mines ^ hidden), safe, hidden)
        else:
            wanted = proved
        if wanted:
            yield safe, hidden, wanted
        if not proved:
            return
        safe, hidden = safe & ~proved, hidden & ~proved


def _by_single_numbers(
    bits: Layout, clear: int, safe: int, hidden: int, wants_mines: bool
) -> Iterator[tuple[int, int, int]]:
    blank = clear & ~bits.grow(bits.everywhere ^ clear)
    while True:
        while spread := bits.grow(blank & ~safe) & safe:
            safe ^= spread
        opened = clear ^ safe
        found = bits.grow(opened & ~bits.grow(safe)) & hidden
        freed = 0 if found else bits.grow(opened & ~bits.grow(hidden)) & safe
        if not found | freed:
            return
        if wanted := found if wants_mines else freed:
            yield safe, hidden, wanted
        safe, hidden = safe ^ freed, hidden ^ found


def _walls(bits: Layout, wall: str, numbers: int, safe: int, hidden: int) -> int:
    """Find the lines of covered cells that match `wall` and run along open numbers. Give the first cell of each."""
    found = 0
    for along, across in ((1, bits.stride), (bits.stride, 1)):
        for beside in (numbers << across, numbers >> across):
            firsts = bits.everywhere
            for step, symbol in enumerate(wall):
                firsts &= ((safe if symbol == SAFE else hidden) & beside) >> step * along
            found |= firsts
    return found


def _setup_at(in_play: BoardInPlay, cell: int, pattern: Pattern) -> Setup | None:
    if pattern is not Pattern.COUNT:
        box = closed_box(in_play, cell, LONGEST_SIDE)
        return box and cut(in_play, box)
    box = counted_box(in_play)
    return cut(in_play, box, is_counted=True) if box.side <= LONGEST_SIDE else None


def _is_fair(setup: Setup, kind: DrillKind) -> bool:
    """A drill is fair if no easier pattern proves a cell at first, and its whole answer needs no harder rule."""
    pattern = kind.pattern
    is_deep = pattern in (Pattern.COUNT, Pattern.CHAIN)
    if len(setup.board.numbers) not in _AREAS or not setup.cells(SAFE):
        return False
    if setup.first_pattern() is not (None if is_deep else pattern):
        return False
    solver = Solver(setup.position(), setup.given)
    while found := _next_deductions(solver, pattern)[:1]:
        solver.apply(found[0])
    reached = solver.safe | solver.mines - setup.given
    if not kind.fewest <= len(reached) <= kind.most or reached != setup.answer:
        return False
    return not (setup.is_counted and replace(setup, is_counted=False).answer)


def _next_deductions(solver: Solver, pattern: Pattern) -> list[Deduction]:
    if pattern.rank <= Pattern.SATISFIED.rank:
        return list(solver.one_number())
    return solver.easiest() or (finish(chains_or_counting(solver)) if pattern.rank >= Pattern.COUNT.rank else [])
