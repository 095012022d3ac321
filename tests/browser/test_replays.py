import csv
import json

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture, result
from tests.support.player import READ_CELLS

LINK = fixture("replay_link_v1.json")["link"]


def review(player):
    return player.press("Review").arrived("review")


def history(player, row):
    player.follow(f"statistics/{row}")
    expect(player.place.locator(".level-links [aria-current]")).to_have_attribute("href", f"#statistics/{row}")
    return player.arrived("statistics").locator(".history").get_by_role("listitem")


def test_a_replay_plays_steps_and_scrubs(begun):
    begun.click(begun.chordable()[0])
    final = begun.win().picture()
    place = review(begun)
    slider, cells = place.get_by_role("slider"), place.get_by_role("gridcell")
    expect(place.get_by_role("button", name="Play", exact=True)).to_be_focused()
    begun.page.keyboard.press("ArrowRight")
    expect(slider).to_have_value("1")
    begun.press("Wasted click (1)")
    expect(place.locator(".status")).to_contain_text("wasted click")
    expect(place.locator(".moments .needless").first).to_be_visible()
    place.get_by_label("Speed").select_option("8")
    slider.press("Space")
    expect(slider).to_have_value(slider.get_attribute("max"))
    assert cells.evaluate_all(READ_CELLS) == final
    expect(place.get_by_role("grid")).to_have_attribute("data-state", "won")


@pytest.mark.slow
def test_a_loss_opens_on_the_board_before_its_last_move_with_what_was_certain_and_why(begun):
    before = begun.picture()
    place = review(begun.lose())
    expect(place.locator("[data-mark=hit]")).to_have_count(1)
    assert place.get_by_role("gridcell").evaluate_all(READ_CELLS) == before
    begun.press("Why?")
    expect(place.locator("[data-mark~=clue]").first).to_be_visible()
    begun.press("Step forward")
    expect(place.locator(".walk, [data-mark]")).to_have_count(0)
    begun.press("The loss").look()
    place.locator("[data-mark=safe]").first.click()
    expect(place.locator(".steps")).to_contain_text("safe")


@pytest.mark.slow
def test_a_replay_is_on_show_while_its_review_goes_on(begun):
    final = begun.win().picture()
    # The review never ends until it is cancelled, because each slice of it starts over.
    begun.page.evaluate("""() => { const post = Worker.prototype.postMessage; let review;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.includes('"op":"report"')) review = message.request;
        if (message.request?.includes('"op":"cancel"')) review = null;
        const isEndless = review && message.request?.includes('"op":"continue"');
        post.call(this, isEndless ? {...message, request: review} : message) } }""")
    place = review(begun)
    expect(place).to_contain_text("Reviewing move 1 of")
    place.get_by_role("slider").press("End")
    assert place.get_by_role("gridcell").evaluate_all(READ_CELLS) == final
    begun.go("play")
    expect(begun.press("New game").grid).to_have_attribute("data-state", "ready")


def test_a_shared_win_can_be_raced(begun, new_player):
    link = begun.win().share().split()[-1]
    rival = new_player()
    rival.board = begun.board
    rival.page.goto(link)
    expect(rival.dialog).to_contain_text("cannot be checked")
    rival.page.mouse.click(5, 5)
    rival.press("Race it").started()
    assert set(rival.picture()) == {"#", "S"}
    rival.begin().reload().page.wait_for_function("() => document.querySelector('.rival').value === 1")
    assert rival.picture().count("#") > 10
    expect(rival.win().page.locator("#result h2:not(.victory)")).to_contain_text("Your rival won the race")
    assert rival.stats("Beginner")[0] == "1"


@pytest.mark.slow
@pytest.mark.parametrize("has_ghost", [True, False])
def test_a_win_is_played_again_with_or_without_its_ghost(begun, has_ghost):
    to_beat = f"Time to beat: {begun.win().figures()['Time']}"
    expect(begun.open_dialog("Play again")).to_contain_text(to_beat)
    begun.press("Cancel").settle().expect_state("won")
    begun.open_dialog("Play again")
    begun.press("Race the ghost" if has_ghost else "Without the ghost").expect_state("ready")
    expect(begun.page.locator("#game-name")).to_have_text("Practice · Game #K3F9Q")
    expect(begun.page.locator("#race")).to_have_text(f"{to_beat}YouYour earlier game" if has_ghost else "")


