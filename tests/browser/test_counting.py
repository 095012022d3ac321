"""No slip, reload or merge costs a result."""

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture, result
from tests.support.listed_games import carry_on, listed_games, review
from tests.support.player import board_of

pytestmark = pytest.mark.slow

SPY_ON_WRITES = """window.writes = []; const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (names, mode, options) {
    if (mode === "readwrite" && [names].flat().includes("results")) writes.push(options?.durability);
    return begin.call(this, names, mode, options) }"""
# The database as release c6fe538 made it, or with the further stores of version 3.
OLD_DATABASE = """async ([version, stores]) => {
  const opening = indexedDB.open("minesweeper", version);
  opening.onupgradeneeded = () => {
    const more = version > 1 ? ["packs", "contents", "training"] : [];
    for (const name of ["state", "results", "games", "seen", "damaged", ...more]) {
      const keyPath = ["results", "games", "training"].includes(name) ? "id" : null;
      const store = opening.result.createObjectStore(name, {keyPath, autoIncrement: name === "damaged"});
      if (name === "results") store.createIndex("ended", "ended");
      for (const [record, key] of stores[name] ?? []) store.put(record, key);
    }
  };
  await new Promise(resolve => { opening.onsuccess = resolve });
  opening.result.close();
}"""
LAYOUT = "layout/9x9x10/5,8/00a000080200081040409"


def results(player):
    return sorted((each["outcome"], each["practice"]) for each in player.settle().stored("results"))


def expect_name(player, text):
    expect(player.settle().page.locator("#game-name")).to_have_text(text)


def test_a_game_that_ended_in_two_browsers_keeps_both_ends_in_either_order(begun, new_player):
    other = new_player().visit()
    other.board = begun.board
    other.merge(begun.backup())
    won, lost = begun.win().backup(), other.lose().backup()
    for player, backups in ((begun, (lost, lost, won)), (other, (won, won, lost))):
        for backup, is_news in zip(backups, (True, False, False), strict=True):
            expect(player.restore(backup)).to_contain_text("Games added")
            assert ("both browsers: 1" in player.place.inner_text()) == is_news
            player.go("play")
        assert results(player) == [("lost", True), ("won", False)]
    assert all(begun.stored(name) == other.stored(name) for name in ("results", "games"))
    assert other.stats("Beginner")[:3] == ["1", "100%", "1"]
    expect_name(other, "Practice · Game #K3F9Q")
    expect(review(other, listed_games(other).filter(has_text="Won"))).to_contain_text("Won in")


def test_a_game_that_has_ended_elsewhere_goes_on_here_as_practice(begun, new_player):
    other = new_player().visit()
    other.board = begun.board
    other.merge(begun.backup()).merge(begun.lose().backup())
    expect_name(other, "Practice · Game #K3F9Q")
    assert results(other.win()) == [("lost", False), ("won", True)]


def test_a_game_whose_end_came_from_an_import_that_was_cut_short_goes_on_as_practice(begun):
    begun.put("results", [result(1, "lost", id=begun.saved_game()["save"]["id"])])
    assert results(begun.reload().win()) == [("lost", False), ("won", True)]


def test_a_left_game_that_was_watched_keeps_its_result_and_is_offered_no_more(begun):
    left = listed_games(begun.press("Expert").settle())
    expect(left).to_contain_text("it carries on as practice")
    review(begun, left)
    carry_on(begun, listed_games(begun))
    assert results(begun.lose()) == [("left", False), ("lost", True)]
    assert begun.stats("Beginner")[:3] == ["1", "0%", "0"]
    expect(begun.press("Beginner").settle().page.get_by_role("button", name="Carry on")).to_have_count(0)


@pytest.mark.parametrize(
    ("version", "more", "label"),
    [
        (1, {}, ""),
        (3, {}, ""),
        (1, {"results": [[result(0, "lost", board="beginner/K3F9Q", practice=True)]]}, "Practice · "),
        (3, {"state": [[fixture("left_v1.json"), "left"]]}, "Practice · "),
    ],
    ids=["from the first release", "by way of the next release", "retried since", "left later and watched"],
)
def test_a_first_try_that_an_earlier_release_left(player, version, more, label):
    stores = more | {"games": [[fixture("save_v1.json") | {"id": "left-1"}]], "seen": [[True, "beginner/K3F9Q"]]}
    stores["results"] = [[result(1, "left", id="left-1", board="beginner/K3F9Q")], *more.get("results", [])]
    player.page.goto(player.url + "notices.txt")
    player.page.evaluate(OLD_DATABASE, [version, stores])
    carry_on(player, listed_games(player.visit()))
    expect_name(player, f"{label}Game #K3F9Q")


def test_a_set_up_board_that_was_left_outlives_a_reload_and_a_backup(player, new_player):
    player.page.goto(f"{player.url}#{LAYOUT}")
    before = player.started().begin().click(0, "right").picture()
    player.page.keyboard.press("n")
    other = new_player().visit().merge(player.settle().backup())
    assert player.reload().press("Carry on").picture() == before
    other.begin().follow(LAYOUT)
    assert other.press("Carry on").picture() == before
    assert results(player) == player.stored("games") == []


def test_a_finished_game_is_written_to_the_disk(new_player):
    player = new_player(script=SPY_ON_WRITES).visit("beginner/K3F9Q").win()
    assert player.page.evaluate("() => writes") == ["strict"]


def test_a_backup_is_offered_until_it_is_answered_and_again_as_games_mount_up(begun):
    offer = begun.page.get_by_role("button", name="Save a backup")
    expect(offer).to_have_count(0)
    begun.win()
    for _ in range(2):
        begun.reload()
        expect(offer).to_be_visible()
    begun.follow("beginner/AAAAA")
    expect(begun.page.locator("#game-name")).to_have_text("Game #AAAAA")
    expect(offer).to_be_visible()
    begun.board = board_of("beginner/AAAAA")
    begun.begin()
    assert begun.page.evaluate("() => JSON.parse(localStorage['minesweeper.persistence']).backup_count") == 1
    begun.put("results", [result(number) for number in range(25)])
    begun.reload()
    expect(offer).to_be_visible()
