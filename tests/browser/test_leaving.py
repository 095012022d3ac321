"""No slip destroys a game."""

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture, result
from tests.support.listed_games import listed_games, review
from tests.support.player import board_of


def outcomes(player):
    return sorted(each["outcome"] for each in player.settle().stored("results"))


def test_undo_brings_back_the_board_the_time_the_streak_and_the_settings(begun):
    page = begun.page
    begun.put("results", [result(1, ended=1), result(2, ended=2)])
    begun.put("seen", [True], "beginner/K3F9Q")  # As release c6fe538 stored it.
    stored = begun.click(begun.covered(mine=True), "right").saved_game()
    begun.put("state", [stored | {"save": stored["save"] | {"elapsed": 600_000}}], "game")
    before = begun.reload().picture()
    page.keyboard.press("n")
    page.keyboard.press("n")
    assert begun.settle().stats("Beginner")[:3] == ["3", "67%", "0"]
    assert begun.press("Undo").picture() == before
    assert begun.stats("Beginner")[:3] == ["2", "100%", "2"]
    assert 600 <= int(page.locator("#timer").inner_text()) < 840

    begun.open_dialog("Custom").get_by_role("radio", name="Classic").check()
    expect(begun.press("Start").cells).to_have_count(240)
    begun.settle().click(100).page.keyboard.press("Control+z")
    assert (begun.picture(), outcomes(begun)) == (before, ["won", "won"])
    assert begun.win().stats("Beginner")[:3] == ["3", "100%", "3"]
    assert "S" in begun.press("New game").picture()


@pytest.mark.slow
def test_face_start_face_leaves_the_way_back_to_the_real_game_by_undo_and_after_a_reload(begun):
    real = begun.click(begun.covered(mine=True), "right").picture()

    def restart():
        return begun.press("New game").look().begin().press("New game").settle()

    assert restart().press("Undo").picture() == real
    assert restart().reload().press("Carry on").picture() == real
    expect(begun.page.locator("#game-name")).to_have_text("Game #K3F9Q")
    assert [(each["outcome"], each["clicks"]) for each in begun.stored("results")] == [("left", 1)] * 2


@pytest.mark.slow
def test_each_level_offers_its_left_game_and_the_daily_resumes_after_a_reload(player):
    pictures, carry_on = {}, player.page.get_by_role("button", name="Carry on")
    player.visit()
    for level in ("Expert", "Daily", "Intermediate"):
        pictures[level] = player.press(level).begin().picture()
    player.press("New game").settle().reload()
    expect(carry_on).to_be_visible()
    player.press("Beginner").settle()
    expect(carry_on).to_have_count(0)
    for level, picture in pictures.items():
        player.press(level).settle()
        assert (player if level == "Daily" else player.press("Carry on")).picture() == picture
        expect(player.page.locator("#game-name")).not_to_contain_text("Practice")
    assert outcomes(player) == ["left", "left"]


@pytest.mark.slow
def test_a_left_game_that_was_watched_is_practice_here_and_in_a_backup(begun, new_player):
    review(begun, listed_games(begun.press("Expert").settle()))
    other = new_player().visit()
    other.merge(begun.backup())
    other.press("Beginner").settle()
    expect(listed_games(begun)).to_have_count(1)
    for player in (begun, other):
        expect(player.press("Carry on").page.locator("#game-name")).to_contain_text("Practice")


@pytest.mark.slow
def test_a_game_that_was_carried_on_has_one_result_after_merging_in_either_order(begun, new_player):
    left = begun.press("Expert").settle().backup()
    going_on = begun.press("Undo").settle().click(begun.covered(mine=True), "right").backup()
    begun.merge(left)
    assert outcomes(begun) == []
    won = begun.win().backup()
    begun.merge(left)
    other = new_player().visit()
    for backup, expected in ((left, ["left"]), (going_on, []), (left, [])):
        other.merge(backup)
        assert outcomes(other) == expected
    other.press("Expert").settle().merge(won)
    assert other.stored("results") == begun.stored("results")
    assert (outcomes(other), other.stored("games")) == (["won"], begun.stored("games"))


@pytest.mark.slow
def test_undo_works_with_no_storage(new_player):
    player = new_player(script="delete window.indexedDB").visit("beginner/K3F9Q").begin()
    player.press("Expert").settle().press("Undo").win()
    assert player.stats("Beginner")[:2] == ["1", "100%"]


@pytest.mark.slow
def test_the_first_version_of_the_slots_opens_and_a_newer_one_is_left_alone(player):
    save = fixture("save_v1.json") | {"id": "left-1"}
    player.visit().put("state", [fixture("left_v1.json")], "left")
    player.put("results", [result(1, "left", id="left-1")])
    player.put("games", [save])
    player.press("Beginner").settle().press("Carry on").expect_state("playing")
    assert player.picture().count("F") == 1 and player.picture()[board_of(save["link"]).start] == "0"
    player.put("state", [{"format": 99}], "left")
    player.press("Expert").settle()
    assert {"format": 99} in player.stored("state")


@pytest.mark.slow
def test_a_left_game_that_cannot_be_read_does_not_keep_its_level_from_starting(begun):
    begun.press("Expert").settle().page.evaluate("""() => { const get = IDBObjectStore.prototype.get;
      IDBObjectStore.prototype.get = function (key) {
        if (this.name === "games") throw new DOMException("Unreadable", "NotReadableError");
        return get.call(this, key) } }""")
    expect(begun.press("Beginner").cells).to_have_count(81)
