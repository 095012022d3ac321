"""The Daily, day after day."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.games import daily_result
from tests.support.player import board_of

# A system clock that stands still, and that a reload keeps.
DATED = """window.Date = class extends Date {
  constructor(...parts) { super(...(parts.length ? parts : [Date.now()])) }
  static now() { return Number(sessionStorage.now ?? 1798144200000) } }"""  # 24 December 2026, 20:30 UTC
NEXT_MORNING = datetime(2026, 12, 25, 8, tzinfo=UTC)


@pytest.fixture
def player(new_player):
    player = new_player(script=DATED, timezone_id="UTC", locale="en-GB")
    player.page.goto(player.url + "#daily")
    player.board = board_of("daily/2026-12-24")
    return player.started()


def sleep_until(player, moment):
    player.page.evaluate("now => { sessionStorage.now = now }", moment.timestamp() * 1000)


def expect_game(player, title, counts_as=""):
    expect(player.page.locator("#game-kind")).to_have_text(title)
    expect(player.page.locator("#game-name")).to_have_text(counts_as)


def address(player):
    return player.settle().page.evaluate("() => location.hash")


def test_a_result_shows_the_run_the_week_and_the_wait(player):
    page, button = player.page, player.page.locator("#daily")
    player.put("results", [daily_result(22, ended=1), daily_result(23, ended=2)])
    expect(button).to_have_attribute("title", "Today’s Daily is waiting")
    player.win()
    expect(button).to_have_attribute("title", "Today’s Daily is done")
    expect(page.locator("#result .daily-summary")).to_contain_text("3 days in a rowNext in 3 h 30 min")
    marks = page.locator("#result .day-mark").evaluate_all("all => all.map(mark => mark.dataset.standing ?? '')")
    assert marks == ["", "run", "run", "run", "", "", ""]
    assert player.share("Share result").splitlines()[3:] == ["★ 3 days in a row", player.url + "#daily/2026-12-24"]
    assert address(player) == "#daily"


@pytest.mark.slow
def test_todays_daily_is_marked_as_tried_only_once_it_cannot_be_carried_on(player):
    player.put("results", [daily_result(23, ended=1)])
    player.begin().press("Beginner").settle().win_by_logic()
    week = player.page.locator(".this-week")
    expect(week).to_contain_text("Today’s Daily is waiting")
    expect(week.locator("[data-standing=tried]")).to_have_count(0)
    player.press("Daily").expect_state("playing")
    expect(player.look().lose().page.locator("#result [data-standing=tried]")).to_have_count(1)


@pytest.mark.slow
def test_a_finished_daily_comes_back_with_its_result(player):
    won = player.win().figures()
    begun = player.press("Expert").begin().picture()
    assert address(player) == ""
    expect(player.reload().page.locator("#daily")).to_have_attribute("data-today", "won")
    assert (player.press("Daily").settle().figures(), address(player)) == (won, "#daily")
    assert player.press("Undo").picture() == begun
    player.press("Daily").settle().press("Play again").dialog.wait_for()
    player.press("Without the ghost")
    expect_game(player, "Daily 2026-12-24", "Practice")
    assert player.lose().press("Daily").settle().figures() == won
    assert player.stats("Daily")[:2] == ["1", "100%"]


@pytest.mark.slow
def test_a_tab_left_overnight_says_so_and_a_reload_keeps_its_game(player):
    page, before = player.page, player.begin().picture()
    sleep_until(player, NEXT_MORNING)
    expect(page.locator("#panel")).to_contain_text("This is yesterday’s Daily.")
    assert (player.reload().picture(), address(player)) == (before, "#daily")
    expect(player.win().page.locator("#result .daily-summary")).to_contain_text(
        "1 day in a rowToday’s Daily is waiting"
    )
    player.press("Today’s")
    expect_game(player, "Daily 2026-12-25")
    expect(page.locator("#other-day")).to_be_empty()
    sleep_until(player, datetime(2026, 12, 26, tzinfo=UTC))
    expect_game(player.reload(), "Daily 2026-12-26")


@pytest.mark.slow
def test_a_future_daily_is_practice_but_counts_on_its_day_if_it_was_not_begun(player):
    player.follow("daily/2026-12-25")
    expect_game(player, "Daily 2026-12-25", "Practice")
    expect(player.page.locator("#other-day")).to_contain_text("A future Daily")
    assert address(player) == "#daily/2026-12-25"
    sleep_until(player, NEXT_MORNING)
    expect_game(player.reload(), "Daily 2026-12-25")


def test_a_day_opens_from_the_calendar_in_stats(player):
    player.go("statistics")
    player.press("Past Dailies").place.get_by_role("link", name="23 December 2026, not played").click()
    player.arrived("play")
    expect_game(player, "Daily 2026-12-23")


@pytest.mark.slow
def test_winning_a_past_day_makes_no_run(player):
    def calendar():
        player.page.locator("#result").get_by_role("link", name=re.compile("^Calendar")).click()
        return player.arrived("statistics")

    player.win()
    calendar().get_by_role("link", name="23 December 2026, not played").click()
    expect_game(player, "Daily 2026-12-23")
    player.board = board_of("daily/2026-12-23")
    player.win()
    expect(calendar()).to_contain_text("Current run: 1")
    expect(player.place.get_by_role("link", name="25 December")).to_have_count(0)
    player.place.get_by_role("link", name="24 December 2026, won on the day").click()
    expect_game(player, "Daily 2026-12-24")
    player.expect_state("won")


@pytest.mark.slow
def test_only_a_second_deliberate_press_of_hint_ends_the_run(player):
    page, message = player.begin().look().page, player.page.locator("#message")
    page.locator("#hint").dblclick()
    expect(message).to_contain_text("will not count for your run")
    expect(player.click(player.covered(mine=True), "right").page.locator("#message")).not_to_contain_text("run")
    player.look().page.keyboard.press("h")
    expect(message).to_contain_text("will not count for your run")
    expect_game(player, "Daily 2026-12-24")
    player.look().page.keyboard.press("h")
    expect(message).to_contain_text("Look at")
    expect_game(player, "Daily 2026-12-24", "Assisted")
