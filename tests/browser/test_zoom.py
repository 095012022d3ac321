"""The board fills its screen, and what matters stays in view."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import phone_of
from tests.support.games import fixture
from tests.support.hands import Finger

pytestmark = pytest.mark.slow

LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def expect_whole(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.97)


def expect_side(player, side):
    """Cells that are laid out at their size, and not stretched to it, are crisp."""
    expect(player.cells.first).to_have_css("width", f"{side}px")
    expect(player.page.locator("#frame .sheet")).to_have_css("scale", "none")


def centre(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_pinch_zooms_about_the_fingers_and_each_level_remembers_it(new_player):
    player = new_player(**phone_of(390, 664)).visit("huge/K3F9Q").begin().look()
    cell, side = player.cells.nth(player.board.start), player.side()
    point = centre(cell)
    Finger(player).pinch(point, 80, 120)
    expect_side(player, side * 3 // 2)
    assert centre(cell) == pytest.approx(point, abs=1.5)
    assert player.page.evaluate("() => visualViewport.scale") == 1
    assert player.press("Expert").settle().side() != side * 3 // 2
    expect_side(player.reload().press("Huge").settle(), side * 3 // 2)


def test_a_cell_size_that_is_chosen_outranks_every_earlier_zoom(new_player):
    player = new_player(**LAPTOP).visit("expert/K3F9Q")
    menu = player.place.get_by_label("Cell size")

    def choose(*sizes):
        player.go("settings")
        for size in sizes:
            menu.select_option(size)
        player.go("play")

    choose("32")
    player.page.keyboard.press("+")
    player.press("Huge").settle().page.keyboard.press("+")
    expect_side(player, 38)
    choose("48", "32")
    expect_side(player, 32)
    expect_side(player.press("Expert").settle(), 32)

    # A menu reports no choice of what it already shows.
    player.page.keyboard.press("-")
    player.go("settings")
    expect(menu.locator(":checked")).to_have_text("As zoomed")
    player.go("play")
    choose("32")
    expect_side(player, 32)
    expect_side(player.reload(), 32)


def test_the_wheel_and_the_keys_zoom_on_a_desktop(new_player):
    player = new_player(**LAPTOP).visit("huge/K3F9Q").begin()
    page = player.page
    for key, side in (("+", 29), ("=", 35), ("-", 29)):
        page.keyboard.press(key)
        expect_side(player, side)
        expect_whole(player.cells.nth(player.board.start))
    cell = player.cells.nth(player.board.start + 60)
    x, y = centre(cell)
    page.mouse.move(x, y)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    expect_side(player, 35)
    assert centre(cell)[1] == pytest.approx(y, abs=1.5)


def test_the_first_version_of_the_zooms_opens_and_nonsense_is_passed_over(phone):
    def visit_with(zooms):
        phone.page.evaluate("zooms => { localStorage['minesweeper.zooms'] = JSON.stringify(zooms) }", zooms)
        return phone.reload()

    usual = phone.visit("expert/K3F9Q").side()
    expect_whole(visit_with(fixture("zooms_v1.json")).cells.first, phone.cells.last)
    expect_side(phone.press("Fit"), 40)
    expect_side(visit_with(fixture("zooms_v1.json") | {"sizes": {"30x16": {"side": -7, "whole": "yes"}}}), usual)


def test_fit_turns_expert_upright_and_keys_taps_and_words_follow_the_screen(new_player):
    player = new_player(**phone_of(390, 844)).visit("expert/K3F9Q").begin().look()
    page, side, picture = player.page, player.side(), player.picture()
    player.press("Fit")
    expect_whole(*(player.cells.nth(corner) for corner in (0, 29, 450, 479)))
    assert (player.side(), player.picture()) == (22, picture)
    player.cells.nth(100).focus()
    for key, step in (("Right", (22, 0)), ("Down", (0, 22)), ("Left", (-22, 0)), ("Up", (0, -22))):
        x, y = centre(page.locator(":focus"))
        page.keyboard.press(f"Arrow{key}")
        assert centre(page.locator(":focus")) == (x + step[0], y + step[1])
    mine = player.covered(mine=True)
    assert Finger(player.look()).hold(mine).player.picture()[mine] == "F"

    player.press("Fit")
    expect_side(player, side)


@pytest.mark.parametrize("link", ["huge/K3F9Q", "50x30x300/K3F9Q"])
def test_the_largest_boards_can_be_seen_whole_on_a_laptop(new_player, link):
    player = new_player(**LAPTOP).visit(link)
    overview = player.page.locator("#overview")
    expect(overview).to_be_visible()
    expect_whole(player.press("Fit").cells.first, player.cells.last, player.page.locator("#tools"))
    expect(overview).to_be_hidden()


def test_the_overview_shows_what_is_left_and_takes_you_there(phone):
    picture = phone.visit("huge/K3F9Q").begin().picture()
    assert phone.page.locator("#overview .closed").get_attribute("d").count("M") == picture.count("#")
    box = phone.page.locator("#overview .ground").bounding_box()
    for share, corner in ((0.97, phone.cells.last), (0.03, phone.cells.first)):
        Finger(phone).press((box["x"] + box["width"] * share, box["y"] + box["height"] * share))
        expect_whole(corner)
        assert (phone.page.locator("#overview .part").get_attribute("x") == "0") == (share < 0.5)
    assert len(phone.moves()) == 1


def test_sixteen_columns_fit_390_px_and_the_menus_give_way_to_play(new_player):
    player = new_player(**phone_of(390, 664))
    for link in ("intermediate/K3F9Q", "daily/2026-12-24"):
        player.visit(link).started()
        expect_whole(player.cells.first, player.cells.last)
    levels, places = player.page.locator("#daily"), player.page.locator("#places")
    expect(levels).to_be_visible()
    player.press("Expert").settle().begin()
    expect(levels).to_be_hidden()
    expect(places).to_be_hidden()
    expect(player.page.locator("#frame")).to_have_attribute("data-more", re.compile("^(left|right|left right)$"))
    player.press("Menu").go("help")
    player.go("play")
    expect(levels).to_be_hidden()
    player.press("Menu")
    expect_whole(levels, places)
    player.look().click(player.picture().index("#"), "right")
    expect(levels).to_be_hidden()
    player.press("Pause")
    expect_whole(levels, places)


@pytest.mark.parametrize(
    ("size", "insets"), [((390, 844), {"top": 47, "bottom": 34}), ((844, 390), {"left": 47, "right": 47, "bottom": 21})]
)
def test_nothing_lies_outside_the_safe_area(new_player, size, insets):
    player = new_player(**phone_of(*size))
    player.page.context.new_cdp_session(player.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    left, top, right, bottom = (insets.get(side, 0) for side in ("left", "top", "right", "bottom"))
    player.visit("huge/K3F9Q")
    parts = player.page.locator(":is(main, header) :is(button, a, .scroller):visible, dialog")
    for step in (player.settle, player.begin, lambda: player.open_dialog("Custom")):
        step()
        for part in parts.all():
            box = part.bounding_box()
            assert left <= box["x"] <= size[0] - right - box["width"] + 1
            assert top <= box["y"] <= size[1] - bottom - box["height"] + 1


def test_the_last_move_stays_in_view_through_rotating_zooming_and_a_new_cell_size(phone):
    last = max(phone.visit("huge/K3F9Q").board.mines)
    phone.begin().look().click(last, "right")
    for width, height in ((700, 360), (568, 270), (360, 700)):
        phone.page.set_viewport_size({"width": width, "height": height})
        expect_whole(phone.cells.nth(last), phone.page.locator("#tools"))
    for key in "++z-z":
        phone.page.keyboard.press(key)
        expect_whole(phone.cells.nth(last))
    phone.go("settings").get_by_label("Cell size").select_option("48")
    phone.go("play")
    expect_side(phone, 48)
    expect_whole(phone.cells.nth(last))


@pytest.mark.parametrize(("size", "zooms_out"), [((320, 568), False), ((568, 270), True)])
def test_the_coach_shows_every_cell_that_it_names_and_a_loss_all_its_words(new_player, size, zooms_out):
    player = new_player(**phone_of(*size)).visit("expert/00215").begin()
    page = player.page
    for key in "++++++":
        page.keyboard.press(key)
    side = player.side()
    player.press("Hint").settle().press("Why?").settle()
    expect_whole(page.locator("[data-mark~=clue]").first, *page.locator("[data-mark]").all())
    assert (player.side() < side) == zooms_out
    page.keyboard.press("Escape")
    expect_side(player, side)

    player.visit("beginner/K3F9Q").look().begin().look().lose()
    expect(page.get_by_role("button", name="Why?")).to_be_attached()
    expect_whole(
        page.locator(".verdict"), page.get_by_role("button", name="Play again"), *page.locator("[data-mark]").all()
    )


def test_at_fit_a_hint_shows_its_marks_on_cells_large_enough_to_read_and_then_the_whole_board_again(new_player):
    player = new_player(**phone_of(390, 664)).visit("expert/K3F9Q").begin().look().press("Fit")
    marks, side = player.page.locator("[data-mark]"), player.side()
    assert side < 20
    for name in ("Hint", "Why?"):
        player.press(name).settle()
        expect_whole(marks.first, *marks.all())
        assert player.side() >= 24
    expect_side(player.press("Close"), side)
    expect_whole(player.cells.first, player.cells.last)


def test_the_stats_keep_their_figures_apart_at_320_px(new_player):
    player = new_player(**phone_of(320, 568)).visit("beginner/K3F9Q").win()
    stats = player.go("statistics")
    expect_whole(*stats.locator(".level-links a").all())
    expect(stats.locator(".totals dd").nth(1)).to_have_text("100%")
    played, won = stats.locator(".totals dd").evaluate_all(
        """cells => cells.slice(0, 2).map(cell => { const range = new Range(); range.selectNodeContents(cell);
          return range.getBoundingClientRect().toJSON() })"""
    )
    assert won["left"] - played["right"] >= 12


def test_a_finished_board_can_be_pinched_until_it_shows_whole_and_the_next_is_as_before(new_player):
    player = new_player(**phone_of(390, 664)).visit("expert/K3F9Q").begin().look().press("Fit")
    side = player.side()
    expect(player.look().lose().page.get_by_role("button", name="Why?")).to_be_attached()
    Finger(player.look()).pinch(centre(player.page.locator("#frame")), 200, 60)
    expect_whole(player.cells.first, player.cells.last)
    expect_side(player.look().press("New game").settle(), side)
    expect_side(player.reload(), side)
