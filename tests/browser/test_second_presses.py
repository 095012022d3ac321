"""The second press of a double click or tap never lands on what the first one uncovered."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import phone_of
from tests.support.hands import Finger, Mouse

pytestmark = pytest.mark.slow

ON_BOARD = "([x, y]) => Boolean(document.elementFromPoint(x, y).closest('#board'))"


def press_twice(hand, name):
    player = hand.player
    box = player.look().page.get_by_role("button", name=name, exact=True).last.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    hand.afresh().press(point)
    expect(player.page.locator("dialog")).to_have_count(0)
    player.settle().page.wait_for_function(ON_BOARD, arg=point)
    hand.rest(120).press(point, count=2)
    return point


@pytest.mark.parametrize(
    ("Hand", "options"), [(Mouse, {"viewport": {"width": 1366, "height": 768}}), (Finger, phone_of(390, 844))]
)
def test_resume_start_and_close_dig_nothing(new_player, Hand, options):
    player = new_player(**options).visit("beginner/ZRFMP").begin()
    hand, moves = Hand(player), player.moves()
    player.press("Pause")
    point = press_twice(hand, "Resume")
    assert player.moves() == moves
    hand.afresh(600).press(point)
    assert len(player.moves()) == len(moves) + 1

    form = player.open_dialog("Custom")
    form.get_by_role("radio", name=re.compile("^Classic")).check()
    for name, value in (("Width", "50"), ("Height", "30"), ("Mines", "300")):
        form.get_by_role("textbox", name=name).fill(value)
    press_twice(hand, "Start")
    player.expect_state("ready")
    player.look().click(0).press("Share").page.locator(".preview").wait_for()
    press_twice(hand, "Close")
    assert player.moves() == ["o0"]


def test_a_tap_in_flow_is_ignored_where_the_menus_have_just_moved_the_board(new_player):
    still = "performance.now = () => window.now ?? 0"
    player = new_player(script=still, **phone_of(320, 568)).visit("expert/K3F9Q/1,15")
    finger, point = Finger(player), player.point(player.board.start)
    player.page.evaluate("() => addEventListener('pointerup', () => { window.now = 1 }, {once: true})")
    finger.afresh().press(point)
    assert abs(player.point(player.board.start)[1] - point[1]) > 24
    assert len(finger.rest(120).press(point).player.moves()) == 1
    player.page.evaluate("() => { window.now = 600 }")
    assert len(finger.afresh().press(point).player.moves()) == 2


@pytest.mark.parametrize(("link", "height"), [("expert/K3F16", 664), ("expert/K3F16", 740), ("huge/K3F9Q/5,15", 664)])
def test_the_first_move_leaves_the_cells_where_they_are(new_player, link, height):
    player = new_player(**phone_of(390, height)).visit(link)
    before = player.grid.bounding_box()
    expect(player.begin().page.locator("#daily")).to_be_hidden()
    assert player.grid.bounding_box() == pytest.approx(before, abs=1)
