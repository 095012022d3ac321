from itertools import islice

import pytest

from minesweeper import LEVELS, Grade, Recipe, Search, SizeError, assess, generate
from minesweeper.generator.seeds import seed_series
from tests.support.plain_grading import plain_assessment

# From the definition of the grades: the least pair steps of Tricky, and the least chain steps of Deep.
LEAST = {"beginner": (3, 1), "intermediate": (5, 2), "expert": (10, 3), "huge": (12, 3)}


@pytest.mark.parametrize("grade", ["easy", "tricky", "deep"])
@pytest.mark.parametrize(
    "level",
    ["beginner", "intermediate", *(pytest.param(level, marks=pytest.mark.slow) for level in ("expert", "huge"))],
)
def test_a_plain_solver_gives_each_board_its_grade(level, grade):
    for seed in islice(seed_series("GRADE"), 12 if level == "beginner" else 2):
        board = generate(level, seed, grade=grade)
        needs, pairs, chains = plain_assessment(board)
        assert needs == {"easy": "one-number", "tricky": "two-numbers", "deep": "chains"}[grade]
        assert grade != "tricky" or pairs >= LEAST[level][0]
        assert grade != "deep" or chains >= LEAST[level][1]
        assert (assess(board).pair_steps, assess(board).chain_steps) == (pairs, chains)
        assert (len(board.mines), board.numbers[board.start]) == (LEVELS[level].mines, 0)


def test_normal_is_the_board_with_no_grade():
    assert generate("expert", "K3F9Q", grade=" Normal") == generate("expert", "K3F9Q")
    assert Recipe(LEVELS["expert"], "K3F9Q", grade=Grade.NORMAL).link == "expert/K3F9Q"


def test_slices_do_not_change_a_graded_board():
    search = Search(Recipe(LEVELS["intermediate"], "K3F9Q", grade=Grade.DEEP))
    while (board := search.run(7)) is None:
        pass
    assert board == search.run(1) == generate("intermediate", "K3F9Q", grade="deep")


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ("expert", {"grade": "hard"}, '"hard" is not a grade. Use easy, normal, tricky, deep'),
        ("20x12x40", {"grade": "easy"}, "A custom size has no grades"),
        ("expert", {"grade": "deep", "classic": True}, "has a marked start"),
        ("expert", {"grade": "deep", "first": 0}, "has a marked start"),
    ],
)
def test_a_grade_that_cannot_be_had_is_refused(size, options, cause):
    with pytest.raises(SizeError, match=cause):
        generate(size, "K3F9Q", **options)
