import csv

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture, result
from tests.support.player import READ_CELLS

LINK = fixture("replay_link_v1.json")["link"]


def open_tab(player, name):
    if not player.dialog.count():
        player.open_dialog("Stats and history")
    player.dialog.get_by_role("tab", name=name).click()
    return player.dialog.get_by_role("tabpanel")


def test_a_replay_plays_steps_and_scrubs(begun):
    begun.click(begun.chordable()[0])
    final = begun.win().picture()
    dialog = begun.open_dialog("Replay")
    slider, cells = dialog.get_by_role("slider"), dialog.get_by_role("gridcell")
    expect(dialog.get_by_role("button", name="Play", exact=True)).to_be_focused()
    begun.page.keyboard.press("ArrowRight")
    expect(slider).to_have_value("1")
    begun.press("Wasted click (1)")
    expect(dialog.locator(".board-caption")).to_contain_text("wasted click")
    expect(dialog.locator(".moments .lucky").first).to_be_visible()
    dialog.get_by_label("Speed").select_option("8")
    slider.press("Space")
    expect(slider).to_have_value(slider.get_attribute("max"))
    assert cells.evaluate_all(READ_CELLS) == final
    expect(dialog.get_by_role("grid")).to_have_attribute("data-state", "won")


@pytest.mark.slow
def test_what_was_provable_shows_the_board_before_the_move(begun):
    before = begun.picture()
    dialog = begun.lose().open_dialog("Replay")
    dialog.get_by_role("slider").press("End")
    begun.press("What was certain?")
    expect(dialog.locator("[data-mark=hit]")).to_have_count(1)
    assert dialog.get_by_role("gridcell").evaluate_all(READ_CELLS) == before
    begun.press("Why?")
    expect(dialog.locator("[data-mark~=clue]").first).to_be_visible()
    begun.press("Step back")
    expect(dialog.locator(".walk, .step")).to_have_count(0)


@pytest.mark.slow
def test_a_replay_is_on_show_while_its_review_goes_on(begun):
    final = begun.win().picture()
    # The review never ends until it is cancelled, because each slice of it starts over.
    begun.page.evaluate("""() => { const post = Worker.prototype.postMessage; let review;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.includes('"op":"moments"')) review = message.request;
        if (message.request?.includes('"op":"cancel"')) review = null;
        const isEndless = review && message.request?.includes('"op":"continue"');
        post.call(this, isEndless ? {...message, request: review} : message) } }""")
    dialog = begun.open_dialog("Replay")
    expect(dialog).to_contain_text("Reviewing move 1 of")
    dialog.get_by_role("slider").press("End")
    assert dialog.get_by_role("gridcell").evaluate_all(READ_CELLS) == final
    begun.close_dialog()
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
def test_enter_accepts_a_race(begun):
    begun.lose().follow(LINK)
    expect(begun.dialog).to_contain_text("cannot be checked")
    begun.page.keyboard.press("Enter")
    expect(begun.page.locator("#race")).to_contain_text("Rival")


@pytest.mark.slow
def test_a_reset_begins_with_the_focus_on_cancel(begun):
    begun.lose().open_dialog("Stats and history")
    expect(begun.press("Reset stats").dialog.get_by_role("button", name="Cancel")).to_be_focused()


@pytest.mark.slow
def test_watching_a_link_makes_its_board_practice(player):
    player.visit("beginner/AAAAA").follow(LINK)
    player.page.get_by_role("button", name="Watch").click()
    expect(player.dialog).to_contain_text("Won in")
    expect(player.dialog.get_by_role("slider")).not_to_have_value("0")
    expect(player.page.locator("#game-kind")).to_have_text("No-guess · Practice")
    player.page.mouse.click(2, 2)
    expect(player.press("Race it").page.locator("#race")).to_contain_text("Rival")
    player.press("Expert").settle().follow("beginner/AAAAA")
    expect(player.page.locator("#game-kind")).to_have_text("No-guess · Practice")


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


def test_history_filters_pages_replays_retries_and_exports(player):
    expect(open_tab(player.visit(), "History")).to_contain_text("No games yet")
    expect(open_tab(player, "Progress")).to_contain_text("Win a game on this level")
    player.close_dialog()
    backup = fixture("backup_v1.json")
    player.put("results", backup["results"] + [result(-n, level="expert") for n in range(1, 26)])
    player.put("games", backup["games"])
    panel = open_tab(player, "History")
    games = panel.get_by_role("listitem")
    expect(games).to_have_count(20)
    player.press("Older games")
    expect(games).to_have_count(9)
    panel.get_by_label("Level").select_option("beginner")
    expect(games).to_have_count(2)
    with player.page.expect_download() as download:
        player.press("Export CSV")
    assert [row["outcome"] for row in csv.DictReader(download.value.path().read_text().splitlines())] == ["won", "left"]
    panel.get_by_label("Level").select_option("")
    panel.get_by_label("Kind").select_option("classic")
    expect(games).to_have_count(1)
    player.press("Replay")
    expect(player.dialog).to_contain_text("Lost in")
    player.close_dialog()
    player.press("Retry")
    expect(player.page.locator("#counter")).to_have_text("20")


def test_charts_load_on_demand_and_have_text(player, host):
    player.visit().put("results", [result(n, time=40_000 - n * 500) for n in range(30)])
    assert not any("uplot" in name for name, _ in host.sent)
    panel = open_tab(player, "Progress")
    expect(panel.locator("canvas")).to_have_count(3)
    keys = panel.locator(".u-legend").first.locator(".u-marker:visible")
    assert keys.evaluate_all("all => all.map(key => getComputedStyle(key).borderTopStyle)") == [
        "none",
        "solid",
        "dashed",
    ]
    expect(panel.locator("figcaption").first).to_contain_text("30 wins. The first took 40.000 s and the best 25.500 s")
