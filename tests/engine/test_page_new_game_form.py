import pytest

from tests.support.protocol import SETTINGS, Page, english

GRADES = ("easy", "tricky", "deep")
FORM = {"level": "expert", "variety": "deep", "size": ["20", "12", "40"]}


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
    ("last", "kind", "variety"),
    [("marked", "marked", "normal"), ("marked", "classic", "classic"), ("tricky", "classic", "tricky")],
)
def test_the_form_opens_on_the_variety_that_a_new_game_would_have(last, kind, variety):
    args = {"last": {"level": "huge", "kind": last}, "settings": SETTINGS | {"kind": kind}, "is_custom": False}
    assert Page().ask("new_game_form", **args)["variety"] == variety


def obstacles(view):
    return {option["value"]: english(option["note"]) for option in view["varieties"] if option["disabled"]}


@pytest.mark.parametrize(
    ("variety", "kind", "grade"),
    [
        ("normal", "marked", "normal"),
        ("classic", "classic", "normal"),
        ("safe", "safe", "normal"),
        ("easy", "marked", "easy"),
        ("tricky", "marked", "tricky"),
        ("deep", "marked", "deep"),
        ("anywhere", "anywhere", "normal"),
    ],
)
def test_a_level_can_have_any_variety_and_each_is_a_kind_and_a_grade(variety, kind, grade):
    view = checked(variety=variety)
    assert (view["variety"], view["chosen"], obstacles(view)) == (variety, {"kind": kind, "grade": grade}, {})
    assert variety in [option["value"] for option in view["varieties"]]


def test_a_custom_size_has_no_grade_and_says_so():
    view = checked(level="custom")
    assert (view["variety"], obstacles(view)) == ("normal", dict.fromkeys(GRADES, "Not for a custom size."))


def test_a_custom_size_that_is_a_levels_has_its_grades():
    view = checked(level="custom", size=["30", "16", "99"])
    assert (view["level"], view["variety"], obstacles(view)) == ("expert", "deep", {})


def test_a_dense_size_is_classic_and_says_why_but_the_chosen_kind_is_kept():
    view = checked(level="custom", variety="normal", size=["9", " 9", "018"])
    too_dense = dict.fromkeys(("normal", "anywhere"), "Too many mines: the limit is 17.")
    assert (view["variety"], obstacles(view)) == (
        "classic",
        too_dense | dict.fromkeys(GRADES, "Not for a custom size."),
    )
    assert view["chosen"] == {"kind": "marked", "grade": "normal", "custom": "9x9x18"}
    assert "at most 17 mines on 9×9" in english(view["note"])


@pytest.mark.parametrize(
    ("size", "cause"),
    [(["x", "9", "9"], "The width must be a whole number."), (["5", "5", "17"], "holds 1 to 16 mines, not 17.")],
)
def test_a_bad_size_names_its_cause(size, cause):
    view = checked(level="custom", size=size)
    assert view["tone"] == "invalid"
    assert cause in english(view["note"])
