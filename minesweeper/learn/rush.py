"""The rush: as many drills as one can solve against the clock, each a little harder than the last."""

from collections.abc import Sequence
from typing import TypedDict

RUSH_TIME = 180_000  # ms
RUSH_PENALTY = 10_000  # ms for a wrong answer, so that marking at random does not pay
_FIRST_STRENGTH, _GAIN = 500, 60


class Rush(TypedDict):
    score: int
    ends: int  # ms after its start
    strength: int  # for which the next drill is picked


def rush_after(answers: Sequence[bool]) -> Rush:
    """
    >>> rush_after([True, False, True])
    {'score': 2, 'ends': 170000, 'strength': 620}
    """
    score = sum(answers)
    ends = RUSH_TIME - RUSH_PENALTY * (len(answers) - score)
    return {"score": score, "ends": ends, "strength": _FIRST_STRENGTH + _GAIN * score}
