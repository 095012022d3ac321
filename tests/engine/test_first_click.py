"""Classic boards whose first click is merely safe."""

from collections import Counter
from itertools import islice

import pytest

from minesweeper import FirstClick, MinesweeperError, Search, generate, parse_link
from minesweeper.generator.seeds import seed_series
from minesweeper.records.stats import Stats, row_title
from tests.support.games import fixture
from tests.support.protocol import Page


def test_a_link_names_the_same_board_for_good():
    for link, rows in fixture("known_safe_boards.json").items():
        assert (parse_link(link).link, Search(parse_link(link)).finish().rows()) == (link, rows)


def test_mines_fall_evenly_on_every_cell_but_the_first():
    boards = (
        generate("5x5x6", seed, first=6, classic=True, first_click="safe")
        for seed in islice(seed_series("AAAAA"), 2000)
    )
    mined = Counter(mine for board in boards for mine in board.mines)
    assert mined.keys() == set(range(25)) - {6}
    assert all(430 < count < 570 for count in mined.values())  # 500 are expected, with a deviation of 19.


@pytest.mark.parametrize("text", ["#expert/K3F9Q/1,1/classic/safe", "#Expert/k3f9q/1,1/SAFE."])
def test_a_link_ends_in_the_rule(text):
    recipe = parse_link(text)
    assert (recipe.classic, recipe.first_click, recipe.link) == (True, FirstClick.SAFE, "expert/K3F9Q/1,1/classic/safe")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: generate("expert", "K3F9Q", first_click="safe"), "Only a classic board"),
        (lambda: generate("expert", "K3F9Q", classic=True, first_click="none"), "Use opening or safe"),
        (lambda: parse_link("#expert/K3F9Q/safe/deep"), "cannot be classic"),
        (lambda: parse_link("#expert/K3F9Q/safe/classic"), "extra part"),
    ],
)
def test_the_rule_is_refused_where_it_cannot_hold(make, cause):
    with pytest.raises(MinesweeperError, match=cause):
        make()


def test_the_page_lays_such_a_board_at_the_first_click_and_counts_it_apart():
    page = Page()
    page.open(level="beginner", chosen={"kind": "safe"})
    page.move("flag", 80)
    save = page.move("main", 0)["save"]
    assert (page.view["kind"], page.view["no_guess"]) == ("safe", False)
    assert save["link"].endswith("/1,1/classic/safe")
    page.board = Search(parse_link(save["link"])).finish()
    page.move("flag", 80)
    stats = Stats.of([page.win()["ended"]["result"]])
    assert [(key, str(row_title(key)), row.won) for key, row in stats.ordered()] == [
        ("beginner/safe", "Beginner, tournament", 1)
    ]
