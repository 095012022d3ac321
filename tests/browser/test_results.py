"""The result card, the best times and sharing."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture, result
from tests.support.player import READ_CELLS


def test_a_result_has_one_main_action_and_each_figure_explains_itself(begun):
    begun.put("results", [result(1, time=1, ended=1), result(2, time=3_600_000, ended=2)])
    card = begun.win().page.locator("#result")
    expect(card.locator(".comparison")).to_contain_text("No. 2 of your times")
    expect(card.locator(".primary")).to_have_text(["New game"])
    expect(card.locator("h2")).to_have_text("You wonNo flags")
    meanings = set()
    for figure in card.locator(".figures button").all():
        figure.click()
        expect(card.locator("[aria-expanded=true]")).to_have_text(figure.text_content())
        meanings.add(card.locator(".meaning").inner_text())
    assert len(meanings) == 5
    figure.click()
    expect(card.locator(".meaning")).to_be_hidden()
    expect(begun.page.locator(".podium [aria-current]")).to_contain_text("2")


def test_the_ten_best_each_have_their_review(player):
    backup = fixture("backup_v1.json")
    player.visit().put("results", [*backup["results"], *(result(-n, time=20_000 + n) for n in range(1, 13))])
    player.put("games", backup["games"])
    times = player.reload().press("See all").arrived("statistics").locator(".best").get_by_role("listitem")
    expect(times).to_have_count(10)
    for words in ("18.000 s", "No flags", "19 left, 0 right, 0 chord"):
        expect(times.first).to_contain_text(words)
    times.first.get_by_role("link", name="Review").click()
    expect(player.place).to_contain_text("Won in 18.000 s")


@pytest.mark.slow
def test_the_heading_of_the_best_times_names_the_grade(player):
    podium = player.visit("beginner/K3F9Q/tricky").win().page.locator(".podium")
    expect(podium.get_by_role("heading")).to_have_text("Your best times: Beginner, Tricky")
    stats = player.press("See all").arrived("statistics")
    expect(stats.locator(".level-links [aria-current]")).to_have_text("Beginner, Tricky")
    expect(stats.locator(".best li")).to_have_count(1)


@pytest.mark.slow
def test_a_game_of_the_history_is_shared_from_its_review(player):
    backup = fixture("backup_v1.json")
    player.visit().put("results", backup["results"])
    player.put("games", backup["games"])
    player.follow("statistics/beginner")
    player.place.get_by_role("checkbox", name="Show 1 restart").click()
    games = player.place.locator(".history").get_by_role("listitem")
    expect(games.filter(has_text="No flags")).to_have_count(1)
    games.filter(has_text="Left").get_by_role("link", name="Review").click()
    player.arrived("review")
    assert "Can you?" in player.share()


def test_what_is_shared_is_what_the_preview_shows_and_the_moves_can_be_left_out(begun):
    dialog = begun.win().open_dialog("Share")
    shown = dialog.locator(".preview p").all_inner_texts()
    dialog.get_by_role("checkbox", name="Let them race me").uncheck()
    assert begun.share().splitlines() == [*shown, begun.url + "#beginner/K3F9Q"]


@pytest.mark.slow
def test_in_mid_game_the_position_can_be_shared_and_opens_in_analyze(begun, new_player):
    picture = begun.click(begun.covered(mine=False)).picture()
    begun.open_dialog("Share")
    *_, question, link = begun.press("This position").share().splitlines()
    assert question == "What would you do here?"
    friend = new_player()
    friend.page.goto(link)
    analysis = friend.started().arrived("analyze")
    expect(analysis.get_by_label("Mines")).to_have_value("10")
    assert analysis.get_by_role("gridcell").evaluate_all(READ_CELLS) == picture
    expect(analysis.get_by_role("button", name="Play this board")).to_have_count(0)  # The link holds no mines.
    own = new_player(beside=begun)
    own.page.goto(link)
    expect(own.started().arrived("analyze")).to_contain_text("This is your game in progress.")
    expect(own.place.locator("[data-mark]")).to_have_count(0)
    expect(own.press("Analyze it anyway").place.locator("[data-mark~=safe]").first).to_be_visible()
    begun.page.bring_to_front()
    expect(begun.page.locator("#game-name")).to_contain_text("Assisted")
    expect(begun.look().lose().open_dialog("Share")).not_to_contain_text("This position")


@pytest.mark.slow
@pytest.mark.parametrize("storage", ["", "indexedDB.open = null"], ids=["stored", "blocked"])
def test_results_keep_the_order_of_play_whatever_the_clock_says(new_player, storage):
    player = new_player(script=storage, timezone_id="UTC").visit()
    games = [(2040, player.lose), (2026, player.win), (1969, player.win)]
    for number, (year, end) in enumerate(games):
        player.set_date(datetime(year, 6, 15, tzinfo=UTC))
        expect(player.visit(f"beginner/{number:05}").page.locator("#game-name")).to_have_text(f"Game #{number:05}")
        end()
    assert player.stats("Beginner")[:3] == ["3", "67%", "2"]
    expect(player.go("statistics").locator(".history li")).to_contain_text(
        ["Jan 1, 1970", "Jun 15, 2026", "Jun 15, 2040"]
    )
