"""Imports that take many batches, and what can stop one."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.support.backups import BACKUP, EMPTY, FUTURE, MANY, long_backup
from tests.support.games import result
from tests.support.listed_games import listed_games, review

pytestmark = pytest.mark.slow

LEFT = next(each for each in BACKUP["results"] if each["outcome"] == "left")
# Those that the player would wait for, as they come before the history shows its first games.
NOTE_FULL_READS = """window.fullReads = []; const getAll = IDBObjectStore.prototype.getAll;
  IDBObjectStore.prototype.getAll = function (...args) {
    if (!document.querySelector(".history li")) fullReads.push(this.name);
    return getAll.apply(this, args) }"""


def restore(player, backup, answer, **layout):
    expect(player.restore(json.dumps(backup, ensure_ascii=False, **layout).encode())).to_contain_text(answer)
    player.go("play")


def saved(player):
    backup = json.loads(gzip.decompress(player.backup().read_bytes()))
    return {name: {each["id"]: each for each in backup[name]} for name in ("results", "games")}


def test_many_games_count_and_replay_and_come_back_whole(player):
    backup = long_backup()
    restore(player.visit(), backup, f"Games added: {MANY}. Already here: 0.")
    restore(player, backup, f"Games added: 0. Already here: {MANY}.")
    assert saved(player) == {name: {each["id"]: each for each in backup[name]} for name in ("results", "games")}

    player.page.goto("about:blank")
    player.page.add_init_script(NOTE_FULL_READS)
    expect(player.visit("beginner/00007").page.locator("#game-name")).to_contain_text("Practice")
    games = listed_games(player.lose())
    expect(player.place).to_contain_text("Games: 3,049")  # Two of the backup's are of other levels.
    assert "results" not in player.page.evaluate("() => fullReads")
    assert max(each["ended"] for each in player.stored("results")) == FUTURE + 1
    expect(review(player, games.nth(1))).to_contain_text("Won in 18.000 s")

    player.go("statistics")
    player.open_dialog("Reset stats")
    expect(player.press("Delete them").place).to_contain_text("No games yet")
    assert (player.stored("results"), player.stored("games"), len(player.stored("seen")) > 3000) == ([], [], True)
    player.go("play")
    restore(player, backup, f"Games added: {MANY}.")
    assert len(saved(player)["games"]) == MANY


def test_a_left_game_gives_way_to_its_end_though_the_saves_come_first(player):
    restore(player.visit(), long_backup(), "Games added")
    end, save = LEFT | {"outcome": "lost"}, BACKUP["games"][1] | {"id": LEFT["id"]}
    saves = [save, *(each for each in long_backup()["games"] if each["id"] != LEFT["id"])]
    restore(player, BACKUP | {"results": [end], "games": saves, "current": None}, "Games added: 1", sort_keys=True)
    kept = saved(player)
    assert (kept["results"][LEFT["id"]], kept["games"][LEFT["id"]]) == (end, save)
    assert len(kept["results"]) == len(kept["games"]) == MANY


def test_damage_in_the_last_batch_changes_nothing(player):
    restore(
        player.visit(), long_backup(games=[*long_backup()["games"], 5]), f"Game {MANY + 1} in the backup is damaged"
    )
    assert player.stored("results") == []


def test_leaving_the_page_undoes_an_import_that_has_begun_to_write(new_player):
    leave = """new MutationObserver(() => document.querySelector(".page progress")?.value > 0.5
      && document.querySelector("#places a").click()).observe(document, {subtree: true, attributes: true})"""
    player = new_player(script=leave).visit()
    expect(player.restore(json.dumps(long_backup()).encode())).to_have_count(0)
    assert player.stored("results") == []
    assert player.begin().moves()


@pytest.mark.usefixtures("host")  # The quota would outlast the test on the shared host.
def test_an_import_on_full_storage_says_so(player):
    session = player.page.context.new_cdp_session(player.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": player.url.rstrip("/"), "quotaSize": 200_000})
    restore(player.visit(), long_backup(), "Storage is full. Free some space on this device, then try again. Nothing")
    assert player.stored("results") == []


def test_a_game_that_another_tab_ends_while_the_merge_is_planned_is_not_lost(new_player):
    hold_plan = """const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (sent) {
        if (!window.go && sent.request?.includes("plan_import")) window.go = () => post.call(this, sent);
        else post.call(this, sent) }"""
    other = new_player().visit("beginner/K3F9Q").begin()
    game = other.saved_game()["save"]["id"]
    importer = new_player(beside=other, script=hold_plan).visit()
    importer.restore(json.dumps(EMPTY | {"results": [result(1, "lost", id=game, ended=FUTURE)]}).encode())
    importer.page.wait_for_function("() => window.go")
    other.win()
    importer.page.evaluate("() => go()")
    expect(importer.place).to_contain_text("both browsers: 1")
    assert [(each["outcome"], each["practice"]) for each in other.stored("results")] == [("won", False), ("lost", True)]


def test_a_progress_bar_shows_until_the_import_ends(player):
    hold_reading = """() => { const read = Blob.prototype.arrayBuffer, held = new Promise(go => { window.go = go });
      Blob.prototype.arrayBuffer = function () { return held.then(() => read.call(this)) } }"""
    player.visit().page.evaluate(hold_reading)
    bar = player.restore(json.dumps(BACKUP).encode()).get_by_role("progressbar")
    expect(bar).to_be_visible()
    player.page.evaluate("() => go()")
    expect(player.place).to_contain_text("Games added")
    expect(bar).to_have_count(0)
