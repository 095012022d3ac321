import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.support.games import FIXTURES, fixture, result


def test_a_backup_carries_everything_to_another_browser(begun, new_player):
    begun.win().open_dialog("Play again")
    begun.press("Race the ghost").expect_state("ready")
    begun.begin().click(0, "right").go("settings").get_by_role("radio", name="Dark").check()
    with begun.page.expect_download() as download:
        begun.press("Save a backup")
    begun.go("play")
    other = new_player().visit()
    expect(other.restore(download.value.path())).to_contain_text("Games added: 1. Already here: 0. Its game in")
    other.go("play")
    assert other.picture() == begun.picture()
    assert all(other.stored(name) == begun.stored(name) for name in ("results", "games", "seen"))
    expect(other.page.locator("#race")).to_be_visible()
    expect(other.page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.slow
def test_an_import_merges_once_however_the_file_was_saved(begun):
    before = begun.picture()
    text = (FIXTURES / "backup_v1.json").read_text()
    expect(begun.restore(text.encode())).to_contain_text("Games added: 4")
    resaved = [
        FIXTURES / "backup_v1.json.gz",
        text.encode("utf-8-sig"),
        gzip.compress(json.dumps(json.loads(text), sort_keys=True).encode()),
        text.replace("\n", "\r\n").encode(),
    ]
    for data in resaved:
        begun.go("play")
        expect(begun.restore(data)).to_contain_text("Games added: 0. Already here: 4.")
    begun.go("play")
    assert (begun.picture(), len(begun.stored("results"))) == (before, 4)


def test_a_bad_backup_changes_nothing(player):
    backup = fixture("backup_v1.json")
    half_bad = json.dumps(backup | {"results": [result(1), result(2, outcome="drawn")]}).encode()
    newer = json.dumps(backup | {"format": 2}).encode()
    player.visit()
    for data, cause in (
        (half_bad, "Result 2"),
        (b"\x89PNG", "not a Minesweeper backup"),
        (gzip.compress(json.dumps(backup).encode())[:-4], "cut off or damaged"),
        (newer, "newer"),
        (json.dumps(backup | {"settings": {"format": 1, "theme": "<b>"}}).encode(), '"theme" is not valid'),
        (json.dumps(backup | {"settings": {"format": 99}}).encode(), "newer release"),
        (json.dumps(backup | {"settings": "dark"}).encode(), "settings are damaged"),
        (b"", "not a Minesweeper backup"),
        (b"[" + b"{}," * 100, "not a Minesweeper backup"),
        (b'{"data": [1, 2]}', "not a Minesweeper backup"),
        (json.dumps(backup).encode("utf-16"), "save it as UTF-8"),
        (json.dumps(backup).encode("utf-16-le"), "save it as UTF-8"),
        (b'{"app": "minesweeper",\n "format": 1,', "its JSON breaks at line 2, column 14"),
        (b'{"app": "minesweeper",' + b"\n" * 100_000 + b' "format": 1 ]', "breaks at line 100001, column 14"),
        (json.dumps(backup).encode() + b"{}", "its JSON breaks at line 1"),
        (b'{"results": ' + b"[" * 200_000, "too deeply"),
    ):
        expect(player.restore(data).get_by_role("alert")).to_contain_text(cause)
        expect(player.place.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert player.stored("results") == player.stored("games") == []


@pytest.mark.slow
def test_an_import_brings_further_moves_and_earlier_tries(player):
    backup, stored = fixture("backup_v1.json"), fixture("stored_game_v1.json")
    player.visit().put("state", [stored], "game")
    further = stored["save"] | {"moves": stored["save"]["moves"] + " f3@2000"}
    elsewhere = result(1, "lost", board=further["link"])
    player.reload().restore(json.dumps(backup | {"current": further, "results": [elsewhere]}).encode())
    expect(player.place).to_contain_text("on the board")
    player.go("play")
    assert player.picture().count("F") == 2
    expect(player.page.locator("#game-name")).to_contain_text("Practice")


@pytest.mark.slow
def test_a_backup_is_whole_after_the_browser_drops_the_database(new_player):
    spy = """const open = IDBFactory.prototype.open;
      IDBFactory.prototype.open = function (...args) { return window.opening = open.apply(this, args) }"""
    player = new_player(script=spy).visit("beginner/K3F9Q").lose()
    player.page.evaluate("() => { opening.result.close(); opening.result.dispatchEvent(new Event('close')) }")
    assert len(json.loads(gzip.decompress(player.backup().read_bytes()))["results"]) == 1


@pytest.mark.slow
def test_a_board_watched_in_another_browser_makes_the_game_here_practice(begun):
    watched = fixture("backup_v1.json") | {"results": [], "games": [], "seen": ["beginner/K3F9Q"], "current": None}
    expect(begun.restore(json.dumps(watched).encode())).to_contain_text("Games added: 0")
    begun.go("play")
    expect(begun.reload().page.locator("#game-name")).to_contain_text("Practice")
    assert begun.win().stats("Beginner")[0] == "0"


@pytest.mark.slow
def test_a_first_try_survives_going_through_another_browser_and_back(begun, new_player):
    other = new_player().visit("beginner/AAAAA").begin()
    for source, target in ((begun, other), (other, begun)):
        expect(target.restore(source.backup())).to_contain_text("finish yours")
        target.go("play")
        expect(target.page.locator("#game-name")).not_to_contain_text("Practice")


@pytest.mark.slow
def test_a_first_try_survives_being_restored_over_its_damaged_save(begun):
    backup = begun.backup()
    begun.put("state", ["junk"], "game")
    begun.page.goto(begun.url)
    expect(begun.started().restore(backup)).to_contain_text("on the board")
    expect(begun.page.locator("#game-name")).not_to_contain_text("Practice")


@pytest.mark.slow
def test_an_import_that_leaves_the_board_alone_leaves_its_hint(begun):
    begun.press("Hint").settle()
    expect(begun.restore(FIXTURES / "backup_v1.json")).to_contain_text("Games added")
    begun.go("play")
    expect(begun.page.get_by_role("button", name="Why?")).to_be_visible()


@pytest.mark.slow
def test_records_from_a_newer_release_travel_through_a_backup(player, new_player):
    results = [result(1), result(2, kind="fiendish"), {"format": 99, "id": "later"}]
    player.visit().put("results", results)
    player.put("games", [{"format": 99, "id": "later"}])
    other = new_player().visit()
    expect(other.restore(player.backup())).to_contain_text("Games added: 3")
    expect(other.go("statistics")).to_contain_text("Results that need a newer release: 2")
    for each in (player, other):
        assert (each.stored("results"), len(each.stored("games")), each.stored("damaged")) == (results, 1, [])
