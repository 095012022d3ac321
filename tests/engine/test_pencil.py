"""The pencil, on a picture and in a game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.core.pencil import sketch
from tests.support.examples import examples
from tests.support.games import fixture
from tests.support.plain_grading import around
from tests.support.protocol import Page, english

NONE = {"mines": [], "safe": []}


@pytest.fixture
def page():
    page = Page(forgetful=True)
    page.deal()
    page.move("main", page.board.start)
    return page


@settings(max_examples=examples(300))
@given(st.text("##F+ms0123", min_size=20, max_size=20))
def test_a_number_is_unmet_exactly_when_no_way_to_fill_its_other_cells_fits(drawn):
    mines, safe = ([cell for cell, symbol in enumerate(drawn) if symbol == mark] for mark in "ms")
    found = sketch({"mines": mines, "safe": safe}, drawn.replace("m", "#").replace("s", "#"), 5)
    for cell, symbol in enumerate(drawn):
        near = "".join(drawn[each] for each in around(cell, 5, 4))
        is_shown, known = symbol.isdigit() and bool({*"ms"} & {*near}), near.count("m") + near.count("F")
        assert found["lacks"].get(cell) == (int(symbol) - known if is_shown else None)
        can_have = [str(known + more) for more in range(near.count("#") + 1)]
        assert (cell in found["unmet"]) == (is_shown and symbol not in can_have)


@pytest.mark.parametrize(
    ("gesture", "flag_mode", "marks"),
    [
        ("main", False, "sm-"),
        ("main", True, "ms-"),
        ("dig", True, "sm-"),
        ("other", False, "m-m"),
        ("hold", True, "s-s"),
        ("flag", True, "m-m"),
    ],
)
def test_a_press_supposes_what_it_would_do(page, gesture, flag_mode, marks):
    sketches = [page.pencil(0, gesture, flag_mode)["view"]["sketch"] for _ in marks]
    assert "".join("m" if each["mines"] else "s" if each["safe"] else "-" for each in sketches) == marks


def test_marks_are_saved_but_are_no_moves_and_no_assistance(page):
    before = page.view
    page.pencil(3)
    save = page.pencil(12, "other")["save"]
    view = page.resume(save)["view"]
    assert view["sketch"] == {
        "mines": [12],
        "safe": [3],
        "lacks": {"4": 0, "13": 0, "20": 0, "21": 0},
        "unmet": [],
    }
    assert (view | {"sketch": None}, save["moves"]) == (before | {"sketch": None}, "o43@0")
    assert page.change("pencil_in_game", stroke={"marks": NONE})["view"] == before


def test_a_screen_reader_is_told_which_number_cannot_be_met(page):
    assert english(page.pencil(3)["announcement"]) == "Safe if."
    assert english(page.pencil(12)["announcement"]) == "Safe if. 1 number cannot be met: row 1, column 5."
    assert english(page.pencil(4)["announcement"]) == "The pencil marks only covered cells."


@pytest.mark.parametrize("then", ["open", "flag", "lose"])
def test_a_mark_protects_nothing_and_goes_with_its_cell(page, then):
    page.pencil(12, "other")
    update = page.move("open", min(page.board.mines)) if then == "lose" else page.move(then, 12)
    assert (update["view"]["picture"][12] != "#" or then == "lose", update["save"]["pencil"]) == (True, NONE)


@pytest.mark.parametrize("version", [3, 5])
def test_a_saved_question_mark_becomes_a_mine_if(version):
    update = Page().resume(fixture(f"save_v{version}.json"))
    assert (update["save"]["pencil"], "questions" in update["save"]) == ({"mines": [0], "safe": []}, False)


@pytest.mark.parametrize("marks", [{}, *({"mines": [0], "safe": [cell]} for cell in (0, 43, 81, -1, "1", True, []))])
def test_a_mark_off_the_covered_cells_is_damage(marks):
    refusal = Page().refusal("resume", current=None, save=fixture("save_v6.json") | {"pencil": marks}, elapsed=0)
    assert refusal == ("RecordError", 'The saved game is damaged. It has no valid "pencil".')


@pytest.mark.parametrize("questions", ["", "x", None, f"{1 << 43:x}"])
def test_a_bad_question_mark_is_damage(questions):
    save = fixture("save_v3.json") | {"questions": questions}
    assert Page().refusal("resume", current=None, save=save, elapsed=0)[0] == "RecordError"
