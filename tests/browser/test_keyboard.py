import re

import pytest
from playwright.sync_api import expect

from tests.support.player import proved

FOCUSED = "() => document.activeElement.ariaLabel"


def test_the_cursor_moves_as_in_an_aria_grid(player):
    page = player.visit("beginner/K3F9Q").page
    assert page.evaluate(FOCUSED) == "start, row 5, column 8"
    steps = [
        *[("ArrowRight", 5, 9), ("ArrowRight", 5, 9), ("Home", 5, 1), ("ArrowLeft", 5, 1), ("End", 5, 9)],
        *[("PageUp", 1, 9), ("ArrowUp", 1, 9), ("PageDown", 6, 9), ("Control+Home", 1, 1), ("Control+End", 9, 9)],
    ]
    for key, row, column in steps:
        page.keyboard.press(key)
        assert page.evaluate(FOCUSED) == f"covered, row {row}, column {column}"
    expect(page.locator(":focus")).to_have_css("outline-width", "3px")
    expect(player.grid.locator("[tabindex='0']")).to_have_count(1)


def test_a_game_is_won_by_ear(player):
    """Only keys go in, and only the focused cell's label and the live region come out."""
    page = player.visit("beginner/K3F9Q").page
    heard = ["#"] * 81

    def note(row, column, word):
        heard[row * 9 + column] = {"blank": "0"}.get(word, word if word.isdigit() else "#")

    def go(row, column):
        at_row, at_column = (int(n) - 1 for n in re.findall(r"(?:row|column) (\d)", page.evaluate(FOCUSED)))
        for key, steps in (
            ("Down", row - at_row),
            ("Up", at_row - row),
            ("Right", column - at_column),
            ("Left", at_column - column),
        ):
            for _ in range(steps):
                page.keyboard.press(f"Arrow{key}")

    def said(key):
        page.keyboard.press(key)
        region = player.settle().page.locator("#announcer")
        if player.grid.get_attribute("data-state") == "won":
            # A result is announced later than its move, once it has been compared with the player's others.
            expect(region).to_contain_text("You won")
        return region.text_content()

    speech = said("Enter")
    assert re.fullmatch(r"Opened \d+ cells\.", speech)
    while "You won" not in speech:
        for row, column in [(row, column) for row in (1, 4, 7) for column in (1, 4, 7)]:
            go(row, column)
            here, around = re.fullmatch(r"Around (\w+), .*: (.*)\.", said("a")).groups()
            note(row, column, here)
            for part in around.split(", "):
                note(
                    row + ("down" in part) - ("up" in part),
                    column + ("right" in part) - ("left" in part),
                    part.split()[-1],
                )
        safe = proved("".join(heard), 9, 10)[0]
        assert safe
        for cell in safe:
            go(*divmod(cell, 9))
            speech = said("Space") if page.evaluate(FOCUSED).startswith("covered") else speech
    assert "3BV 15" in speech


def test_flag_chord_jump_and_status(begun):
    page, said = begun.page, begun.page.locator("#announcer")
    number, mines, safe = begun.chordable()
    page.keyboard.press("Control+Home")
    page.keyboard.press("e")
    assert page.evaluate(FOCUSED) == "1, row 1, column 5"
    begun.cells.nth(number).press("c")
    expect(said).to_have_text("No chord: 0 flags around this 1.")
    begun.cells.nth(mines[0]).press("F")
    expect(said).to_have_text("Flagged. 9 mines left.")
    begun.cells.nth(number).press("c")
    assert begun.picture()[safe[0]].isdigit()
    page.keyboard.press("s")
    expect(said).to_contain_text("Game #K3F9Q, Beginner, playing. Mines left: 9.")
    page.keyboard.press("n")
    begun.expect_state("ready")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "code", "flags"), [("ف", "KeyF", 1), ("φ", "KeyF", 1), ("f", "KeyY", 1), ("u", "KeyF", 0)]
)
def test_letter_keys_work_in_any_layout(begun, key, code, flags):
    cell = begun.cells.nth(begun.covered(mine=True))
    cell.focus()
    cell.dispatch_event("keydown", {"key": key, "code": code})
    assert begun.picture().count("F") == flags
    cell.dispatch_event("keydown", {"key": "π", "code": "KeyP"})
    begun.expect_state("paused")


