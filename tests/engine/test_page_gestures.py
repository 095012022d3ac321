"""What each input means, by the player's settings."""

import pytest

from tests.support.protocol import Page


@pytest.fixture
def page():
    page = Page(forgetful=True)
    page.deal()
    page.picture = page.move("main", page.board.start)["view"]["picture"]
    return page


def actions(page):
    return "".join(move[0] for move in page.current["save"]["moves"].split()[1:])


def covered_around(page, cell):
    return [near for near in page.board.neighbours[cell] if page.picture[near] == "#"]


def number(page, full):
    """An open number whose covered neighbours are all mines, or are not."""
    return next(
        cell
        for cell, symbol in enumerate(page.picture)
        if symbol in "12345678" and (len(covered_around(page, cell)) == int(symbol)) == full
    )


@pytest.mark.parametrize(
    ("gesture", "flag_mode", "on_number", "down", "up"),
    [
        ("hold", False, False, "f", ""),
        ("hold", True, False, "", "o"),
        ("hold", False, True, "", "c"),
        ("hold", True, True, "", "c"),
        ("main", False, False, "", "o"),
        ("main", True, False, "f", ""),
        ("other", True, False, "", "o"),
        ("other", True, True, "", "c"),
    ],
)
def test_only_a_flag_goes_before_the_finger_lifts(page, gesture, flag_mode, on_number, down, up):
    cell = number(page, False) if on_number else page.picture.index("#")
    update = page.move(gesture, cell, phase="down", flag_mode=flag_mode)
    assert (actions(page), "played" in update) == (down, bool(down))
    page.move(gesture, cell, phase="up", flag_mode=flag_mode)
    assert actions(page) == down + up


@pytest.mark.parametrize("flag_mode", [False, True])
def test_a_right_click_on_a_number_chords_only_in_flag_mode(page, flag_mode):
    cell = number(page, False)
    around = covered_around(page, cell)
    for mine in page.board.mines.intersection(around):
        page.move("flag", mine)
    picture = page.move("other", cell, flag_mode=flag_mode)["view"]["picture"]
    assert {picture[near].isdigit() for near in around if near not in page.board.mines} == {flag_mode}


def test_a_flag_that_is_taken_back_was_no_move(page):
    cell = page.picture.index("#")
    for change in (page.pencil, lambda cell: page.move("other", cell)):
        before = change(cell)
        page.move("hold", cell, 0, phase="down")
        after = page.change("take_back", earlier=before["save"])
        assert (after["save"], after["view"]) == (before["save"], before["view"])


@pytest.mark.parametrize("later", [["flag", "flag"], ["chord"]])
def test_no_other_move_can_be_taken_back(page, later):
    before = page.current["save"]
    for gesture in later:
        save = page.move(gesture, 0)["save"]
    assert page.change("take_back", earlier=before)["save"] == save
    assert page.change("take_back", earlier=save | {"id": "another", "moves": ""})["save"] == save


@pytest.mark.parametrize("link", ["beginner/K3F9Q", "beginner/K3F9Q/classic"])
def test_in_flag_mode_the_first_tap_on_an_unlaid_board_opens(link):
    page = Page()
    page.deal(link, waits=True)
    page.move("flag", 0)
    assert page.move("main", 0, flag_mode=True)["view"]["picture"] == "#" * 81
    view = page.move("main", 40, flag_mode=True)["view"]
    assert (view["state"], page.move("main", view["picture"].index("#"), flag_mode=True)["view"]["mines_left"]) == (
        "playing",
        9,
    )


@pytest.mark.parametrize("flag_mode", [False, True])
def test_a_long_press_that_the_system_ends_keeps_its_flag_and_opens_nothing(page, flag_mode):
    for phase in ("down", "dropped"):
        page.move("hold", page.picture.index("#"), phase=phase, flag_mode=flag_mode)
    assert actions(page) == ("" if flag_mode else "f")
