"""Time, saves, stats and tabs."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.games import FIXTURES, result
from tests.support.player import STILL_CLOCK, board_of

# Such a tab learns of another only by clashing with it.
DEAF = """addEventListener("focus", event => event.stopImmediatePropagation(), true);
  BroadcastChannel.prototype.addEventListener = () => {};"""


def test_the_timer_counts_only_play(new_player):
    player = new_player(script=STILL_CLOCK).visit("beginner/K3F9Q")
    page, timer = player.page, player.page.locator("#timer")
    page.evaluate("() => pass(9000)")
    player.begin()
    page.evaluate("() => { pass(3000); hide(true); pass(60_000); hide(false); pass(1000) }")
    expect(timer).to_have_text("4")
    player.set_date(datetime(2020, 1, 1, tzinfo=UTC))
    page.set_viewport_size({"width": 400, "height": 800})
    player.press("Pause")
    page.evaluate("() => pass(50_000)")
    player.press("Resume").go("help")
    page.evaluate("() => pass(50_000)")
    player.go("play")
    page.evaluate("() => pass(1_000_000)")
    expect(timer).to_have_text("1004")
    player.reload()
    page.evaluate("() => pass(567)")
    assert player.win().figures()["Time"] == "1004.567 s"


@pytest.mark.slow
@pytest.mark.parametrize(("moves_early", "time"), [(False, "3.000 s"), (True, "5.000 s")])
def test_a_resumed_timer_waits_for_the_first_move_or_the_engine(new_player, host, moves_early, time):
    player = new_player(script=STILL_CLOCK).visit("beginner/K3F9Q").begin()
    page, release = player.page, host.hold("engine.zlib")
    page.reload()
    expect(player.grid.locator("[data-state=open]").first).to_be_visible()
    page.evaluate("() => pass(60_000)")
    if moves_early:
        player.click(player.covered(mine=True), "right")
    page.evaluate("() => pass(2000)")
    release.set()
    player.started().page.evaluate("() => pass(3000)")
    assert player.win().figures()["Time"] == time


def test_a_reload_keeps_the_board_the_moves_and_the_settings(player):
    before = player.visit().press("Expert").picture()
    assert player.reload().picture() == before
    player.begin().press("Flag").go("settings").get_by_role("radio", name="Classic").check()
    player.place.get_by_label("Cell size").select_option("28")
    player.go("play")
    before = player.click(player.picture().index("#")).picture()
    assert "F" in before
    assert player.reload().picture() == before
    assert player.cells.first.bounding_box()["width"] == 28
    expect(player.page.locator("html")).to_have_attribute("data-theme", "classic")
    expect(player.page.locator("#mode-flag")).to_have_attribute("aria-pressed", "true")
    assert player.stats("Expert")[0] == "0"


@pytest.mark.slow
def test_lose_play_again_and_reload_count_once(begun):
    begun.lose().reload().expect_state("lost")
    begun.press("Play again").expect_state("ready")
    expect(begun.page.locator("#game-name")).to_contain_text("Practice")
    begun.win().reload().press("New game").settle().follow("beginner/K3F9Q")
    expect(begun.page.locator("#game-name")).to_contain_text("Practice")
    assert begun.stats("Beginner") == ["1", "0%", "0", "0", "–", "–"]


@pytest.mark.slow
def test_a_best_time_is_celebrated(new_player):
    player = new_player(script=STILL_CLOCK).visit()
    for number, (seconds, best) in enumerate([(20, 1), (30, 0), (10, 1)]):
        player.follow(link := f"beginner/AAAA{number}")
        player.board = board_of(link)
        expect(player.settle().page.get_by_role("button", name="Save a backup")).to_have_count(int(number == 1))
        player.begin().page.evaluate("ms => pass(ms)", seconds * 1000)
        expect(player.win().page.locator(".comparison")).not_to_be_empty()
        assert player.stats("Beginner")[2] == str(number + 1)
        expect(player.page.locator("#result .best")).to_have_count(best)
    player.press("New game").begin().press("New game").settle()
    assert player.stats("Beginner") == ["4", "75%", "0", "3", "10.000 s", "20.000 s"]


def test_a_reset_of_the_stats_asks_first(player):
    player.visit().put("results", [result(number) for number in range(4)])
    stats = player.go("statistics")
    for answer, text, kept in (("Cancel", "Played4", 4), ("Delete them", "No games yet", 0)):
        player.open_dialog("Reset stats")
        expect(player.press(answer).page.locator("dialog")).to_have_count(0)
        expect(stats).to_contain_text(text)
        assert len(player.stored("results")) == kept


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "asks"), [("false", 3), ("(window.granted = true)", 1), ("new Promise(() => {})", 1)]
)
def test_lasting_storage_is_asked_for_until_granted_but_never_prompts_twice(new_player, answer, asks):
    script = f"""window.asks = 0; navigator.storage.persisted = async () => window.granted;
      navigator.storage.persist = async () => ++asks && {answer};"""
    player = new_player(script=STILL_CLOCK + script).visit("beginner/K3F9Q").win()
    player.open_dialog("Play again")
    player.press("Without the ghost").expect_state("ready")
    player.win()
    expect(player.restore(FIXTURES / "backup_v1.json")).to_contain_text("Games added")
    assert player.page.evaluate("() => asks") == asks


@pytest.mark.slow
def test_two_tabs_keep_each_others_moves_and_results(new_player):
    begun = new_player(script=DEAF).visit("beginner/K3F9Q").begin()
    other = new_player(beside=begun, script=DEAF).visit("beginner/K3F9Q")
    mines = sorted(begun.board.mines)
    for tab, mine in zip((begun, other, begun, other), mines, strict=False):
        tab.click(mine, "right")
    assert other.picture().count("F") == 4
    begun.win()
    other.click(mines[-1]).expect_state("won")
    begun.press("Expert").settle()
    other.open_dialog("Play again")
    other.press("Without the ghost").expect_state("ready")
    assert [each["outcome"] for each in begun.stored("results")] == ["won"]


def test_a_visible_tab_follows_the_others_moves_and_pause(begun, new_player):
    other = new_player(beside=begun).visit()
    cell = begun.covered(mine=True)
    begun.click(cell, "right")
    expect(other.cells.nth(cell)).to_have_attribute("data-state", "flag")
    begun.press("Pause")
    other.expect_state("paused")
    other.press("Resume")
    begun.expect_state("playing")


@pytest.mark.slow
def test_a_move_is_not_made_on_a_board_that_another_tab_replaced(new_player):
    begun = new_player(script=DEAF).visit("beginner/K3F9Q").begin()
    other = new_player(beside=begun).visit().press("New game").settle()
    begun.click(begun.covered(mine=True), "right")
    assert begun.picture() == other.picture()
    assert "F" not in begun.picture()
    assert [each["outcome"] for each in begun.stored("results")] == ["left"]
