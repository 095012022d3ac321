"""The logic that goes beyond the three rules. It is written plainly, and uses only what a player sees.

A *chain* is three or four numbers, some added and the others subtracted. A cell's *weight* is the added numbers
that touch it, less the subtracted ones. If the signed sum of what the numbers lack is the sum of the positive
weights, those cells are mines and the cells of negative weight are safe.

*Counting* sets the mine count against numbers that share no cell. If they lack every mine that is left, the other
cells are safe. If they leave just as many mines as there are other cells, those are mines.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ..core.grid import Cell
from ..support.jobs import Job
from ..support.messages import message
from .rules import Deduction, DeepRule, Solver

LONGEST_CHAIN = 4  # This is the most numbers in a chain. `bitboard` is written for four, and seeds depend on that.

# Each search gives up past its limit. Positions from real games stay far below both.
_MOST_SUMS = 100_000
_MOST_CHOICES = 100_000
_SLICE = 500

_Terms: TypeAlias = frozenset[tuple[Cell, int]]  # The terms of a sum are clues, each with its sign.


class _Choice(NamedTuple):
    """Clues that share no cell. Of two choices, the greater proves more or reads fewer numbers."""

    worth: int
    cells_spared: int
    clues_spared: int
    clues: tuple[Cell, ...]


def chains_or_counting(solver: Solver) -> Job[list[Deduction]]:
    """Find the shortest chains, or else try counting. Call it only where the three rules prove nothing more."""
    return (yield from chains(solver)) or list(counting(solver))


def chains(solver: Solver) -> Job[list[Deduction]]:
    """Find the shortest chains, by extending every sum one number at a time.

    A number can bring a sum closer to holding only where it touches a weight of the other sign, so no others are tried.
    """
    # A sum's slack is how far its positive weights exceed what its numbers lack. A sum with no slack is a chain.
    slacks: dict[_Terms, int] = {
        frozenset([(clue, 1)]): len(cells) - solver.lacks[clue] for clue, cells in solver.clues.items()
    }
    tried = 0
    for length in range(2, LONGEST_CHAIN + 1):
        shorter, slacks = slacks, {}
        for terms, slack in shorter.items():
            for term, change in _extensions(solver, terms):
                if length < LONGEST_CHAIN or slack + change == 0:
                    slacks[terms | {term}] = slack + change
            tried += 1
            if tried > _MOST_SUMS:
                return []
            if tried % _SLICE == 0:
                yield message("Looking for a chain…")
        held = sorted(sorted(terms) for terms, slack in slacks.items() if not slack)
        if found := [chain for terms in held if (chain := _chain(solver, frozenset(terms))).safe or chain.mines]:
            return found
        slacks = {terms: slack for terms, slack in slacks.items() if slack}
    return []


def _weights(solver: Solver, terms: _Terms) -> dict[Cell, int]:
    weights: dict[Cell, int] = {}
    for clue, sign in terms:
        for cell in solver.clues[clue]:
            weights[cell] = weights.get(cell, 0) + sign
    return weights


def _extensions(solver: Solver, terms: _Terms) -> Iterator[tuple[tuple[Cell, int], int]]:
    """Yield each number that could come next, with its sign and the change that it makes to the slack."""
    weights, used = _weights(solver, terms), {clue for clue, _ in terms}
    for sign in (1, -1):
        opposed = {cell for cell, weight in weights.items() if weight * sign < 0}
        for clue in ({near for cell in opposed for near in solver.neighbours[cell]} & solver.clues.keys()) - used:
            cells, lacks = solver.clues[clue], solver.lacks[clue]
            yield (clue, sign), (len(cells) - lacks if sign > 0 else lacks) - len(cells & opposed)


def _chain(solver: Solver, terms: _Terms) -> Deduction:
    weights = _weights(solver, terms)
    clues, signs = zip(*sorted(terms), strict=True)
    return Deduction(
        DeepRule.CHAIN,
        clues,
        tuple(solver.lacks[clue] for clue in clues),
        safe=frozenset(cell for cell, weight in weights.items() if weight < 0),
        mines=frozenset(cell for cell, weight in weights.items() if weight > 0),
        shared=frozenset(cell for cell, weight in weights.items() if weight == 0),
        signs=signs,
    )


def counting(solver: Solver) -> Iterator[Deduction]:
    mines_left = solver.mines_left
    if mines_left is None:
        return
    spare = {clue: len(cells) - solver.lacks[clue] for clue, cells in solver.clues.items()}
    for worths, wanted, rest_is_safe in (
        (solver.lacks, mines_left, True),
        (spare, len(solver.undecided) - mines_left, False),
    ):
        best = _best_apart(solver, worths) if sum(worths.values()) >= wanted else None
        if best and best.worth == wanted:
            clues = tuple(sorted(best.clues))
            lacks = tuple(solver.lacks[clue] for clue in clues)
            if rest := frozenset(solver.undecided.difference(*(solver.clues[clue] for clue in clues))):
                safe, mines = (rest, frozenset[Cell]()) if rest_is_safe else (frozenset[Cell](), rest)
                yield Deduction(DeepRule.COUNTING, clues, lacks, safe, mines)


def _best_apart(solver: Solver, worths: dict[Cell, int]) -> _Choice | None:
    """Choose the clues that share no cell and are worth the most.

    Where several choices rule out the same later clues, only the best of them is kept.
    """
    choices = {frozenset[Cell](): _Choice(0, 0, 0, ())}
    waiting, tried = set(solver.clues), 0
    for clue in _along_the_frontier(solver):
        waiting.remove(clue)
        later, size = solver.partners(clue) & waiting, len(solver.clues[clue])
        earlier, choices = choices, {}
        for barred, choice in earlier.items():
            options = [(barred - {clue}, choice)]
            if clue not in barred:
                worth, cells_spared, clues_spared, clues = choice
                taken = _Choice(worth + worths[clue], cells_spared - size, clues_spared - 1, (*clues, clue))
                options.append((barred | later, taken))
            for key, option in options:
                choices[key] = max(option, choices.get(key, option))
        tried += len(choices)
        if tried > _MOST_CHOICES:
            return None
    return choices[frozenset()]


def _along_the_frontier(solver: Solver) -> Iterator[Cell]:
    """Yield every clue, in an order that keeps each close to those that it shares cells with."""
    seen: set[Cell] = set()
    for first in sorted(solver.clues):
        region = [] if first in seen else [first]
        seen.add(first)
        for clue in region:
            yield clue
            fresh = sorted(solver.partners(clue) - seen)
            seen.update(fresh)
            region += fresh
