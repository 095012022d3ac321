"""A press that was aimed at what was there before, or made twice by accident, costs nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import phone_of
from tests.support.hands import Finger, Mouse
from tests.support.learner import Learner

# The moment in which buttons ignore presses lasts until `endMoment`, however slow the machine.
HELD_MOMENT = """const wait = setTimeout, ends = [];
  setTimeout = (go, ms) => ms === 500 ? void ends.push(go) : wait(go, ms);
  window.endMoment = () => ends.splice(0).forEach(end => end());
  window.pressed = [];
  addEventListener("click", ({target}) => { const control = target.closest("button, a");
    if (control) pressed.push(control.title || control.textContent) });"""
WARNING = "A hint counts this drill as wrong. Press Hint again to take it."


def centre(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def named(player, name):
    button, link = (player.page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    return button.or_(link).last


def pressed(player):
    return player.page.evaluate("() => pressed.splice(0)")


def test_the_buttons_that_a_result_brings_or_moves_ignore_a_finger_for_a_moment(new_player):
    player = new_player(script=HELD_MOMENT, **phone_of(390, 664)).visit("expert/K3F9Q").begin().look()
    finger, page = Finger(player), player.page
    finger.tap(player.covered(mine=True))
    expect(named(player, "Why?")).to_be_visible()
    new_game = page.locator("#result .main")
    for button in (new_game, named(player, "Stats"), *map(page.locator, ("#face", "#daily", "#game-title"))):
        finger.afresh(300).press(centre(button))
        assert pressed(player) == []
    finger.afresh().down(centre(new_game)).rest(40)
    page.evaluate("() => endMoment()")
    finger.up()
    named(player, "Show mines").tap()
    assert pressed(player) == ["Show mines"]
    finger.afresh().press(centre(new_game))
    player.expect_state("ready")


@pytest.mark.slow
def test_keys_screen_readers_and_a_face_that_stayed_put_work_in_that_moment(new_player):
    player = new_player(script=HELD_MOMENT).visit("beginner/K3F9Q").lose()
    expect(named(player, "Why?")).to_be_visible()
    Mouse(player).afresh().press(centre(named(player, "Play again")))
    named(player, "Show mines").press("Enter")
    named(player, "Why?").evaluate("button => button.click()")
    Mouse(player).afresh().press(centre(player.page.locator("#face")))
    assert pressed(player) == ["Show mines", "Why?", "New game (N)"]


@pytest.mark.slow
def test_the_moment_ends_by_itself(begun):
    begun.lose().page.locator("#result .main").click()
    begun.expect_state("ready")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(320, 568), (667, 375)])
def test_a_drills_new_buttons_wait_a_moment_and_hint_is_not_where_next_was(new_player, size):
    player = new_player(script=HELD_MOMENT, **phone_of(*size))
    learner, finger = Learner(player).visit("drill/K3F9Q").solve().settle(), Finger(player)
    box, point = named(player, "Next").bounding_box(), centre(named(player, "Next"))
    finger.afresh().press(point)
    assert pressed(player) == []
    player.page.evaluate("() => endMoment()")
    finger.afresh(400).press(point)
    hint = named(learner.settle().player, "Hint").bounding_box()
    assert hint["x"] + hint["width"] < box["x"]
    for name in ("Hint", "Flag"):
        finger.afresh().press(centre(named(learner.player, name)))
    assert pressed(player) == ["Next"]


@pytest.mark.slow
def test_the_end_of_a_rush_ignores_a_finger_for_a_moment(new_player):
    player = new_player(script=HELD_MOMENT + "performance.now = () => window.now ?? 0", **phone_of(390, 664)).visit()
    player.go("puzzles").get_by_role("link", name="Rush").click()
    Learner(player).press("Start").settle()
    player.page.evaluate("() => { window.now = 180_000; pressed.length = 0 }")
    Finger(player).afresh().press(centre(named(player, "Rush again")))
    assert pressed(player) == []


def press_by_hand(Hand):
    def presses(player):
        hand, point = Hand(player), centre(named(player, "Hint"))
        hand.afresh().press(point).rest(120).press(point, count=2).rest(300).press(point)
        yield
        hand.afresh(600).press(point)

    return presses


def press_by_key(key):
    def presses(player):
        keys = player.page.keyboard
        named(player, "Hint").focus()
        keys.down(key)
        player.look()
        keys.down(key)
        keys.up(key)
        yield
        player.look()
        keys.press(key)

    return presses


@pytest.mark.slow
@pytest.mark.parametrize(
    "presses",
    [
        pytest.param(press_by_hand(Mouse), id="mouse"),
        pytest.param(press_by_hand(Finger), id="finger"),
        pytest.param(press_by_key("h"), id="H"),
        pytest.param(press_by_key("Enter"), id="Enter"),
    ],
)
def test_only_a_second_deliberate_press_of_hint_counts_a_drill_as_wrong(phone, presses):
    learner = Learner(phone).visit("drill/K3F9Q").settle()
    phone.page.wait_for_function("() => !document.querySelector('[data-guarded]')")
    for _ in presses(phone):
        expect(learner.settle().status).to_have_text(WARNING)
        expect(phone.page.locator("#announcer")).to_have_text(WARNING)
        assert learner.deeds("drill") == []
    expect(named(phone, "Try it")).to_be_visible()
    assert [deed["right"] for deed in learner.settle().deeds("drill")] == [False]


@pytest.mark.slow
def test_the_warning_comes_again_after_a_move_and_never_for_a_hint_that_is_free(player):
    learner = Learner(player).visit("drill/K3F9Q").settle().press("Hint")
    learner.click(min(learner.answer()[1]))
    expect(learner.status).to_contain_text("Right.")
    player.look()
    expect(learner.press("Hint").settle().status).to_have_text(WARNING)
    learner.miss().press("Try again").press("Hint")
    expect(named(player, "Try it")).to_be_visible()
    player.reload()
    expect(learner.words).to_contain_text("not rated")
    learner.press("Hint")
    expect(named(player, "Try it")).to_be_visible()
    player.follow("learn/1-1")
    expect(player.place.get_by_role("heading")).to_contain_text("1-1")
    learner.settle().press("Hint")
    expect(named(player, "Try it")).to_be_visible()
