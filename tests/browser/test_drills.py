"""Drills, the rush and the player's mistakes in the page, and how their records are kept."""

import gzip
import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.arguments import decided
from tests.support.backups import BACKUP
from tests.support.games import fixture
from tests.support.learner import Learner
from tests.support.player import STILL_CLOCK

RECORDS = fixture("training_v1.json")


def open_rush(player):
    player.go("puzzles").get_by_role("link", name="Rush").click()
    return player.place


def test_a_drill_is_rated_once_and_leaves_the_game_alone(begun):
    before, learner = begun.saved_game(), Learner(begun)
    begun.follow("drill/k3f9q")
    picture = learner.picture()
    learner.miss()
    expect(learner.screen.locator("[data-mark~=supposed][data-mark~=fault]")).to_have_count(1)
    expect(learner.screen.locator(".bar")).to_contain_text(re.compile(r"Your rating: 6\d\d\s*−\d+"))
    begun.reload()
    assert learner.picture() == picture
    expect(learner.words).to_contain_text("not rated")
    learner.solve().press("Next")
    expect(begun.place.locator(".page-head")).not_to_contain_text("K3F9Q")
    expect(begun.page).not_to_have_url(re.compile("K3F9Q"))
    expect(learner.solve().screen.locator(".bar")).to_contain_text("+")
    assert [(deed["name"], deed["right"]) for deed in learner.deeds("drill")] == [
        ("K3F9Q", False),
        (begun.page.url[-5:], True),
    ]
    assert (begun.saved_game()["save"]["moves"], begun.stored("results")) == (before["save"]["moves"], [])


def test_a_lost_game_comes_back_as_a_drill_and_again_the_next_day(begun):
    learner = Learner(begun.lose().press("Drill mistakes"))
    expect(learner.words).to_contain_text("This is where you lost a game.")
    expect(learner.screen.locator("[data-mark~=shared]").first).to_have_attribute("aria-description", "striped")
    first = learner.picture()
    learner.solve().press("Finish").player.arrived("play")
    expect(begun.go("puzzles")).to_contain_text("comes back in 1 day")
    expect(begun.place.get_by_role("link", name="From your games")).to_have_count(0)
    begun.go("play")
    begun.set_date(datetime.now().replace(microsecond=0) + timedelta(days=1))
    begun.go("puzzles").get_by_role("link", name="1 mistake to drill").click()
    assert first != learner.picture() and sorted(first) == sorted(learner.picture())
    learner.solve().press("Finish")
    expect(begun.place).to_contain_text("comes back in 3 days")


def test_a_rush_goes_on_by_itself_charges_for_a_miss_and_keeps_its_best_score(new_player):
    player = new_player(script="performance.now = () => window.now ?? 0").visit()
    learner, clock = Learner(player), player.page.locator(".task-view [role=timer]")
    open_rush(player)
    learner.press("Start")
    for score in (1, 2):
        player.look()
        expect(learner.mark_all().screen.locator(".bar")).to_contain_text(f"Score {score}")
    expect(clock).to_have_text("3:00")
    expect(learner.miss().status).to_contain_text("ten seconds off")
    player.page.evaluate("() => { window.now = 169_000 }")
    expect(clock).to_have_text("0:01")
    player.page.evaluate("() => { window.now = 170_000 }")
    expect(player.place.locator(".summary")).to_contain_text("You solved 2 drills.That is your best score!")
    player.place.get_by_role("button", name="Drill #").click()
    learner.solve().press("Back")
    expect(player.place.get_by_role("link", name="Rush")).to_contain_text("Best score 2")
    assert learner.deeds("drill") == []


