import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.player import board_of

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SLOW_LINK = "50x5x55/NEQJN"  # 86,426 discards


def custom(player, width, height, mines):
    dialog = player.dialog if player.dialog.count() else player.open_dialog("Custom")
    for label, value in (("Width", width), ("Height", height), ("Mines", mines)):
        dialog.get_by_role("textbox", name=label).fill(str(value))
    return dialog


def kinds_on(player, level):
    player.press(level).settle().page.locator("#game-title").click()
    expect(player.dialog.get_by_role("heading")).to_have_text(f"New game: {level}")
    return player.dialog


def test_the_levels(player):
    player.visit()
    for level, cells, mines in (
        ("Intermediate", 256, 40),
        ("Expert", 480, 99),
        ("Huge", 900, 186),
        ("Beginner", 81, 10),
    ):
        assert len(player.press(level).picture()) == cells
        expect(player.page.locator("#counter")).to_have_text(str(mines))
        expect(player.page.locator("#game-name")).to_have_text(re.compile(r"^Game #[0-9A-HJKMNP-TV-Z]{5}$"))


def test_the_custom_form_names_its_limits(player):
    player.visit()
    for size, cause in (
        ((5, 5, 17), "1 to 16 mines"),
        ((5, 5, 99), "1 to 16"),
        ((51, 5, 9), "5 to 50"),
        ((9, "x", 9), "whole"),
    ):
        dialog = custom(player, *size)
        player.press("Start")
        expect(dialog.get_by_role("alert")).to_contain_text(cause)
    expect(custom(player, 9, 9, 18).locator("#size-note")).to_contain_text("will be classic")
    expect(dialog.locator(".problem")).to_be_empty()
    expect(dialog.get_by_role("radio", name=re.compile("^Classic"))).to_be_checked()
    custom(player, 30, 16, 99)
    player.press("Start")
    expect(player.page.get_by_role("button", name="Expert")).to_have_attribute("aria-current", "true")


@pytest.mark.slow
def test_the_fullest_board_is_won_by_its_first_click(player):
    custom(player.visit(), 5, 5, 16)
    player.press("Start")
    expect(player.cells).to_have_count(25)
    player.click(12).expect_state("won")
    assert player.figures()["3BV/s"] == "–"
    assert player.stats("5×5, 16 mines, classic") == ["1", "100%", "1", "1", "–", "–"]


@pytest.mark.slow
def test_start_anywhere_gives_a_link_with_the_first_cell(new_player):
    player = new_player(**CLIPBOARD).visit()
    kinds_on(player, "Intermediate").get_by_role("button", name="Start anywhere").click()
    expect(player.page.locator("#game-kind")).to_have_text("Start anywhere")
    assert player.picture() == "#" * 256
    player.press("Share")
    expect(player.page.locator("#notices")).to_contain_text("Open a cell, then share")
    opened = player.click(70).picture()
    player.open_dialog("Share")
    expect(player.press("Copy").dialog).to_contain_text("Copied")
    link = player.page.evaluate("() => navigator.clipboard.readText()").partition("#")[2]
    assert link.endswith("/5,7")
    assert new_player().visit(link).begin().picture() == opened


def test_the_share_sheet_is_used_where_there_is_one(new_player):
    player = new_player(script="navigator.share = async offer => { window.offer = offer }").visit("beginner/K3F9Q")
    player.open_dialog("Share")
    player.press("Share").page.wait_for_function("() => window.offer?.url.endsWith('/#beginner/K3F9Q')")
    player.page.evaluate(
        "() => { navigator.share = () => Promise.reject(new DOMException('No targets', 'AbortError')) }"
    )
    expect(player.press("Share").dialog.get_by_role("status")).to_contain_text("Nothing was sent")


def test_a_typed_name_opens_on_the_chosen_level(player):
    dialog = kinds_on(player.visit(), "Expert")
    dialog.get_by_label("Or open a game").fill("<b>x")
    player.press("Open")
    expect(dialog.get_by_role("alert")).to_contain_text('"<b" is not a game’s name')
    dialog.get_by_label("Or open a game").fill(" #k3f 9q")
    player.press("Open")
    expect(player.page.locator("#game-name")).to_have_text("Game #K3F9Q")
    assert player.picture().index("S") == board_of("expert/K3F9Q").start


