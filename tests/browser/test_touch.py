import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE


class Finger:
    """Real touch input, through the browser's own pipeline."""

    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def tap(self, cell):
        self.player.page.touchscreen.tap(*self.player.point(cell))
        self.player.settle()

    def hold(self, cell, until):
        self.send("Start", self.player.point(cell))
        expect(self.player.cells.nth(cell)).to_have_attribute("data-state", until)


# Long presses are the game's own timer. Without it, a slow machine cannot turn a slide into one.
NO_LONG_PRESS = (
    "const wait = setTimeout; window.setTimeout = (go, ms, ...rest) => wait(go, ms === 320 ? 1e9 : ms, ...rest)"
)
WATCH_FEEDBACK = """window.rings = 0;
  new MutationObserver(changes => { rings += changes.filter(c => c.addedNodes[0]?.matches?.(".ring.held")).length })
    .observe(document, {childList: true, subtree: true});"""


@pytest.mark.parametrize("size", [(360, 700), (740, 360)])
def test_a_game_is_won_by_taps_with_the_modes_in_reach(new_player, size):
    player = new_player(script=NO_LONG_PRESS, **PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))})
    box = player.visit("beginner/K3F9Q").page.locator("#mode-flag").bounding_box()
    assert size[1] - 70 < box["y"] < size[1] - box["height"]
    assert min(box["width"], box["height"]) >= 44
    player.win_by_logic(Finger(player).tap)


@pytest.mark.parametrize(
    "vibrate", ["navigator.vibrate = () => { window.buzzed = true }", "delete Navigator.prototype.vibrate"]
)
def test_a_long_press_flags_once_with_feedback(new_player, vibrate):
    player = new_player(script=WATCH_FEEDBACK + vibrate, **PHONE).visit("beginner/K3F9Q").begin()
    finger, before = Finger(player), player.picture()
    for ending in ("End", "Cancel"):
        cell = player.covered(mine=True)
        finger.hold(cell, until="flag")
        # Android adds these to a long press; iOS does not.
        assert not player.cells.nth(cell).evaluate(
            "cell => cell.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
        )
        finger.send(ending)
    assert (player.picture().count("F"), player.picture().replace("F", "#")) == (2, before)
    assert player.page.evaluate("() => [rings, Boolean(window.buzzed), String(getSelection())]") == [
        2,
        "buzzed" in vibrate,
        "",
    ]
    expect(player.cells.first).to_have_css("user-select", "none")


def test_an_early_contextmenu_is_the_long_press(new_player):
    player = new_player(script=NO_LONG_PRESS, **PHONE).visit("beginner/K3F9Q").begin()
    finger, cell = Finger(player), player.covered(mine=True)
    finger.send("Start", player.point(cell))
    player.cells.nth(cell).dispatch_event("contextmenu")
    finger.send("End")
    assert player.picture()[cell] == "F"


def test_in_flag_mode_a_tap_chords_and_a_long_press_opens(phone):
    phone.visit("beginner/K3F9Q").press("Flag").begin()
    number, mines, safe = phone.chordable()
    finger = Finger(phone)
    finger.tap(mines[0])
    finger.tap(number)
    assert phone.picture()[safe[0]].isdigit()
    finger.hold(phone.covered(mine=False), until="open")


def test_panning_pinching_and_sliding_make_no_move(new_player):
    player = new_player(script=NO_LONG_PRESS, **PHONE).visit("expert/K3F9Q")
    finger, page, start = Finger(player), player.page, player.board.start
    expect(player.cells.nth(start)).to_be_in_viewport(ratio=1)
    expect(page.locator(".frame")).to_have_attribute("data-more", re.compile("left right"))
    x, y = player.point(start)
    finger.send("Start", (x, y))
    finger.send("Start", (x, y), (x + 60, y))
    finger.send("End")
    scrolled = page.evaluate("() => document.querySelector('.scroller').scrollLeft")
    finger.send("Start", (x, y))
    for step in range(1, 8):
        finger.send("Move", (x - 15 * step, y))
    finger.send("End")
    page.wait_for_function("from => document.querySelector('.scroller').scrollLeft > from", arg=scrolled)
    player.settle().expect_state("ready")
    assert "scal" not in page.locator("meta[name=viewport]").get_attribute("content").replace("initial-scale", "")
    expect(player.grid).to_have_css("touch-action", "manipulation")


def test_sliding_off_a_cell_and_back_makes_no_move(new_player):
    player = new_player(script=NO_LONG_PRESS, **PHONE).visit("beginner/K3F9Q")
    finger = Finger(player)
    x, y = player.point(player.board.start)
    for kind, offset in (("Start", 0), ("Move", -30), ("Move", 0)):
        finger.send(kind, (x + offset, y))
    finger.send("End")
    player.settle().expect_state("ready")
    expect(player.page.locator(".pressed")).to_have_count(0)
