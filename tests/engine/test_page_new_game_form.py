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


@pytest.mark.parametrize(
    ("changes", "grade"), [({}, "deep"), ({"kind": "anywhere"}, "normal"), ({"level": "custom"}, "normal")]
)
def test_only_a_marked_start_on_a_level_has_a_grade(changes, grade):
    view = checked(**changes)
    assert (view["grade"], view["has_grades"]) == (grade, grade == "deep")


def test_a_dense_size_is_classic_but_the_chosen_kind_is_kept():
    view = checked(level="custom", size=["9", " 9", "018"])
    assert (view["kind"], view["only_classic"]) == ("classic", True)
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