@pytest.mark.slow
def test_a_rush_outlives_a_reload_and_each_miss_is_reviewed_unrated(new_player):
    ask = "navigator.storage.persist = async () => { sessionStorage.asked = true; return false };"
    player = new_player(script=f"performance.now = () => 0; {ask}").visit()
    learner, clock = Learner(player), player.page.locator(".task-view [role=timer]")
    open_rush(player)
    learner.press("Start")
    for left in ("2:50", "2:40"):
        learner.miss()
        expect(clock).to_have_text(left)
    expect(learner.mark_all().status).to_have_text("The last one was right.")
    expect(player.reload().place).to_contain_text("Best score 1StartYour last rush: 1")
    [rush] = learner.deeds("rush")
    player.press(f"Drill #{rush['missed'][1]}")
    for name, onward in zip(rush["missed"][::-1], ("Next", "Finish"), strict=True):
        expect(player.place.locator(".page-head")).to_contain_text(name)
        expect(learner.solve().screen.locator(".bar")).to_have_text("Your rating: 700")
        learner.press(onward)
    expect(player.place).to_contain_text("The ones you missed")
    player.follow(f"drill/{rush['missed'][0]}")
    expect(learner.words).to_contain_text("not rated")
    assert (learner.deeds("drill"), player.page.evaluate("() => sessionStorage.asked")) == ([], "true")


@pytest.mark.slow
def test_a_rush_that_another_tab_summed_up_halfway_keeps_its_last_score(new_player):
    player = new_player(script="performance.now = () => 0").visit()
    player.put("training", [RECORDS[0] | {"id": "future", "at": 4_000_000_000_000}])
    learner, other = Learner(player), new_player(beside=player).visit()
    other.go("puzzles")
    player.page.bring_to_front()
    open_rush(player)
    learner.press("Start")
    for score in (1, 2):
        learner.mark_all()
        expect(other.place.get_by_role("link", name="Rush")).to_contain_text(f"Best score {score}")
        expect(learner.screen.locator(".bar")).to_contain_text(f"Score {score}")


@pytest.mark.slow
def test_a_drills_rating_follows_another_tab(player, new_player):
    one = Learner(player).visit("drill/K3F9Q").settle()
    expect(one.screen.locator(".bar")).to_have_text("Your rating: 700")
    other = Learner(new_player(beside=player)).visit("drill/AAAAA").solve()
    rating = other.rating()
    assert rating > 700
    one.page.bring_to_front()
    expect(one.screen.locator(".bar")).to_have_text(f"Your rating: {rating}")
    gain = int(one.solve().screen.locator(".bar .right").inner_text())
    assert one.rating() == rating + gain
    expect(other.screen.locator(".bar")).to_contain_text(f"Your rating: {rating + gain}")


@pytest.mark.slow
def test_two_tabs_and_two_imports_lose_nothing_and_double_nothing(player, new_player):
    one = Learner(player).visit("drill").settle()
    other = Learner(new_player(beside=player)).visit("drill").settle()
    for learner in (other, one):
        learner.page.bring_to_front()
        learner.solve().player.go("play")
    newer, damaged = RECORDS[0] | {"id": "newer", "format": 99}, RECORDS[0] | {"id": "damaged", "day": 5}
    player.put("training", [*RECORDS, newer, damaged])
    file = player.backup()
    carried = json.loads(gzip.decompress(file.read_bytes()))["training"]
    assert (len(carried), newer in carried) == (len(RECORDS) + 3, True)
    assert player.stored("damaged") == [{"from": "training", "record": damaged}]
    elsewhere = new_player().visit()
    expect(elsewhere.restore(file)).to_contain_text("drills and puzzles are added")
    expect(elsewhere.restore(file).get_by_role("status")).to_have_text("Games added: 0. Already here: 0.")
    assert elsewhere.stored("training") == player.stored("training") == carried
    expect(elsewhere.go("puzzles")).to_contain_text("Best score 17")
    expect(elsewhere.place).to_contain_text("need a newer release: 1")


@pytest.mark.slow
def test_imported_games_are_studied_only_the_latest_studies_stay_and_a_reset_takes_them(player):
    studies = [RECORDS[3] | {"id": f"study {number}", "at": number + 1} for number in range(120)]
    backup = BACKUP | {"training": [RECORDS[0], *studies], "current": None}
    expect(player.visit().restore(json.dumps(backup).encode())).to_contain_text("Games added")
    player.go("play")
    expect(player.page.locator("#invitation")).to_be_hidden()
    expect(player.go("puzzles")).to_contain_text("Drill next: 1-1.")
    ended = {f"study {result['id']}" for result in BACKUP["results"] if result["outcome"] != "left"}
    player.wait_until_stored("training", ended)
    player.follow("statistics/beginner")
    expect(player.place.locator(".patterns li", has_text="satisfied")).to_contain_text("times")
    kept = {record["id"] for record in player.stored("training")}
    assert (len(kept), "study 20" in kept, {"study 119", *ended} <= kept) == (101, False, True)
    player.open_dialog("Reset stats")
    expect(player.press("Delete them").place).to_contain_text("No games yet")
    assert player.stored("training") == [RECORDS[0]]