@pytest.mark.slow
def test_enter_accepts_a_race(begun):
    begun.lose().follow(LINK)
    expect(begun.dialog).to_contain_text("cannot be checked")
    begun.page.keyboard.press("Enter")
    expect(begun.page.locator("#race")).to_contain_text("Rival")


@pytest.mark.slow
def test_a_reset_begins_with_the_focus_on_cancel(begun):
    begun.lose().go("statistics")
    expect(begun.press("Reset stats").dialog.get_by_role("button", name="Cancel")).to_be_focused()


@pytest.mark.slow
def test_watching_a_link_makes_its_board_practice(player):
    player.visit("beginner/AAAAA").follow(LINK)
    player.page.get_by_role("button", name="Watch").click()
    expect(player.place).to_contain_text("Won in")
    expect(player.place.get_by_role("slider")).not_to_have_value("0")
    expect(player.page.locator("#game-name")).to_have_text("Practice · Game #AAAAA")
    expect(player.press("Race it").page.locator("#race")).to_contain_text("Rival")
    player.press("Expert").settle().follow("beginner/AAAAA")
    expect(player.page.locator("#game-name")).to_have_text("Practice · Game #AAAAA")


@pytest.mark.slow
def test_a_broken_replay_link_is_refused_and_the_game_stays(begun):
    before = begun.picture()
    for link, cause in (
        (LINK[:-20], "cut off"),
        (LINK.replace("AAAAA", "AAAAB", 1), "altered"),
        (LINK * 400, "too long"),
    ):
        begun.follow(link)
        expect(begun.page.locator(".notice.warning")).to_contain_text(cause)
    assert begun.picture() == before


def test_history_is_by_level_and_pages_reviews_plays_again_and_exports(player):
    expect(player.visit().go("statistics")).to_contain_text("No games yet")
    expect(player.place.locator("section, .totals")).to_have_count(0)
    backup = fixture("backup_v1.json")
    more = [result(-n, level="expert") for n in range(1, 26)]
    player.merge(json.dumps(backup | {"results": backup["results"] + more, "current": None}).encode())
    games = history(player, "expert")
    expect(games).to_have_count(20)
    player.press("Older games")
    expect(games).to_have_count(5)
    expect(history(player, "beginner")).to_have_count(1)
    with player.page.expect_download() as download:
        player.press("Export all games as CSV")
    outcomes = [row["outcome"] for row in csv.DictReader(download.value.path().read_text().splitlines())]
    assert outcomes == ["won"] * 27 + ["lost", "left"]
    expect(history(player, "9x9x20/classic")).to_have_count(1)
    expect(review(player)).to_contain_text("Lost in")
    player.press("Play again").arrived("play")
    expect(player.page.locator("#counter")).to_have_text("20")


@pytest.mark.slow
def test_the_next_page_of_the_history_begins_at_its_top(phone):
    phone.visit().put("results", [result(n, "lost") for n in range(40)])
    games, heading = history(phone, "beginner"), phone.place.get_by_role("heading", name="History")
    expect(phone.press("Older games").place).to_contain_text("Page 2 of 2")
    expect(heading).to_be_focused()
    for part in (heading, games.first):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_restarts_are_folded_away_in_the_history(begun):
    begun.click(begun.covered(mine=False))
    for _ in range(2):
        begun.press("New game").look().begin()
    begun.press("New game").settle()
    games = history(begun, "beginner")
    expect(games).to_contain_text(["Game #K3F9Q"])
    expect(games).to_have_count(1)
    restarts = begun.place.get_by_role("checkbox", name="Show 2 restarts after one click")
    restarts.click()
    expect(games).to_have_count(3)
    restarts.click()
    expect(games).to_have_count(1)


def test_charts_load_on_demand_and_have_text(player, host):
    player.visit().put("results", [result(n, time=40_000 - n * 500) for n in range(30)])
    assert not any("uplot" in name for name, _ in host.sent)
    panel = player.go("statistics").locator(".progress")
    expect(panel.locator("canvas")).to_have_count(4)
    keys = panel.locator(".u-legend").first.locator(".u-marker:visible")
    assert keys.evaluate_all("all => all.map(key => getComputedStyle(key).borderTopStyle)") == [
        "none",
        "solid",
        "dashed",
    ]
    expect(panel.locator("figcaption").nth(2)).to_contain_text("30 wins. The first took 40.000 s and the best 25.500 s")
