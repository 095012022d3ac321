from itertools import islice

import pytest

from minesweeper import generate_puzzle
from minesweeper.generator.seeds import seed_series
from tests.support.plain_puzzles import check_puzzle


@pytest.mark.on_demand
@pytest.mark.parametrize("difficulty", range(1, 8))
def test_a_plain_solver_clears_200_puzzles_and_counts_the_same_steps(difficulty):
    for seed in islice(seed_series("MANY0"), 200):
        check_puzzle(generate_puzzle(difficulty, seed))
