from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import LEVELS, Grade, MinesweeperError, Recipe, parse_link
from minesweeper.generator.seeds import parse_seed
from minesweeper.page.play.choices import Choice
from minesweeper.page.play.links import requested_board
from tests.support.examples import examples
from tests.support.games import seeds, sizes
from tests.support.refusals import unless_refused


@pytest.mark.parametrize("typed", ["K3F10", "k3f10", "#K3F10", " k 3 f 1 0 ", "K3FIO", "k3flo", "Game #K3F10"])
def test_names_are_read_as_people_type_them(typed):
    assert parse_seed(typed) == "K3F10"


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("#expert/K3F9Q", "expert/K3F9Q"),
        ("https://example.org/play/?from=chat#EXPERT/k3f9q/", "expert/K3F9Q"),
        ("expert/#K3F9Q", "expert/K3F9Q"),
        ("#30x16x99/K3F9Q", "expert/K3F9Q"),
        ("#20X12x40/K3F9Q", "20x12x40/K3F9Q"),
        ("#expert/K3F9Q/5%2C%207", "expert/K3F9Q/5,7"),
        ("#expert/K3F9Q/5,7/Classic", "expert/K3F9Q/5,7/classic"),
        ("#5x5x16/K3F9Q", "5x5x16/K3F9Q/classic"),
        (" #Daily/2026-12-24\n", "daily/2026-12-24"),
        ("#Expert/k3f9q/ Deep/", "expert/K3F9Q/deep"),
        ("#30x16x99/K3F9Q/easy", "expert/K3F9Q/easy"),
        ("#expert/K3F9Q/normal", "expert/K3F9Q"),
        ("Game #K3F9Q/tricky", "huge/K3F9Q/tricky"),
        ("k3f9q", "huge/K3F9Q"),
        ("Game #K3F9Q", "huge/K3F9Q"),
        ("Minesweeper Daily\nCleared in 20 s\nhttps://example.org/#daily/2026-12-24", "daily/2026-12-24"),
    ],
)
def test_ordinary_variations_just_work(typed, link):
    assert requested_board(typed, Choice("huge", "marked", Grade.NORMAL), date(2026, 12, 1), entropy="").link == link


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#master/K3F9Q", "not a level"),
        ("#expert", "lacks the game’s name"),
        ("#expert/K3F9", "4 characters"),
        ("#expert/K3F9U", 'never contain "U"'),
        ("#expert/K3F9Q/17,1", "outside a board"),
        ("#expert/K3F9Q/0,1", "outside a board"),
        ("#expert/K3F9Q/5;7", "not a cell"),
        ("#expert/K3F9Q/no-guess", 'no kind of board called "no-guess"'),
        ("#expert/K3F9Q/classic/classic", "an extra part"),
        ("#expert/K3F9Q/hard", 'no kind of board called "hard"'),
        ("#expert/K3F9Q/5,7/Hard", 'no kind of board called "Hard"'),
        ("#expert/K3F9Q/hard/classic", 'no kind of board called "hard"'),
        ("#expert/K3F9Q/5,7/deep", "has a marked start"),
        ("#expert/K3F9Q/classic/deep", "has a marked start"),
        ("#expert/K3F9Q/deep/classic", "an extra part"),
        ("#expert/K3F9Q/deep/easy", "an extra part"),
        ("#20x12x40/K3F9Q/deep", "no grades"),
        ("#expert/K3F9Q/1,1/2,2", "an extra part"),
        ("#5x5x17/K3F9Q", "1 to 16 mines"),
        ("#5x5x99/K3F9Q", "1 to 16 mines"),
        ("#daily/2026-02-30", "not a day of the calendar"),
        ("#daily/24.12.2026", "not a date"),
        ("#daily", "needs a date"),
        ("https://example.org/", "names no game"),
        pytest.param("#" + "9" * 30_000, "too long", id="oversized"),
    ],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(MinesweeperError, match=cause):
        parse_link(link)


@given(sizes(percent=22), seeds, st.none() | st.integers(0, 24), st.booleans())
def test_a_link_reads_back(size, seed, first, classic):
    recipe = Recipe(size, seed, first, classic)
    assert parse_link(recipe.link) == recipe


def test_a_name_that_begins_like_a_replay_code_is_a_name():
    assert parse_link("#expert/R1234").seed == "R1234"
    assert parse_seed("game1") == "GAME1"


@given(st.dates())
def test_a_daily_is_an_intermediate_board_named_by_its_date(day):
    recipe = Recipe.daily(day)
    assert parse_link(recipe.link) == recipe
    assert recipe.size == LEVELS["intermediate"]
    assert recipe.board_key == f"intermediate/{recipe.seed}"


def test_days_differ():
    assert len({Recipe.daily(date(2026, 12, day)).seed for day in range(1, 32)}) == 31


@settings(max_examples=examples(300))
@given(st.text() | st.lists(st.sampled_from([*"#/,x%0159-r.٣²", "expert", "daily", "K3F9Q", "classic"])).map("".join))
def test_any_text_is_read_or_refused(text):
    if recipe := unless_refused(lambda: parse_link(text), MinesweeperError):
        assert parse_link(recipe.link) == recipe
