"""The snapshot of Python's memory: a short cut that is never needed."""

import pytest
from playwright.sync_api import expect

from minesweeper.records.saves import read_save

pytestmark = pytest.mark.usefixtures("host")

SNAPSHOT = """const cache = await caches.open("minesweeper snapshot"), [key] = await cache.keys();
  const bytes = key && new Uint8Array(await (await cache.match(key)).arrayBuffer());"""
HOLDS = f"""async texts => {{ {SNAPSHOT}
  const memory = new TextDecoder("latin1").decode(bytes);
  return texts.map(text => memory.includes(text)) }}"""
# Python's memory begins with a mark of Pyodide's build. This changes it, and mends our checksum.
OF_ANOTHER_BUILD = """const words = new Int32Array(bytes.buffer);
  words[2 + words[1] + 4] ^= 1;
  words[0] = words.slice(1).reduce((sum, word) => (Math.imul(sum, 0x01000193) + word) | 0, words.length);
  await cache.put(key, new Response(bytes))"""
HARMS = {
    "one bit wrong": "bytes[bytes.length >> 1] ^= 1; await cache.put(key, new Response(bytes))",
    "cut short": "await cache.put(key, new Response(bytes.slice(0, 1001)))",
    "of another release": "await cache.delete(key); await cache.put('other.snapshot', new Response(bytes))",
    "refused by Pyodide": OF_ANOTHER_BUILD,
}
FULL_WHILE_IT_LASTS = """const put = IDBObjectStore.prototype.put, remove = CacheStorage.prototype.delete;
  let isFull = true;
  CacheStorage.prototype.delete = function (name) { isFull = false; return remove.call(this, name) };
  IDBObjectStore.prototype.put = function (...args) {
    if (isFull) throw new DOMException("No room", "QuotaExceededError");
    return put.apply(this, args) }; undefined"""


def snapshot(player):
    """Whether this visit has made one or used one."""
    return player.page.wait_for_selector("html[data-snapshot]").get_attribute("data-snapshot")


@pytest.fixture
def returning(new_player):
    player = new_player(offline=True).visit("beginner/K3F9Q").begin()
    assert snapshot(player) == "made"
    return player


def test_a_return_visit_starts_from_a_snapshot_that_holds_no_game(returning, host):
    before, game = returning.picture(), read_save(returning.saved_game()["save"])
    assert returning.page.evaluate(HOLDS, ["minesweeper.page", game.id]) == [True, False]
    host.stop()
    assert (snapshot(returning.reload()), returning.picture()) == ("used", before)
    assert returning.win().stats("Beginner")[0] == "1"


@pytest.mark.slow
@pytest.mark.parametrize("harm", HARMS)
def test_a_bad_snapshot_means_a_normal_start_and_a_new_one(returning, harm):
    before = returning.picture()
    returning.page.evaluate(f"async () => {{ {SNAPSHOT} {HARMS[harm]} }}")
    assert (snapshot(returning.reload()), returning.picture()) == ("made", before)
    assert snapshot(returning.reload()) == "used"
    assert returning.page.evaluate(f"async () => {{ {SNAPSHOT} return (await cache.keys()).length }}") == 1


@pytest.mark.slow
def test_the_snapshot_makes_way_for_a_move(returning):
    returning.page.evaluate(FULL_WHILE_IT_LASTS)
    assert len(returning.click(returning.covered(mine=True), "right").moves()) == 2
    expect(returning.page.locator(".notice.warning")).to_have_count(0)
    assert not returning.page.evaluate("() => caches.has('minesweeper snapshot')")


@pytest.mark.slow
def test_the_browsers_estimate_is_not_taken_for_free_space(new_player):
    player = new_player(offline=True, script="navigator.storage.estimate = async () => ({quota: 9e7, usage: 2e7})")
    assert snapshot(player.visit()) == "made"