@pytest.mark.slow
def test_a_drill_is_solved_by_keys_alone_and_each_step_is_spoken(player):
    learner, keys = Learner(player).visit("drill/K3F9Q"), player.page.keyboard
    (mines, safe), spoken = learner.answer(), player.page.locator("#announcer")
    expect(learner.cells.first).to_be_focused()
    keys.press("h")
    expect(spoken).to_contain_text("counts this drill as wrong")
    player.look()
    keys.press("h")
    expect(spoken).to_contain_text(re.compile(r"Step 1 of \d\. This \d \(row"))
    width = len(learner.picture()) // learner.screen.get_by_role("row").count()
    for cell in sorted(mines | safe):
        for key in ("Control+Home", *["ArrowDown"] * (cell // width), *["ArrowRight"] * (cell % width)):
            keys.press(key)
        keys.press("f" if cell in mines else "Space")
        name = "flag" if cell in mines else "marked safe"
        expect(learner.settle().cells.nth(cell)).to_have_accessible_name(re.compile(f"^{name}, row"))
    expect(spoken).to_contain_text("Solved! Pattern: 1-2-1.")
    keys.press("Enter")
    expect(spoken).to_contain_text("Mark every safe cell")
    assert [deed["right"] for deed in learner.deeds("drill")] == [False]


@pytest.mark.slow
def test_a_drills_link_is_selected_for_copying_where_nothing_else_is_allowed(new_player):
    player = new_player(script="navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error())")
    learner = Learner(player).visit("drill/K3F9Q").settle().press("Share this drill")
    expect(learner.status.get_by_role("textbox")).to_have_value(re.compile("#drill/K3F9Q$"))
    expect(learner.status.get_by_role("textbox")).to_be_focused()
    learner.solve().press("Why?")
    expect(learner.screen.locator("[data-mark~=clue]").first).to_be_visible()


@pytest.mark.slow
def test_without_storage_progress_lasts_for_the_visit_and_says_so(new_player):
    player = new_player(script="indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    Learner(player).visit("drill").solve().press("Back")
    expect(player.place).to_contain_text("lasts only for this visit")
    expect(player.place.get_by_role("link", name="Start a drill")).to_contain_text(re.compile(r"Your rating: (?!700)"))


@pytest.mark.slow
def test_a_lucky_guess_is_pointed_out_once_the_setting_is_on(begun):
    begun.go("settings").get_by_role("checkbox", name="Point out lucky guesses").check()
    begun.go("play")
    picture = begun.look().picture()
    unproved = {cell for cell, symbol in enumerate(picture) if symbol == "#"} - decided(picture, 9, 10)[1]
    begun.click(min(unproved - begun.board.mines))
    expect(begun.page.locator("#message")).to_contain_text("A needless guess")
    expect(begun.page.locator("#game-name")).to_contain_text("Assisted")


@pytest.mark.slow
def test_a_second_enter_on_next_makes_no_move_in_the_next_drill(new_player):
    player = new_player(script=STILL_CLOCK)
    learner, keys = Learner(player).visit("drill/K3F9Q").solve(), player.page.keyboard
    expect(player.place.get_by_role("button", name="Next")).to_be_focused()
    keys.press("Enter")
    expect(learner.cells.first).to_be_focused()
    for wait, has_moved in ((400, False), (200, True)):
        player.page.evaluate("ms => pass(ms)", wait)
        keys.press("Enter")  # After the mouse, the first only shows the cursor.
        keys.press("Enter")
        assert bool(learner.settle().status.inner_text()) == has_moved
