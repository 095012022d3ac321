import pickle
from cProfile import Profile
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Game, ImpossibleError, Mark, Position, SizeError, analyze, generate
from minesweeper.coach.contradiction import flag_clash
from minesweeper.core.grid import neighbours
from minesweeper.solver.fast_rule_one import settle
from minesweeper.support.jobs import finish
from tests.support.arguments import read_argument
from tests.support.examples import examples
from tests.support.games import any_boards, tiled


def drawn(rows, mines=None):
    picture = rows.replace(" ", "")
    numbers = [int(symbol) if symbol.isdigit() else None for symbol in picture]
    flags = {cell for cell, symbol in enumerate(picture) if symbol == "F"}
    return Position(len(rows.split()[0]), len(rows.split()), mines, numbers, flags)


def layouts(position, clues=None):
    """Every layout that fits the count, and those numbers or else all."""
    around, numbers = neighbours(position.width, position.height), position.numbers
    covered = [cell for cell, number in enumerate(numbers) if number is None]
    clues = [cell for cell, number in enumerate(numbers) if number is not None] if clues is None else clues
    counts = range(len(covered) + 1) if position.mine_count is None else [position.mine_count]
    every = (set(mines) for count in counts for mines in combinations(covered, count))
    return [mines for mines in every if all(numbers[clue] == len(mines.intersection(around[clue])) for clue in clues)]


@st.composite
def doubtful_positions(draw):
    """From a real board, with perhaps a number or the count one off, and flags anywhere."""
    board = draw(any_boards(5, 4))
    cells = st.integers(0, len(board.numbers) - 1)
    covered = board.mines | draw(st.sets(cells, max_size=4))
    numbers = [None if cell in covered else number for cell, number in enumerate(board.numbers)]
    for cell in draw(st.sets(cells, max_size=1)) - covered:
        numbers[cell] = abs(numbers[cell] - 1) if draw(st.booleans()) else min(8, numbers[cell] + 1)
    count = draw(st.sampled_from([None, len(board.mines), len(board.mines), len(board.mines) + 1]))
    return Position(board.width, board.height, count, numbers, draw(st.sets(cells)))


@settings(max_examples=examples(400))
@given(doubtful_positions())
def test_findings_and_contradictions_agree_with_trying_every_layout(position):
    fitting = layouts(position)
    if not fitting:
        with pytest.raises(ImpossibleError) as caught:
            analyze(position)
        clues = caught.value.clues
        tried = position if "mine count" in str(caught.value) else replace(position, mine_count=None)
        assert not layouts(tried, clues)
        assert all(layouts(tried, others) for others in combinations(clues, max(len(clues) - 1, 0)) if clues)
        return
    found = analyze(position)
    covered = {cell for cell, number in enumerate(position.numbers) if number is None}
    assert (found.mines, found.safe) == (set.intersection(*fitting), covered.difference(*fitting))
    assert found.wrong_flags == position.flags.difference(*fitting)
    assert (found.odds and found.odds.layouts) == (None if position.mine_count is None else len(fitting))
    doubtful = set(position.flags - found.safe - found.mines)
    clash = finish(flag_clash(position, settle(position), doubtful))
    assert (clash is None) == any(doubtful <= mines for mines in fitting)
    assert not clash or not any(mines.issuperset(clash.marks[Mark.FAULT]) for mines in fitting)


@pytest.mark.parametrize(
    ("position", "clues", "said"),
    [
        (drawn("#3 11"), (1,), "This 3 (row 1, column 2) touches only one covered cell."),
        (drawn("#10 110 001"), (8,), "This 1 (row 3, column 3) touches no covered cell."),
        (drawn("#### #71#"), (5,), "touches only 4 covered cells."),
        (drawn("#### 131#"), (4, 5), "The 3 needs 2 mines where they both reach"),
        (drawn("## 10"), (2, 3), "and the blank cell allows none."),
        (drawn("### 111 ###", 0), (3,), "The numbers need at least 1 mine, but the mine count is 0. This number"),
        (drawn("## 11", 2), (2,), "There is room for at most 1 mine, but the mine count is 2."),
        (drawn("#1#1#", 4), (), "There is room for at most 2 mines"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(position, clues, said):
    with pytest.raises(ImpossibleError) as caught:
        analyze(position)
    assert said in str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).clues == clues


def test_a_long_contradiction_is_marked_whole_and_no_more():
    with pytest.raises(ImpossibleError, match="No layout of mines fits all of these numbers") as caught:
        analyze(drawn("#1#0#1#1#1#1#1#0#1#"))
    assert caught.value.clues == (3, 5, 7, 9, 11, 13, 15)


@settings(max_examples=examples(60))
@given(any_boards(), st.data())
def test_each_certain_cell_has_an_argument_that_a_reader_can_follow(board, data):
    opened = data.draw(st.sets(st.integers(0, len(board.numbers) - 1), min_size=1)) - board.mines - {board.start}
    game = Game(board, opened=opened)
    found = analyze(game.position())
    for cell in sorted(found.safe | found.mines)[::3]:
        steps = found.why(cell)
        read_argument(steps, game)
        assert any(cell in step.marks.get(Mark.SAFE if cell in found.safe else Mark.MINE, ()) for step in steps)


def test_the_work_of_an_argument_grows_with_the_cells():
    def calls_a_cell(side):
        found, profile = analyze(tiled(side)), Profile()
        profile.runcall(found.why, *found.safe, *found.mines)
        return sum(entry.callcount for entry in profile.getstats()) / side**2

    assert calls_a_cell(40) < 1.2 * calls_a_cell(16)


def test_only_a_certain_cell_has_an_argument():
    with pytest.raises(SizeError, match="row 1, column 2 is open or uncertain"):
        analyze(drawn("## 11", 1)).why(1)


def test_past_the_work_limit_the_three_rules_still_speak():
    board = generate("30x30x250", "K3F9Q", classic=True)
    opened = {cell for cell in range(900) if cell % 2 == 0 and cell // 30 % 2 == 0} - board.mines
    found = analyze(Game(board, opened=opened).position(), work_limit=100)
    assert (found.is_complete, found.odds) == (False, None)
    assert found.safe
    assert found.safe.isdisjoint(board.mines)
    assert found.mines <= board.mines
