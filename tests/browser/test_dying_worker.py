"""No operation relies on what a restarted worker has lost."""

import pytest
from playwright.sync_api import expect

from tests.support.games import daily_result, result
from tests.support.listed_games import listed_games

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("host")]

# The worker dies instead of sending its nth answer from now.
DIE_AT = """([nth, death]) => {
  const post = postMessage;
  self.postMessage = message => --nth > 0 ? post(message) : {
    crash: () => setTimeout(() => { throw new Error("crash") }), close: () => close()}[death]();
}"""


def die_at(player, nth, death="crash"):
    player.page.workers[-1].evaluate(DIE_AT, [nth, death])
    return player.page.expect_worker()


@pytest.mark.parametrize("death", ["crash", "close"])
def test_a_move_that_was_made_but_not_answered_is_made_once(begun, death):
    with die_at(begun, 1, death):
        cell = begun.covered(mine=True)
        assert begun.click(cell, "right").picture()[cell] == "F"
    assert begun.win().stats("Beginner")[0] == "1"


def test_stats_are_whole_if_it_dies_while_results_are_loaded(player):
    player.visit().put("results", [result(n) for n in range(6001)])
    assert player.stats("Beginner")[0] == "6,001"
    player.put("state", ["not stats"], "stats")
    with die_at(player, 4):  # After the stored stats, the unsaved results and the first batch.
        assert player.stats("Beginner")[0] == "6,001"


def test_the_export_and_the_calendar_work_if_it_dies_afterwards(player):
    player.visit().put("results", [result(1), result(2, "lost"), daily_result(3)])
    expect(listed_games(player)).to_have_count(2)
    with die_at(player, 1), player.page.expect_download() as download:
        player.press("Export all games as CSV")
    assert len(download.value.path().read_text().splitlines()) == 4
    with die_at(player, 1):
        player.press("Daily")
    expect(player.place).to_contain_text("Best run: 1")
