import pytest

from tests.support.protocol import SETTINGS, Page, english

FORM = {"level": "expert", "kind": "marked", "grade": "deep", "size": ["20", "12", "40"]}


def checked(**changes):
    return Page().ask("check_form", form=FORM | changes)


@pytest.mark.parametrize(
    ("level", "is_custom", "opens_on"),
    [
        ("huge", False, ("huge", "20x12x40")),
        ("huge", True, ("custom", "20x12x40")),
        ("7x8x9", False, ("custom", "7x8x9")),
    ],
)
def test_the_form_opens_on_the_current_games_size(level, is_custom, opens_on):
    form = Page().ask("new_game_form", last={"level": level, "kind": "marked"}, settings=SETTINGS, is_custom=is_custom)
    assert (form["level"], "x".join(form["size"])) == opens_on


def enabled(group):
    return [option["value"] for option in group["options"] if not option["disabled"]]


def test_a_marked_start_on_a_level_can_have_any_grade():
    grades = checked()["grades"]
    assert (grades["value"], enabled(grades)) == ("deep", ["easy", "normal", "tricky", "deep"])


def test_another_kind_of_board_is_normal():
    grades = checked(kind="anywhere")["grades"]
    assert (grades["value"], enabled(grades)) == ("normal", ["normal"])


def test_a_custom_size_is_offered_no_grade():
    assert checked(level="custom")["grades"] is None


def test_a_dense_size_is_classic_but_the_chosen_kind_is_kept():
    view = checked(level="custom", size=["9", " 9", "018"])
    assert (view["kinds"]["value"], enabled(view["kinds"])) == ("classic", ["classic"])
    assert view["chosen"] == {"kind": "marked", "custom": "9x9x18"}
    assert "at most 17 mines on 9×9" in english(view["note"])


@pytest.mark.parametrize(
    ("size", "cause"),
    [(["x", "9", "9"], "The width must be a whole number."), (["5", "5", "17"], "holds 1 to 16 mines, not 17.")],
)
def test_a_bad_size_names_its_cause(size, cause):
    view = checked(level="custom", size=size)
    assert view["tone"] == "invalid"
    assert cause in english(view["note"])
