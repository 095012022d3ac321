"""Splits the wait before each move into thinking and travel. docs/replays.md gives the method."""

from bisect import bisect_right
from collections.abc import Sequence, Set
from itertools import pairwise
from math import dist, log2
from typing import NamedTuple

from ..coach.move_patterns import MovePattern
from ..coach.patterns import Pattern
from ..core.game import Game, Move
from ..core.pointer import CELL_PIXELS, Point, centre

_SLOWEST_HAND = 200  # ms for each unit of difficulty. Any longer is thought, even if every move of a game took it.
_LEAST_SPEED = 3 * CELL_PIXELS / 1000  # A pointer that closes in at under 3 cells a second is following the eye.


class Spent(NamedTuple):
    """The ms before one move. A wasted click's travel is `wasted`, and the thought before it goes to the next move."""

    thinking: int
    travel: int
    wasted: int


Split = Spent  # The same for a whole game.


class PatternTime(NamedTuple):
    pattern: Pattern
    moves: list[int]  # that rested on it, the longest in thought first
    thinking: int


def spent_on_moves(game: Game, pointer: Sequence[Point], wasted: Set[int]) -> list[Spent]:
    steps = list(pairwise(game.moves))
    # By Fitts's law, the time to reach a target grows with the logarithm of its distance.
    difficulties = [1 + log2(1 + _cells_between(before, move, game.board.width)) for before, move in steps]
    waits = [move.time - before.time for before, move in steps]
    rates = sorted(wait / difficulty for wait, difficulty in zip(waits, difficulties, strict=True) if wait)
    hand = min(rates[len(rates) // 4], _SLOWEST_HAND) if rates else 0
    spent = [Spent(first.time, 0, 0) for first in game.moves[:1]]
    carried = 0
    for index, ((before, move), wait, difficulty) in enumerate(zip(steps, waits, difficulties, strict=True), 1):
        travel = min(max(round(hand * difficulty), _approach(pointer, before, move, game.board.width)), wait)
        thinking = carried + wait - travel
        carried = thinking if index in wasted and index < len(steps) else 0
        spent.append(Spent(thinking - carried, 0, travel) if index in wasted else Spent(thinking, travel, 0))
    return spent


def split(spent: Sequence[Spent]) -> Split:
    return Split(*(sum(each[index] for each in spent) for index in range(len(Split._fields))))


def by_pattern(found: Sequence[MovePattern], spent: Sequence[Spent]) -> list[PatternTime]:
    times = []
    for pattern in Pattern:
        if moves := [each.move for each in found if each.pattern is pattern and each.cause == "wait"]:
            moves.sort(key=lambda move: -spent[move].thinking)
            times.append(PatternTime(pattern, moves, sum(spent[move].thinking for move in moves)))
    return times


def _cells_between(one: Move, other: Move, width: int) -> float:
    return dist(divmod(one.cell, width), divmod(other.cell, width))


def _approach(pointer: Sequence[Point], before: Move, move: Move, width: int) -> int:
    """How long the pointer's last unbroken run at a move's cell took."""
    first, last = (bisect_right(pointer, each.time, key=lambda point: point[0]) for each in (before, move))
    target, took = centre(move.cell, width), 0
    for index in reversed(range(max(first, 1), last)):
        (began, *start), (ended, *end) = pointer[index - 1], pointer[index]
        if dist(start, target) - dist(end, target) >= _LEAST_SPEED * (ended - began):
            took += ended - max(began, before.time)
        elif dist(start, target) > CELL_PIXELS:  # On the cell itself, it may rest or drift.
            break
    return took
