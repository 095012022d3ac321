"""Finds which mine counts the numbers allow, even where there are too many layouts to go through."""

from dataclasses import replace
from math import ceil, floor, tanh

from ..core.grid import Cell
from ..core.position import Position
from ..solver.fast_rule_one import Settled, settle
from ..solver.odds import WORK_LIMIT, totals_job
from ..solver.rules import NO_LAYOUT
from ..support.errors import ImpossibleError
from ..support.jobs import Job
from ..support.messages import message

_ROUNDS = 100
_GROWTH = 1.06  # The bias is multiplied by this in each round.
_MARGIN = 0.02  # Chances that do not yet fit the clues may be off by this many mines for each cell.
_CLUES_A_SLICE = 500
_ROUNDING = 1e-6


def check_count(position: Position) -> Job[None]:
    """Raise `ImpossibleError` if the mine count cannot be right. This is for a position that passed the work limit."""
    count = position.mine_count
    if count is not None and count not in (yield from allowed_counts(position, WORK_LIMIT // 8, is_rough=True)):
        raise ImpossibleError(NO_LAYOUT)


def allowed_counts(position: Position, work_limit: int = WORK_LIMIT, is_rough: bool = False) -> Job[list[int]]:
    """List mine counts from the least, including every one that is possible.

    The position's own count is left out if it can be proved impossible. With `is_rough`, the search stops at that
    proof, and does not go on to narrow the range.
    """
    assert position.mine_count is not None
    try:
        settled = settle(replace(position, mine_count=None))
    except ImpossibleError:
        return []
    easy, hard = yield from totals_job(settled, work_limit)
    totals = [len(settled.mines) + total for total in easy]
    if not totals or not hard:
        return totals
    least = ceil((yield from _bound(settled, hard, 1, position.mine_count - totals[0], is_rough)) - _ROUNDING)
    most = floor((yield from _bound(settled, hard, -1, position.mine_count - totals[-1], is_rough)) + _ROUNDING)
    return list(range(totals[0] + least, totals[-1] + most + 1)) if least <= most else []


def _bound(settled: Settled, clues: list[Cell], side: int, claimed: int, is_rough: bool) -> Job[float]:
    """Return a lower bound on the mines around these clues, or an upper bound if `side` is -1.

    Give each clue any weight, and score each cell with its clues' weights less a bias. A layout's mines then score
    Σ weight × lacks − bias × mines in all, which cannot pass the sum of the positive scores. So any weights give a
    true bound. To make it tight, each score is taken as log odds, and the weights are tuned until the chances fit
    the clues, while the bias grows. That stops early once it is plain that the bound will not rule out `claimed`.
    """
    weighted, bias = 0.0, float(side)  # `weighted` is Σ weight × lacks.
    scores = {cell: -bias for clue in clues for cell in settled.clues[clue]}
    for done in range(_ROUNDS):
        weighted, bias = weighted * _GROWTH, bias * _GROWTH
        scores = {cell: score * _GROWTH for cell, score in scores.items()}
        for index, clue in enumerate(clues):
            cells, lacks = settled.clues[clue], settled.lacks[clue]
            chances = [_chance(scores[cell]) for cell in cells]
            # This is Newton's step, damped so that it cannot run away.
            step = (lacks - sum(chances)) / (0.25 + sum(chance * (1 - chance) for chance in chances))
            weighted += step * lacks
            for cell in cells:
                scores[cell] += step
            if index % _CLUES_A_SLICE == 0:
                yield message("Working out the odds…")
        spare = (claimed - sum(map(_chance, scores.values()))) * side
        bound = (weighted - sum(score for score in scores.values() if score > 0)) / bias
        if (done > 4 and spare > _MARGIN * len(scores)) or (is_rough and (bound - claimed) * side > 1):
            break
    return bound


def _chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