@pytest.mark.slow
def test_arrows_scroll_a_result_that_is_too_long_for_its_panel(new_player):
    player = new_player(viewport={"width": 568, "height": 260}).visit("beginner/K3F9Q").lose()
    expect(player.page.get_by_role("button", name="Why?")).to_be_attached()
    again = player.page.get_by_role("button", name="Play again")
    again.focus()
    before = player.page.locator("#panel-body").evaluate("panel => panel.scrollTop")
    player.page.keyboard.press("ArrowDown")
    player.page.wait_for_function("top => document.querySelector('#panel-body').scrollTop > top", arg=before)
    expect(again).to_be_focused()


def test_no_markup_gives_away_a_mine(begun):
    shapes = begun.grid.locator("[data-state=covered]").evaluate_all(
        "cells => cells.map(cell => cell.outerHTML.replace(/\\d/g, ''))"
    )
    assert (len(shapes) > 10, len(set(shapes))) == (True, 1)


@pytest.mark.slow
def test_the_browsers_own_keys_and_forms_make_no_move(begun):
    page, before = begun.page, begun.picture()
    begun.cells.nth(begun.covered(mine=True)).focus()
    page.evaluate(
        "() => { window.taken = []; addEventListener('keydown', event => taken.push(event.defaultPrevented)) }"
    )
    for key in ("Control+f", "Control+c", "Meta+f", "Alt+f", "Control+h"):
        page.keyboard.press(key)
    assert not any(page.evaluate("() => taken"))
    field = begun.open_dialog("Custom").get_by_label("Or open a game")
    field.press_sequentially("fnph c")
    expect(field).to_have_value("fnph c")
    begun.close_dialog()
    begun.expect_state("playing")
    assert begun.picture() == before


def test_pause_conceals_the_board_from_eyes_and_screen_readers(begun):
    page, before = begun.page, begun.picture()
    page.keyboard.press("p")
    begun.expect_state("paused")
    assert set(begun.picture()) == {"#"}
    assert not re.search(r"blank|\d, row", page.locator("body").aria_snapshot())
    begun.reload().expect_state("paused")
    page.keyboard.press("p")
    begun.expect_state("playing")
    assert begun.picture() == before
    expect(begun.grid.locator(":focus")).to_have_count(1)


def test_dialogs_work_by_keys_and_give_the_focus_back(begun):
    page = begun.page
    for opener in map(page.locator, ("#share", "#game-title", "[data-level=custom]")):
        opener.press("Enter")
        expect(begun.dialog.locator(":focus")).to_have_count(1)
        begun.close_dialog()
        expect(opener).to_be_focused()
    page.keyboard.press("Enter")
    expect(begun.dialog.get_by_label("Width")).to_be_focused()
    page.keyboard.press("Enter")
    expect(begun.cells).to_have_count(240)
    expect(begun.grid.locator("[data-state=start]")).to_be_focused()


@pytest.mark.slow
def test_a_key_acts_under_the_mouse_if_that_moved_last_and_never_unseen(begun):
    page, mine, safe = begun.page, begun.covered(mine=True), begun.covered(mine=False)
    begun.click(mine, "right").click(mine, "right")
    page.mouse.move(*begun.point(safe))
    page.keyboard.press("Space")
    assert begun.moves()[-1] == f"o{safe}"
    moves = begun.click(mine, "right").click(mine, "right").moves()
    page.mouse.move(5, 400)
    page.keyboard.press("Space")
    assert begun.moves() == moves
    expect(begun.cells.nth(mine)).to_have_css("outline-width", "3px")
    page.keyboard.press("f")
    assert begun.picture()[mine] == "F"


@pytest.mark.slow
def test_keys_reach_the_board_after_a_screen_that_the_mouse_opened_and_an_edge_is_announced(begun):
    page = begun.page
    begun.go("help")
    page.keyboard.press("End")
    page.wait_for_function("() => scrollY > 0")
    begun.press("Back").arrived("play")
    page.keyboard.press("ArrowDown")
    assert page.evaluate(FOCUSED).endswith("row 6, column 8")
    begun.open_dialog("Share")
    begun.press("Close")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    assert page.evaluate(FOCUSED).endswith("row 6, column 9")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#announcer")).to_have_text("Right edge.")
