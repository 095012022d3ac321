"""A player's rating at drills, and which kind of drill suits a rating.

The rating follows Glicko, with one change: the deviation shrinks only when an answer differs from the one before
(Kesten's rule). A run of right answers shows that the rating is still far off, so an expert's rating rises quickly.
"""

from math import log, sqrt
from typing import TypedDict

from ..coach.patterns import Pattern
from ..generator.stream import below, words
from .drills import KINDS, DrillKind

_SCALE = log(10) / 400  # 400 points are odds of ten to one.
_LEAST_DEVIATION = 60  # The rating never settles completely, so that it can follow a player who improves.
_LOWEST = 100
_EASE = 100  # Drills are picked this far below the rating, so that about two in three are solved.


class Rating(TypedDict):
    value: float
    deviation: float
    was_right: bool  # whether the last answer was right


FIRST_RATING: Rating = {"value": 700, "deviation": 200, "was_right": True}


def rating_after(rating: Rating, difficulty: int, right: bool) -> Rating:
    """
    >>> [round(rating_after(FIRST_RATING, 700, right)["value"]) for right in (False, True)]
    [614, 786]
    """
    lead = min(max(rating["value"] - difficulty, -4000), 4000)
    expected = 1 / (1 + 10 ** (-lead / 400))
    variance = 1 / (rating["deviation"] ** -2 + _SCALE**2 * expected * (1 - expected))
    value = rating["value"] + _SCALE * variance * (right - expected)
    deviation = rating["deviation"] if right == rating["was_right"] else max(sqrt(variance), _LEAST_DEVIATION)
    # The values are rounded because the last digits of a power differ from machine to machine.
    return {"value": round(max(value, _LOWEST), 3), "deviation": round(deviation, 3), "was_right": right}


def whole_rating(rating: Rating) -> int:
    """The rating as the player sees it."""
    return int(rating["value"] + 0.5)


def kind_for_rating(strength: float, pattern: Pattern | None, entropy: str) -> DrillKind:
    """Pick at random among the kinds of drill whose difficulty best suits a player of this strength."""
    kinds = [kind for kind in KINDS if pattern in (None, kind.pattern)]
    kinds.sort(key=lambda kind: abs(strength - _EASE - kind.difficulty))
    choices = kinds[: 2 if pattern else 6]
    return choices[below(words(entropy.encode(), 1), len(choices))]
