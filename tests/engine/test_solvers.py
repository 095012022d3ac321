import random
import sys
from itertools import combinations, count

import pytest
from hypothesis import given, settings

from minesweeper import Board, Position, Rule, deduce, generate, is_no_guess, parse_board, solve
from minesweeper.generator.seeds import seed_from
from minesweeper.solver.bitboard import layout
from minesweeper.solver.rules import Solver, nearest
from tests.support.examples import examples
from tests.support.games import KNOWN, any_boards, classic_boards


def fast_unsolved(board, **options):
    bits = layout(board.width, board.height)
    return bits.cells(bits.unsolved(bits.mask(board.mines), bits.mask([board.start]), **options))


def plain_unsolved(board):
    return {cell for cell, number in enumerate(solve(board).position.numbers) if number is None} - board.mines


@settings(max_examples=examples(300))
@given(classic_boards(width=50, height=14) | any_boards())
def test_the_two_solvers_stop_at_the_same_cells(board):
    assert fast_unsolved(board) == plain_unsolved(board)


@pytest.mark.parametrize("size", ["expert", "50x5x55", "5x30x33", "12x12x34"])
def test_the_two_solvers_agree_where_rule_two_is_busy(size):
    for number in range(40):
        board = generate(size, seed_from(str(number)), classic=True)
        assert fast_unsolved(board) == plain_unsolved(board)


@settings(max_examples=examples(150))
@given(classic_boards() | any_boards())
def test_no_deduction_is_wrong(board):
    for step in solve(board).steps:
        assert step.safe or step.mines
        assert step.mines <= board.mines
        assert step.safe.isdisjoint(board.mines)


@settings(max_examples=examples(300))
@given(classic_boards(width=8, height=6))
def test_the_early_check_rejects_only_stuck_boards(board):
    bits = layout(board.width, board.height)
    assert not (bits.has_twins(bits.mask(board.mines)) and solve(board).cleared)


def test_the_early_check_sees_a_pair_that_no_number_tells_apart():
    board = parse_board("*.*..\n**...\n....S")
    bits = layout(5, 3)
    assert not bits.has_twins(bits.mask(board.mines))
    assert bits.has_twins(bits.mask(board.mines | {7}))


def test_the_early_check_sees_a_square_that_no_number_tells_apart():
    board = parse_board(".*....\n*.....\n..*...\n.....S")
    bits = layout(6, 4)
    assert bits.has_twins(bits.mask(board.mines))
    assert not bits.has_twins(bits.mask(board.mines - {14}))


def test_the_early_check_is_sound_on_every_small_layout():
    bits = layout(5, 4)
    start = bits.mask([0])
    cells = sorted(bits.cells(bits.everywhere & ~bits.grow(start)))
    layouts = [bits.mask(mines) for count in range(1, 8) for mines in combinations(cells, count)]
    rejected = [mines for mines in layouts if bits.has_twins(mines)]
    assert rejected
    assert all(bits.unsolved(mines, start) for mines in rejected)


@settings(max_examples=examples(150))
@given(classic_boards(percent=24))
def test_the_subset_rule_matches_a_plain_version(board):
    solver = Solver(Position(board.width, board.height, len(board.mines), (None,) * len(board.numbers)))
    solver.see(board.start, 0)
    while True:
        subsets = [step for step in solver.two_numbers() if not (step.safe and step.mines)]
        found = [*solver.one_number(), *subsets, *solver.mine_total()]
        if not found:
            break
        for step in found:
            solver.apply(step)
        for cell in list(solver.safe):
            solver.see(cell, board.numbers[cell])
    assert fast_unsolved(board, subsets_only=True) == solver.undecided - board.mines


def test_the_known_board():
    assert (KNOWN.bbbv, is_no_guess(KNOWN), solve(KNOWN).cleared) == (10, True, True)
    assert KNOWN.rows()[7] == ".....1243"


def test_one_two_one_needs_the_overlap_rule():
    steps = deduce(Position(5, 2, 2, (None,) * 5 + (1, 1, 2, 1, 1)))
    assert steps[0].rule is Rule.TWO_NUMBERS
    assert {cell for step in steps for cell in step.mines} == {1, 3}
    assert {cell for step in steps for cell in step.safe} == {0, 2, 4}


def test_a_walled_in_cell_follows_from_the_mine_count():
    solution = solve(parse_board(".*...\n**...\n.....\n....S"))
    assert solution.cleared
    assert (solution.steps[-1].rule, solution.steps[-1].safe) == (Rule.MINE_COUNT, {0})


def test_every_small_layout_gets_the_same_verdict_from_both_solvers():
    verdicts = [
        (is_no_guess(board), solve(board).cleared)
        for mines in combinations(range(1, 16), 3)
        for board in [Board(4, 4, frozenset(mines), 0)]
    ]
    assert set(verdicts) == {(True, True), (False, False)}


def scattered(side, percent, seed=0):
    start = side * (side // 2) + side // 2
    cells = sorted(set(range(side * side)) - {start, *Board(side, side, ()).neighbours[start]})
    return Board(side, side, random.Random(seed).sample(cells, side * side * percent // 100), start)


@pytest.mark.parametrize(
    "board", [scattered(9, 15), scattered(30, 19, 1), scattered(56, 12), generate("huge", "K3F9Q")]
)
def test_each_step_of_a_solution_is_the_nearest_of_the_easiest(board):
    solver = Solver(Position(board.width, board.height, len(board.mines), (None,) * len(board.numbers)))
    focus, safe = board.start, [board.start]
    for step in solve(board).steps:
        for cell in {reached for each in safe for reached in board.spread(each)}:
            solver.see(cell, board.numbers[cell])
        assert step == nearest(solver.easiest(), focus, board.width)
        solver.apply(step)
        focus, safe = min(step.safe | step.mines), step.safe


def calls_to_solve(board):
    """A count of function calls measures work as a clock would, but is the same on a busy machine."""
    calls = count()
    sys.setprofile(lambda *_: next(calls))
    try:
        solve(board)
    finally:
        sys.setprofile(None)
    return next(calls)


@pytest.mark.slow
def test_the_work_of_solving_grows_with_the_cells():
    assert calls_to_solve(scattered(100, 12)) < 7 * calls_to_solve(scattered(50, 12))
