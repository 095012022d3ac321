from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from minesweeper import Board, MinesweeperError, Position, TooHardError, generate, odds
from minesweeper.coach.analysis import Analysis
from minesweeper.core.grid import neighbours
from minesweeper.solver.fast_rule_one import settle
from minesweeper.solver.odds import odds_job
from minesweeper.solver.rules import Solver
from minesweeper.support.jobs import finish
from tests.support.arguments import forced
from tests.support.examples import examples
from tests.support.games import any_boards
from tests.support.refusals import unless_refused


def scattered(board, is_open):
    numbers = [n if is_open(cell) and cell not in board.mines else None for cell, n in enumerate(board.numbers)]
    return Position(board.width, board.height, len(board.mines), tuple(numbers))


@settings(max_examples=examples(150))
@given(st.integers(2, 6), st.integers(2, 4), st.data())
def test_odds_equal_brute_force(width, height, data):
    cells = st.integers(0, width * height - 1)
    board = Board(width, height, data.draw(st.frozensets(cells, min_size=1, max_size=4)))
    position = scattered(board, data.draw(st.sets(cells, min_size=2)).__contains__)
    covered = [cell for cell, number in enumerate(position.numbers) if number is None]
    assume(len(covered) <= 18)
    around = neighbours(width, height)
    fitting = [
        mines
        for mines in map(set, combinations(covered, position.mine_count))
        if all(n is None or n == len(mines.intersection(around[cell])) for cell, n in enumerate(position.numbers))
    ]
    found = odds(position)
    assert found.layouts == len(fitting)
    assert found.mined == {cell: sum(cell in mines for mines in fitting) for cell in covered}


@settings(max_examples=examples(150))
@given(any_boards(), st.data())
def test_with_no_mine_count_only_what_the_numbers_force_is_certain(board, data):
    opened = data.draw(st.sets(st.integers(0, len(board.numbers) - 1))) - board.mines
    position = replace(scattered(board, opened.__contains__), mine_count=None)
    analysis = Analysis(position)
    finish(analysis.deepen())
    numbers = [(set(board.neighbours[cell]) - opened, board.numbers[cell]) for cell in opened]
    assert ((analysis.mines, analysis.safe), analysis.odds) == (forced(numbers), None)
    with pytest.raises(MinesweeperError, match="need the number of mines"):
        odds(position)


@settings(max_examples=examples(300))
@given(any_boards(), st.data())
def test_settling_at_once_proves_what_the_plain_solver_does_and_refuses_the_same(board, data):
    cells = st.integers(0, len(board.numbers) - 1)
    covered = data.draw(st.sets(cells))
    numbers = list(scattered(board, lambda cell: cell not in covered).numbers)
    for cell, number in data.draw(st.dictionaries(cells, st.integers(0, 8), max_size=1)).items():
        numbers[cell] = number
    position = Position(board.width, board.height, None, numbers)

    def plainly():
        solver = Solver(position)
        solver.exhaust_one_number()
        solver.check_fits()
        return solver

    def proved(found):
        return found and (set(found.safe), set(found.mines), found.undecided, found.clues, found.lacks)

    at_once = unless_refused(lambda: settle(position), MinesweeperError)
    assert proved(at_once) == proved(unless_refused(plainly, MinesweeperError))


def test_a_tangled_position_pauses_often_and_then_gives_up():
    board = generate("30x30x300", "K3F9Q", classic=True)
    job = odds_job(Solver(scattered(board, lambda cell: cell % 2 == 0 and cell // 30 % 2 == 0)), 30_000)
    pauses = []
    with pytest.raises(TooHardError, match="too many"):
        pauses.extend(job)
    assert len(pauses) >= 9


@pytest.mark.parametrize(
    "position",
    [
        Position(2, 2, 2, (1, 1, None, None)),
        Position(2, 2, 1, (0, 1, None, None)),
        Position(2, 2, 1, (3, 1, None, None)),
        Position(3, 1, 1, (None, 1, 1)),
    ],
)
def test_numbers_that_contradict_are_refused(position):
    with pytest.raises(MinesweeperError, match="No layout"):
        odds(position)
