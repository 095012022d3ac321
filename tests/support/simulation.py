"""Simulates players of a known strength as they do rated drills."""

from random import Random

from minesweeper.learn.drills import KINDS
from minesweeper.learn.rating import FIRST_RATING, kind_for_rating, rating_after


def career(strength, drills, seed, misjudged=0):
    """The rating after each drill, and whether it was solved. Each kind's difficulty is off by about `misjudged`."""
    chance, rating, steps = Random(seed), FIRST_RATING, []
    truly = {kind: kind.difficulty + chance.gauss(0, misjudged) for kind in KINDS}
    for number in range(drills):
        kind = kind_for_rating(rating["value"], None, f"{seed} {number}")
        right = chance.random() < 1 / (1 + 10 ** ((truly[kind] - strength) / 400))
        rating = rating_after(rating, kind.difficulty, right)
        steps.append((rating["value"], right))
    return steps
