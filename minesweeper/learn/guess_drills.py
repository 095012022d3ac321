"""Making the "find the best guess" drill that a name stands for. Nothing here may change which drill that is.

Small random boards are played until one gets stuck where the safest cell is not simply the best. That rests only on
exact win chances, so a better estimate or a faster search changes no drill.
"""

from itertools import count
from typing import NamedTuple

from ..core.grid import Cell
from ..generator.seeds import seed_from
from ..generator.stream import below, subset, words
from ..solver.bitboard import layout
from ..solver.fast_rule_one import settle
from ..solver.guesses import Guesses, is_stuck
from ..solver.odds import odds_job
from ..support.jobs import Job
from ..support.messages import message
from .setups import GIVEN, MINE, OPEN, SAFE, Setup

GUESS = "guess"  # It stands where a pattern does in links and records, and begins the names of these drills.
GUESS_TITLE = message("The best guess")
_WIDTH, _HEIGHT, _MINES = 6, 5, 7
_MOST_CELLS = 12
_SLICE = 50  # boards


class Tier(NamedTuple):
    layouts: range
    is_riskier: bool  # The best guess is riskier than the safest cell. Otherwise it is one of several that are safest.
    difficulty: int


TIERS = (Tier(range(3, 9), False, 1100), Tier(range(5, 17), True, 1600), Tier(range(17, 61), True, 2100))


def tier_of(name: str) -> Tier:
    return TIERS[below(words(f"minesweeper guess drill {name}".encode(), 1), len(TIERS))]


def guess_name(strength: float, entropy: str) -> str:
    """A name whose drill suits a player of this strength."""
    tier = min(TIERS, key=lambda each: abs(strength - each.difficulty))
    names = (seed_from(f"{entropy} {number}") for number in count())
    return next(name for name in names if tier_of(name) == tier)


def guess_drill(name: str) -> Job[Setup]:
    bits, tier, attempt = layout(_WIDTH, _HEIGHT), tier_of(name), 0
    while True:
        stream = words(f"minesweeper guess drill {name} {attempt}".encode(), bits.word_size)
        start = bits.mask([below(stream, _WIDTH * _HEIGHT)])
        mines = subset(stream, bits.everywhere & ~bits.grow(start), _MINES)
        clear = bits.everywhere ^ mines
        safe, hidden = bits.three_rules(clear, clear ^ start, mines)
        if safe and (safe | hidden).bit_count() <= _MOST_CELLS:
            setup = _setup({SAFE: bits.cells(safe), MINE: bits.cells(hidden), GIVEN: bits.cells(mines ^ hidden)})
            if (yield from _is_fair(setup, tier)):
                return setup
        attempt += 1
        if attempt % _SLICE == 0:
            yield message("Looking for a drill…")


def _setup(cells_of: dict[str, frozenset[Cell]]) -> Setup:
    symbols = {cell: symbol for symbol, cells in cells_of.items() for cell in cells}
    rows = ("".join(symbols.get(row * _WIDTH + column, OPEN) for column in range(_WIDTH)) for row in range(_HEIGHT))
    return Setup(" ".join(rows), is_counted=True)


def _is_fair(setup: Setup, tier: Tier) -> Job[bool]:
    """No cell is certain, few are best, and those win clearly more than the safest of the others."""
    position = setup.position()
    odds = yield from odds_job(settle(position))
    cells = setup.cells(SAFE + MINE)
    if (
        odds.layouts not in tier.layouts
        or not is_stuck(odds)
        or any(odds.mined[cell] == odds.layouts for cell in cells)
    ):
        return False
    guesses, wins = Guesses(position, odds), {}
    for cell in sorted(cells):
        wins[cell] = (yield from guesses.wins(cell)) or 0
    best, safest = {cell for cell in cells if wins[cell] == max(wins.values())}, set(odds.safest())
    if 3 * len(best) > len(cells) or not (best.isdisjoint(safest) if tier.is_riskier else best < safest):
        return False
    return 10 * max(wins[cell] for cell in cells - best) <= 9 * max(wins.values())
