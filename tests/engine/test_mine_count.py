"""A mine count that the numbers rule out is named as the cause, on a board of any size."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Board, Game, ImpossibleError, Position, analyze
from minesweeper.coach import contradiction
from minesweeper.coach.mine_count import allowed_counts
from minesweeper.support.jobs import finish
from tests.engine.test_findings import drawn, layouts
from tests.support.games import any_boards


def scattered(side, is_lattice):
    """Numbers that are all linked, and that settle little."""
    chance, cells = Random(1).random, range(side * side)
    board = Board(side, side, frozenset(cell for cell in cells if chance() < 0.22))
    shown = {cell for cell in cells if (cell % 2 == cell // side % 2 == 0 if is_lattice else chance() < 0.3)}
    return Game(board, opened=shown - board.mines).position()


# The least and the most are those of an integer program.
@pytest.mark.parametrize(
    ("is_lattice", "count", "said"),
    [
        pytest.param(True, 54, "need at least 109 mines, but the mine count is 54.", marks=pytest.mark.slow),
        pytest.param(True, 249, "room for at most 248 mines, but the mine count is 249.", marks=pytest.mark.slow),
        (False, 147, "need at least 148 mines, but the mine count is 147."),
        (False, 366, "room for at most 272 mines, but the mine count is 366."),
    ],
)
def test_a_wrong_count_is_named_past_the_work_limit(is_lattice, count, said):
    with pytest.raises(ImpossibleError, match=said):
        analyze(replace(scattered(30, is_lattice), mine_count=count), work_limit=100)


@pytest.mark.parametrize("count", [109, 183, 248])
def test_a_possible_count_passes(count):
    assert not analyze(replace(scattered(30, is_lattice=True), mine_count=count), work_limit=100).is_complete


@pytest.mark.slow
def test_half_the_mines_that_the_largest_board_needs_are_refused():
    with pytest.raises(ImpossibleError, match=r"need at least 14[01]\d mines, but the mine count is 700"):
        analyze(replace(scattered(100, is_lattice=True), mine_count=700))


@given(any_boards(5, 4), st.data())
def test_the_bounds_never_rule_out_a_count_that_fits(board, data):
    covered = sorted(board.mines)[:6] + data.draw(st.lists(st.sampled_from(range(len(board.numbers))), max_size=5))
    numbers = Board(board.width, board.height, frozenset(sorted(board.mines)[:6])).numbers
    position = Position(board.width, board.height, None, [None if at in covered else n for at, n in enumerate(numbers)])
    fitting = set(map(len, layouts(position)))
    for count in {0, *fitting, len(numbers)}:
        assert fitting <= set(finish(allowed_counts(replace(position, mine_count=count), work_limit=0)))
        assert fitting == set(finish(allowed_counts(replace(position, mine_count=count))))


def test_the_count_is_named_even_where_the_bounds_cannot_show_it(monkeypatch):
    position = drawn("1### 35#2 ###2 #32#", 6)
    assert set(map(len, layouts(replace(position, mine_count=None)))) == {5, 7}
    monkeypatch.setattr(contradiction, "WORK_LIMIT", 0)
    with pytest.raises(ImpossibleError, match="No layout fits both these numbers and a mine count of 6"):
        analyze(position)