@pytest.mark.slow
def test_a_name_with_a_first_cell_takes_the_chosen_level_and_a_link_ignores_the_form(player):
    dialog = kinds_on(player.visit(), "Expert")
    dialog.get_by_label("Or open a game").fill("K3F9Q/5,7")
    expect(player.press("Open").page.locator("#game-name")).to_have_text("Game #K3F9Q/5,7")
    assert player.width() == 30
    dialog = player.open_dialog("Custom")
    dialog.get_by_label("Width").fill("wide")
    dialog.get_by_label("Or open a game").fill("#intermediate/AAAAA")
    expect(player.press("Open").cells).to_have_count(256)


@pytest.mark.slow
def test_links_open_resume_or_explain(begun):
    page, before = begun.page, begun.picture()
    for link, cause in (
        ("5x5x17/K3F9Q", "1 to 16 mines"),
        ("expert/NO", "2 characters"),
        ("daily/2026-02-30", "calendar"),
    ):
        begun.follow(link)
        expect(page.locator(".notice.warning")).to_contain_text(cause)
    begun.follow("Beginner/k3f9q")
    assert begun.picture() == before
    begun.follow("expert/K3F9Q")
    begun.press("Undo").expect_state("playing")
    assert (begun.picture(), page.url.partition("#")[2]) == (before, "")
    page.goto("about:blank")
    begun.visit("expert/K3F9Q", wait=False)
    expect(begun.cells).to_have_count(480)
    assert begun.started().stats("Beginner")[:2] == ["1", "0%"]


def test_the_address_keeps_each_link_for_back_and_forward(player):
    page = player.visit("beginner/K3F9Q").page
    for go, link, cells in (
        (lambda: player.follow("expert/AAAAA"), "expert/AAAAA", 480),
        (page.go_back, "beginner/K3F9Q", 81),
        (page.go_forward, "expert/AAAAA", 480),
        (lambda: player.press("Intermediate"), "", 256),
    ):
        go()
        expect(player.cells).to_have_count(cells)
        assert player.settle().page.evaluate("() => location.hash.slice(1)") == link


@pytest.mark.slow
def test_a_level_alone_starts_a_game_that_a_reload_keeps(player):
    player.page.goto(player.url + "#huge")
    before = player.started().picture()
    assert len(before) == 900
    assert re.search(r"#huge/\w{5}$", player.page.url)
    assert player.reload().picture() == before


def test_a_bad_link_on_a_first_visit_explains_and_deals_a_game(player):
    player.page.goto(player.url + "#master/K3F9Q")
    player.started().expect_state("ready")
    expect(player.page.locator(".notice.warning")).to_contain_text("not a level")


def test_a_hard_shape_shows_progress_and_can_be_cancelled(begun):
    page, before = begun.page, begun.picture()
    begun.follow(SLOW_LINK)
    expect(page.locator("#veil")).to_contain_text(re.compile(r"\d tried"))
    begun.press("Cancel")
    expect(page.locator("#veil")).to_be_hidden()
    assert (begun.picture(), begun.stored("results")) == (before, [])
    begun.win()


@pytest.mark.slow
def test_running_out_of_attempts_offers_another_board(begun):
    begun.win().page.workers[0].evaluate(
        """refusal => { const post = postMessage;
          self.postMessage = message =>
            post(message.reply?.includes('"unfinished"') ? {...message, reply: JSON.stringify(refusal)} : message) }""",
        {"refusal": {"kinds": ["OutOfAttemptsError"], "message": {"text": "None of the attempts", "values": {}}}},
    )
    begun.follow(SLOW_LINK)
    expect(begun.page.locator(".notice.warning")).to_contain_text("None of the attempts")
    expect(begun.open_dialog("Change the board").get_by_role("radio", name="Classic")).to_be_visible()


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [
        ("Pacific/Kiritimati", datetime(2026, 12, 24, 10, 30, tzinfo=UTC), "2026-12-25"),
        pytest.param("Etc/GMT+12", datetime(2026, 12, 24, 10, 30, tzinfo=UTC), "2026-12-23", marks=pytest.mark.slow),
        pytest.param(
            "America/New_York", datetime(2026, 11, 2, 4, 30, tzinfo=UTC), "2026-11-01", marks=pytest.mark.slow
        ),
    ],
)
def test_the_daily_follows_the_local_date(new_player, zone, moment, day):
    player = new_player(timezone_id=zone).visit()
    player.set_date(moment)
    player.press("Daily")
    expect(player.page.locator("#game-kind")).to_have_text(f"Daily {day}")
    player.board = board_of(f"daily/{day}")
    assert {cell for cell, symbol in enumerate(player.lose().picture()) if symbol in "*X"} == player.board.mines
