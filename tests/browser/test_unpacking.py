"""Earlier releases' databases, some with a packed import. Each fixture is a dump of what that release wrote."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture
from tests.support.player import OPEN

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("host")]

ADDED = {"puzzles": [], "imported_results": [], "imported_games": []}  # the stores of versions 7 and 8
RESTORE_DUMP = """async text => {
  const { version, stores } = JSON.parse(text, (_, value) => value?.Map ? new Map(value.Map) : value);
  const opening = indexedDB.open("minesweeper", version);
  opening.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const keyPath = ["results", "games", "training", "puzzles"].includes(name) ? "id" : null;
      const store = opening.result.createObjectStore(name, {keyPath, autoIncrement: name === "damaged"});
      if (name === "results") store.createIndex("ended", "ended");
      if (name === "training" && version > 5) store.createIndex("at", "at");
      for (const [key, record] of entries) store.put(record, keyPath ? undefined : key);
    }
  };
  await new Promise(resolve => { opening.onsuccess = resolve });
  opening.result.close();
}"""
DUMP = f"""async () => {{ {OPEN}
  const stores = {{}};
  for (const name of database.objectStoreNames) {{
    const store = database.transaction(name).objectStore(name);
    const [keys, records] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    stores[name] = keys.map((key, index) => [key, records[index]]);
  }}
  database.close();
  const plain = (_, value) => value instanceof Map ? {{Map: [...value]}} : value;
  return JSON.parse(JSON.stringify({{version: database.version, stores}}, plain));
}}"""
# From its 150th write, the migration stays busy until the test sets `isReleased`.
HOLD_MIGRATION = """let writes = 0; const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...args) {
    const spin = () => { window.isHeld = true; if (!window.isReleased) this.count().onsuccess = spin };
    if (this.transaction.db.version > 4 && ++writes === 150) spin();
    return put.apply(this, args) };"""
# A long timeout runs out only when the test says so.
LONG_TIMERS = """window.timers = []; const wait = setTimeout;
  window.setTimeout = (act, ms) => ms >= 5000 ? timers.push(act) : wait(act, ms);"""
NO_ROOM = """const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...args) {
    if (this.transaction.db.version > 4 && this.name === "games")
      throw new DOMException("No room", "QuotaExceededError");
    return put.apply(this, args) };"""


def on_a_blank_page(player):
    player.page.goto(player.url + "notices.txt")
    return player.page


def expect_unpacked(player, dump):
    old, new = dump["stores"], player.page.evaluate(DUMP)["stores"]
    assert new.keys() == old.keys() - {"packs", "contents"} | ADDED.keys()
    for name in ("results", "games", "seen"):
        packed = {key: record for place, pack in old["packs"] if place[0] == name for key, record in pack}
        assert len(packed) >= 100
        assert dict(new[name]) == packed | dict(old[name])
    assert not {"tally", "highlights"} & dict(new["state"]).keys()
    assert player.picture() == dict(old["state"])["game"]["view"]["picture"]
    expect(player.page.locator(".notice.warning")).to_have_count(0)


@pytest.mark.parametrize("version", [3, 4])
def test_every_packed_record_is_unpacked_and_a_plain_one_wins(player, version):
    dump = fixture(f"database_v{version}.json")
    dump["stores"]["seen"].append(["beginner/00007", "a later game"])
    on_a_blank_page(player).evaluate(RESTORE_DUMP, json.dumps(dump))
    expect_unpacked(player.visit(), dump)
    assert player.stats("Beginner")[0] == "98"


@pytest.mark.parametrize("version", [5, 6, 7])
def test_a_later_database_opens_whole_and_its_training_counts(player, version):
    dump = fixture(f"database_v{version}.json")
    on_a_blank_page(player).evaluate(RESTORE_DUMP, json.dumps(dump))
    old, new = dump["stores"], player.visit().page.evaluate(DUMP)
    assert new["version"] == 8
    assert new["stores"] | {"state": old["state"]} == ADDED | old
    assert player.picture() == dict(old["state"])["game"]["view"]["picture"]
    assert player.stats("Beginner")[:2] == ["2", "50%"]
    expect(player.go("learn").get_by_role("link", name="Done")).to_have_count(1)
    expect(player.go("puzzles")).to_contain_text("Your rating: 910")
    expect(player.page.locator(".notice.warning")).to_have_count(0)


def test_a_tab_that_is_killed_while_it_unpacks_loses_nothing(new_player):
    player, dump = new_player(script=HOLD_MIGRATION), fixture("database_v4.json")
    on_a_blank_page(player).evaluate(RESTORE_DUMP, json.dumps(dump))
    player.visit(wait=False).page.wait_for_function("() => window.isHeld")
    player.kill()
    player = new_player(beside=player)
    assert on_a_blank_page(player).evaluate(DUMP) == dump
    expect_unpacked(player.visit(), dump)


def test_every_tab_waits_for_a_migration_that_outlasts_the_timeout(new_player):
    first, dump = new_player(script=HOLD_MIGRATION + LONG_TIMERS), fixture("database_v4.json")
    on_a_blank_page(first).evaluate(RESTORE_DUMP, json.dumps(dump))
    first.visit(wait=False).page.wait_for_function("() => window.isHeld")
    second = new_player(beside=first, script=LONG_TIMERS).visit(wait=False)
    for tab in (first, second) * 2:
        tab.page.wait_for_function("() => timers.length", polling=20)
        tab.page.evaluate("() => timers.splice(0).forEach(act => act())")
    first.page.evaluate("() => { window.isReleased = true }")
    for tab in (first, second):
        expect_unpacked(tab.started(), dump)


def test_with_no_room_to_unpack_the_game_says_so_and_leaves_the_packs(new_player):
    player, dump = new_player(script=NO_ROOM), fixture("database_v4.json")
    on_a_blank_page(player).evaluate(RESTORE_DUMP, json.dumps(dump))
    expect(player.visit().begin().page.locator(".notice.warning")).to_contain_text("Storage is full")
    expect(player.page.get_by_role("button", name="Save a backup")).to_have_count(0)
    assert on_a_blank_page(player).evaluate(DUMP) == dump
