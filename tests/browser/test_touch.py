"""A finger or a pen makes the moves that were meant, and no others."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, phone_of
from tests.support.hands import BOUNCE, Finger, Mouse, Pen

WATCH_FEEDBACK = """window.rings = 0;
  new MutationObserver(changes => { rings += changes.filter(c => c.addedNodes[0]?.matches?.(".ring.held")).length })
    .observe(document, {childList: true, subtree: true});"""


@pytest.fixture
def expert(new_player):
    return new_player(**phone_of(390, 844)).visit("expert/K3F9Q").begin().look()


@pytest.mark.parametrize("size", [(360, 700), pytest.param((740, 360), marks=pytest.mark.slow)])
def test_a_game_is_won_by_taps_with_the_modes_in_reach(new_player, size):
    player = new_player(**phone_of(*size))
    Finger(player).tap(player.visit("beginner/K3F9Q").board.start)
    box, bar = (player.look().page.locator(part).bounding_box() for part in ("#mode-flag", "#places"))
    bottom = bar["y"] if size[1] > size[0] else size[1]  # A small board leaves an upright phone its bar of places.
    assert bottom - 70 < box["y"] < bottom - box["height"]
    assert min(box["width"], box["height"]) >= 44
    player.win_by_logic(Finger(player).tap)


@pytest.mark.slow
@pytest.mark.parametrize(
    "vibrate", ["navigator.vibrate = () => { window.buzzed = true }", "delete Navigator.prototype.vibrate"]
)
def test_a_long_press_flags_once_with_feedback(new_player, vibrate):
    player = new_player(script=WATCH_FEEDBACK + vibrate, **PHONE).visit("beginner/K3F9Q").begin()
    finger, before = Finger(player), player.picture()
    for ending in ("End", "Cancel"):
        cell = player.covered(mine=True)
        finger.afresh().down(player.point(cell)).rest(400)
        expect(player.cells.nth(cell)).to_have_attribute("data-state", "flag")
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


@pytest.mark.slow
def test_an_early_contextmenu_is_the_long_press(phone):
    finger, cell = Finger(phone.visit("beginner/K3F9Q").begin()), phone.covered(mine=True)
    finger.afresh().down(phone.point(cell))
    phone.cells.nth(cell).evaluate(
        """cell => { const event = new MouseEvent("contextmenu", {bubbles: true});
          cell.dispatchEvent(Object.defineProperty(event, "timeStamp", {value: 0})) }"""
    )
    finger.rest(40).up()
    assert phone.picture()[cell] == "F"


@pytest.mark.slow
def test_in_flag_mode_the_first_tap_opens_and_a_hold_digs_only_as_it_lifts(phone):
    phone.page.add_init_script("""localStorage["minesweeper.settings"] ??= '{"kind": "classic"}'""")
    finger = Finger(phone.visit().press("Flag"))
    assert finger.tap(40).player.picture()[40] == "0"
    finger.tap(phone.visit("beginner/K3F9Q").look().board.start)
    number, mines, safe = phone.chordable()
    finger.tap(mines[0]).tap(number)
    assert phone.picture()[safe[0]].isdigit()
    cell = phone.covered(mine=False)
    finger.afresh().down(phone.point(cell)).rest(400)
    expect(phone.cells.nth(cell)).to_be_focused()
    assert phone.picture()[cell] == "#"
    assert finger.up().player.picture()[cell].isdigit()


@pytest.mark.parametrize("Hand", [Finger, pytest.param(Pen, marks=pytest.mark.slow)])
def test_a_hold_flags_a_cell_and_chords_a_satisfied_number(phone, Hand):
    hand = Hand(phone.visit("beginner/K3F9Q").begin())
    number, mines, safe = phone.chordable()
    picture = hand.hold(mines[0]).hold(number).player.picture()
    assert (picture[mines[0]], picture[safe[0]].isdigit()) == ("F", True)
    assert phone.moves()[1:] == [f"f{mines[0]}", f"c{number}"]


@pytest.mark.slow
def test_a_touch_during_a_glide_only_stops_it(expert):
    finger, moves = Finger(expert), expert.moves()
    for way in (1, -1) * 3:
        finger.flick((195 - 30 * way, 560), (60 * way, 0)).rest(60).down((195, 560))
        stopped = expert.scrolled()
        finger.rest(40).up().afresh(100)
        assert expert.scrolled() == stopped
    assert expert.moves() == moves
    cell = expert.covered(mine=False)
    assert finger.afresh(BOUNCE).tap(cell).player.picture()[cell].isdigit()


@pytest.mark.slow
def test_a_touch_half_a_second_after_a_flick_hit_the_edge_or_just_after_a_pan_makes_no_move(expert):
    finger, moves = Finger(expert), expert.moves()
    expert.point(0)
    finger.flick((100, 560), (60, 0)).rest(500).press((160, 560))
    finger.afresh(BOUNCE).drag((200, 560), (-60, 0)).rest(60).press((140, 560))
    assert expert.moves() == moves
    assert len(finger.afresh(BOUNCE).press((140, 560)).player.moves()) == len(moves) + 1


@pytest.mark.slow
def test_taps_count_beside_a_resting_thumb_another_thumb_and_the_hand_that_holds_a_pen(phone):
    finger, pen = Finger(phone.visit("beginner/K3F9Q").begin().look().press("Flag")), Pen(phone)
    cells = [cell for cell, symbol in enumerate(phone.picture()) if symbol == "#"][:5]
    points = [phone.point(cell) for cell in cells]
    finger.afresh().land(0, (3, 520)).rest(600).land(1, points[0]).rest(40).lift(1).lift(0)
    finger.afresh().land(0, points[1]).rest(60).land(1, points[2]).rest(30).lift(0).rest(40).lift(1)
    pen.afresh().down(points[3])
    finger.afresh().down(points[4]).rest(30).up()
    pen.rest(60).up()
    assert phone.moves()[1:] == [f"f{cell}" for cell in cells[:4]]


@pytest.mark.parametrize("Hand", [Finger, pytest.param(Pen, marks=pytest.mark.slow)])
def test_a_flick_glides_on(expert, Hand):
    start = expert.scrolled()[0]
    Hand(expert).flick((100, 560), (60, 0))
    expert.page.wait_for_function("to => document.querySelector('.scroller').scrollLeft < to", arg=start - 120)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["Shovel", "Flag"])
def test_slow_drags_hesitations_nudges_and_pinches_make_no_move(expert, mode):
    finger, before = Finger(expert.press(mode).look()), (expert.picture(), expert.moves())
    point, start = (120, 600), expert.scrolled()[0]
    finger.drag(point, (24, 0), ms=600)
    assert expert.scrolled()[0] < start
    finger.afresh(BOUNCE).down(point).rest(350).slide((-40, 0), 100).rest(120).up()
    finger.afresh(BOUNCE).drag(point, (12, 0), ms=32)
    finger.afresh(BOUNCE).down(point).slide((-30, 0), 32).slide((30, 0), 32).rest(120).up()
    finger.afresh(BOUNCE).pinch(point, 60, 62)
    finger.afresh(BOUNCE).down(point).rest(350).send("Start", point, (200, 600)).rest(30).up()
    assert (expert.picture(), expert.moves()) == before
    expect(expert.page.locator(".pressed")).to_have_count(0)
    assert "scal" not in expert.page.locator("meta[name=viewport]").get_attribute("content").replace(
        "initial-scale", ""
    )


@pytest.mark.slow
def test_a_losing_hold_presses_no_button_that_slides_under_the_finger(new_player):
    player = new_player(**phone_of(320, 568)).visit("expert/K3F9Q").begin().look().press("Flag").look()
    finger, point = Finger(player), player.point(max(player.board.mines))
    player.page.evaluate("() => { window.clicks = 0; addEventListener('click', () => clicks++) }")
    finger.afresh().press(point, ms=400).rest(120).press(point)
    player.expect_state("lost")
    assert player.page.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('#panel'))", point)
    assert player.page.evaluate("() => clicks") == 0


@pytest.mark.slow
@pytest.mark.parametrize("Hand", [Finger, Mouse])
def test_a_press_that_outlasts_its_game_or_a_turn_of_the_phone_makes_no_move(phone, Hand):
    hand, page = Hand(phone.visit("beginner/K3F9Q").begin()), phone.page
    mine, moves, side = phone.covered(mine=True), phone.moves(), phone.side()
    page.keyboard.press("n")
    hand.afresh().down(phone.look().point(mine))
    page.keyboard.press("u")
    phone.expect_state("playing")
    assert hand.rest(40).up().player.moves() == moves
    hand.afresh().down(phone.press("Flag").look().point(mine))
    page.set_viewport_size({"width": 380, "height": 700})
    expect(phone.cells.first).not_to_have_css("width", f"{side:g}px")
    assert hand.rest(400).up().player.moves() == moves


@pytest.mark.slow
def test_a_hold_that_turns_into_a_pan_leaves_undo_and_the_hint(expert):
    expert.page.keyboard.press("n")
    finger = Finger(expert.look().begin().press("Hint").settle().press("Why?").look())
    offers = expert.page.get_by_role("button", name="Undo").or_(expert.page.locator(".advice"))
    cell = expert.picture().index("#")
    finger.afresh().down(expert.point(cell)).rest(400)
    expect(expert.cells.nth(cell)).to_have_attribute("data-state", "flag")
    assert len(finger.slide((0, 30), 48).rest(120).up().player.moves()) == 1
    assert offers.count() == 2
    finger.afresh(BOUNCE).hold(cell)
    expect(offers).to_have_count(0)
