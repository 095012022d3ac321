from itertools import combinations

import pytest
from hypothesis import given, settings

from minesweeper import DeepRule, Needs, Position, assess, deduce, generate, solve
from minesweeper.generator.seeds import seed_from
from minesweeper.solver import chains
from minesweeper.solver.rules import Solver
from minesweeper.support.jobs import finish
from tests.support.examples import examples
from tests.support.games import any_boards, classic_boards
from tests.support.plain_grading import PlainPlayer


def stuck_solvers(size, count):
    """Each board, with a solver where the three rules stop on it."""
    for number in range(count):
        board = generate(size, seed_from(str(number)), classic=True)
        solver = Solver(solve(board).position)
        solver.exhaust()
        yield board, solver


@settings(max_examples=examples(200))
@given(classic_boards() | any_boards())
def test_no_deep_deduction_is_wrong(board):
    solution = solve(board, deep=True)
    for step in solution.steps:
        assert step.safe or step.mines
        assert step.mines <= board.mines
        assert step.safe.isdisjoint(board.mines)
    assert solution.cleared or assess(board).needs in (Needs.SEARCH, Needs.GUESS)


def test_the_shortest_chains_prove_what_every_signed_sum_of_their_length_does():
    lengths = set()
    for board, solver in stuck_solvers("10x8x20", examples(700)):
        plain = PlainPlayer(board)
        while plain.take(plain.simple()) or plain.take(plain.sums((2,))):
            pass
        found = finish(chains.chains(solver))
        proved = {cell: cell in chain.mines for chain in found for cell in chain.safe | chain.mines}
        assert proved == (plain.sums((3,)) or plain.sums((4,)))
        lengths.update(len(chain.clues) for chain in found)
    assert lengths == {3, 4}


def test_counting_succeeds_whenever_some_numbers_that_share_no_cell_would():
    outcomes = set()
    for _, solver in stuck_solvers("6x6x9", 400):
        left, possible = solver.mine_count - len(solver.mines), set()
        for count in range(1, 6):
            for clues in combinations(solver.clues, count):
                cells = [cell for clue in clues for cell in solver.clues[clue]]
                others, rest = len(solver.undecided) - len(cells), left - sum(map(solver.lacks.get, clues))
                if len(cells) == len(set(cells)) and others and rest in (0, others):
                    possible.add(rest > 0)
        assert {bool(step.mines) for step in chains.counting(solver)} == possible
        outcomes |= possible
    assert outcomes == {True, False}


def test_a_deep_board_is_cleared_by_chains_and_not_without():
    board = generate("intermediate", "K3F9Q", grade="deep")
    solution = solve(board, deep=True)
    assert (solution.cleared, solve(board).cleared) == (True, False)
    assert solution.uses(DeepRule.CHAIN) >= 2


def test_deduce_goes_deeper_only_when_asked():
    position = Position(5, 1, 1, (None, 1, None, 1, None))
    assert deduce(position) == []
    assert {cell for step in deduce(position, deep=True) for cell in step.safe} == {0, 4}


@pytest.mark.parametrize(("limit", "rule"), [("_MOST_SUMS", DeepRule.CHAIN), ("_MOST_CHOICES", DeepRule.COUNTING)])
def test_a_search_gives_up_past_its_limit(monkeypatch, limit, rule):
    def rules():
        return {
            step.rule for _, solver in stuck_solvers("8x8x14", 80) for step in finish(chains.chains_or_counting(solver))
        }

    assert rule in rules()
    monkeypatch.setattr(chains, limit, 0)
    assert rule not in rules()
