from dataclasses import astuple

import pytest
from hypothesis import given, settings

from minesweeper import Board, Needs, assess, generate, is_no_guess, parse_board
from minesweeper.generator.seeds import seed_from
from tests.support.examples import examples
from tests.support.games import any_boards, fixture
from tests.support.plain_grading import plain_assessment


@settings(max_examples=examples(300))
@given(any_boards(width=5, height=4))
def test_what_a_small_board_needs_is_what_a_plain_solver_finds(board):
    assert astuple(assess(board)) == plain_assessment(board, searching=True)


@pytest.mark.parametrize("size", ["9x9x18", "16x5x17"])
def test_steps_are_counted_as_a_plain_solver_counts_them(size):
    chains = 0
    for number in range(150):
        board = generate(size, seed_from(str(number)), classic=True)
        found = assess(board)
        assert (found.pair_steps, found.chain_steps) == plain_assessment(board)[1:]
        assert is_no_guess(board) == (found.needs in (Needs.ONE_NUMBER, Needs.TWO_NUMBERS))
        chains += found.chain_steps
    assert chains


def test_none_of_tathams_boards_is_called_a_guess():
    needs = {assess(parse_board(game_id)).needs for game_id in fixture("tatham_games.json")}
    assert needs == {Needs.ONE_NUMBER, Needs.TWO_NUMBERS, Needs.CHAINS, Needs.SEARCH}


def test_past_the_work_limit_a_board_is_not_called_a_guess():
    board = parse_board("*.\n..\nS.")
    assert (assess(board).needs, assess(board, work_limit=0).needs) == (Needs.GUESS, Needs.UNKNOWN)


def test_a_board_with_no_start_is_not_assessed():
    assert assess(Board(5, 5, frozenset({0}))) is None
