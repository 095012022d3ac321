"""Making puzzles, and naming them."""

from datetime import date, datetime
from itertools import islice

import pytest

from minesweeper import LinkError, MinesweeperError, generate_puzzle, parse_link
from minesweeper.generator.seeds import seed_series
from tests.support.games import fixture
from tests.support.plain_puzzles import check_puzzle


@pytest.mark.parametrize("difficulty", range(1, 8))
def test_a_plain_solver_clears_each_difficulty_and_counts_the_same_steps(difficulty):
    for seed in islice(seed_series("PLAN0"), 6 if difficulty < 5 else 1):
        check_puzzle(generate_puzzle(difficulty, seed))


@pytest.mark.parametrize("known", fixture("known_puzzles.json"), ids=lambda known: known["link"])
def test_a_link_names_its_puzzle_for_good(known):
    puzzle = generate_puzzle(link=known["link"])
    assert (puzzle.board.rows(), puzzle.position.rows()) == (known["rows"], known["position"])
    assert (puzzle.link, puzzle.difficulty) == (known["link"], known["difficulty"])


def test_a_date_may_be_given_in_any_form():
    forms = date(2027, 1, 4), datetime(2027, 1, 4, 23), " 2027-1-4 "
    assert {generate_puzzle(daily=day) for day in forms} == {generate_puzzle(link="puzzle/2027-01-04")}


@pytest.mark.parametrize(
    "link", ["puzzle/1/K3F90", " #PUZZLE/1/k3f9o/ ", "See (https://example.org/#puzzle/1/K3F90).", "#puzzle%2F1/K3F90"]
)
def test_a_link_may_be_typed_loosely(link):
    assert generate_puzzle(link=link) == generate_puzzle(1, "K3F90")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"difficulty": 8, "seed": "K3F9Q"}, '"8" is not a difficulty. Use 1 to 7'),
        ({"difficulty": 10**5000, "seed": "K3F9Q"}, "is not a difficulty"),
        ({"difficulty": 1}, "Give a difficulty and a seed"),
        ({"difficulty": 1, "daily": "2027-01-04"}, "Give a difficulty and a seed"),
        ({"daily": "2027-02-30"}, "not a day of the calendar"),
        ({"link": "#puzzle/0/K3F9Q"}, '"0" is not a difficulty'),
        ({"link": "#puzzle/5/K3F9"}, "not a puzzle’s name"),
        ({"link": "#puzzle/5"}, "needs a date, or a difficulty and a name"),
        ({"link": "#puzzle/tuesday"}, "is not a date"),
        ({"link": "#puzzle/2027-01-04/x"}, 'extra part: "x"'),
        ({"link": "#puzzles"}, "not a puzzle’s link"),
        ({"link": "#puzzle/" + "1" * 20_000}, "too long"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(MinesweeperError, match=cause):
        generate_puzzle(**arguments)


def test_a_puzzles_link_is_not_taken_for_a_games():
    with pytest.raises(LinkError, match="names a puzzle"):
        parse_link("#puzzle/5/K3F9Q")


def test_a_puzzle_is_drawn_without_its_answer():
    puzzle = generate_puzzle(1, "K3F9Q")
    assert str(puzzle).splitlines()[1:] == [" ".join(row) for row in puzzle.position.rows()]
    assert (puzzle._repr_svg_().count("<text"), "circle" in puzzle._repr_svg_()) == (len(puzzle.opened), False)
