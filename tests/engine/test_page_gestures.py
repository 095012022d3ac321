"""What each input means, by the player's settings."""

import pytest

from tests.support.games import fixture
from tests.support.protocol import Page, english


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
    for _ in range(3):
        before = page.move("other", cell, question_marks=True)
        page.move("hold", cell, 0, phase="down", question_marks=True)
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


def test_question_marks_are_saved_but_are_no_moves(page):
    cell, seen = page.picture.index("#"), []
    for _ in range(3):
        update = page.move("other", cell, question_marks=True)
        view = page.resume(update["save"])["view"]
        seen.append((view["picture"][cell], view["mines_left"], actions(page)))
    assert seen == [("F", 9, "f"), ("?", 10, "ff"), ("#", 10, "ff")]
    assert english(update["announcement"]) == "Question mark removed."


@pytest.mark.parametrize("then", ["open", "flag", "lose"])
def test_a_question_mark_protects_nothing_and_goes_with_its_cell(page, then):
    cell = next(cell for cell, symbol in enumerate(page.picture) if symbol == "#" and cell not in page.board.mines)
    page.move("other", cell, question_marks=True)
    page.move("other", cell, question_marks=True)
    update = page.move("open", min(page.board.mines)) if then == "lose" else page.move(then, cell)
    assert ("?" in update["view"]["picture"], update["save"]["questions"]) == (False, "0")


@pytest.mark.parametrize("questions", ["", "x", f"{1 << 43:x}", f"{1 << 81:x}"])
def test_a_question_mark_off_the_covered_cells_is_damage(questions):
    refusal = Page().refusal("resume", current=None, save=fixture("save_v3.json") | {"questions": questions}, elapsed=0)
    assert refusal == ("RecordError", 'The saved game is damaged. It has no valid "questions".')


@pytest.mark.parametrize(("wanted", "full"), [(True, True), (True, False), (False, True)])
def test_a_click_on_a_number_flags_only_what_it_proves_and_only_if_wanted(page, wanted, full):
    cell = number(page, full)
    flags = covered_around(page, cell) if wanted and full else []
    for _ in range(2):
        picture = page.move("main", cell, number_flags=wanted)["view"]["picture"]
        assert [near for near, symbol in enumerate(picture) if symbol == "F"] == flags
    assert actions(page) == ("f" * len(flags) or "c") + "c"
