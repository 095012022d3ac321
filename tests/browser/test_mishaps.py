"""Storage that fails, records that are damaged, a worker that dies and a page that is killed."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture, result

pytestmark = pytest.mark.usefixtures("host")

FILL_ON_DEMAND = """const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.full) throw new DOMException("No room", "QuotaExceededError");
    return put.apply(this, args) };"""


def test_blocked_storage_plays_on_and_says_so(new_player):
    block = """for (const name of ["indexedDB", "localStorage", "BroadcastChannel", "caches"])
      Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError") }})"""
    player = new_player(script=block).visit("beginner/K3F9Q").win()
    expect(player.page.locator(".notice.warning")).to_contain_text("cannot save")
    assert player.stats("Beginner")[:2] == ["1", "100%"]


FAIL_OPENINGS = """window.failures = %s; const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (...args) {
    if (window.failures-- > 0) throw new DOMException("Lost", "UnknownError");
    return open.apply(this, args) };"""


@pytest.mark.slow
def test_a_database_that_fails_to_open_once_still_gives_the_saved_game(begun):
    before = begun.picture()
    begun.page.add_init_script(FAIL_OPENINGS % 1)
    begun.page.goto("about:blank")
    assert begun.visit().picture() == before
    expect(begun.page.locator(".notice.warning")).to_have_count(0)
    assert [each["outcome"] for each in begun.win().stored("results")] == ["won"]


@pytest.mark.slow
def test_a_database_that_opens_in_mid_game_loses_neither_game(begun):
    begun.page.add_init_script(FAIL_OPENINGS % "Infinity")
    begun.page.goto("about:blank")
    begun.visit("beginner/NEWER").begin()
    expect(begun.page.locator(".notice.warning")).to_contain_text("cannot save")
    begun.page.evaluate("() => { window.failures = 0; dispatchEvent(new Event('focus')) }")
    outcomes = {each["link"]: each["outcome"] for each in begun.settle().win().stored("results")}
    assert outcomes == {"beginner/K3F9Q": "left", "beginner/NEWER": "won"}
    expect(begun.page.locator(".notice.warning")).to_have_count(0)


def test_full_storage_plays_on_and_saves_once_there_is_room(new_player):
    player = new_player(script=FILL_ON_DEMAND).visit("beginner/K3F9Q")
    player.page.evaluate("() => { window.full = true }")
    player.win()
    expect(player.page.locator(".notice.warning")).to_contain_text("Storage is full")
    assert player.stored("results") == []
    player.page.evaluate("() => { window.full = false }")
    player.press("New game").settle()
    expect(player.page.locator(".notice.warning")).to_have_count(0)
    assert [each["outcome"] for each in player.stored("results")] == ["won"]


@pytest.mark.parametrize(
    ("damage", "settings"),
    [
        ("junk", '{"level": "expert'),
        ({"revision": 3, "save": fixture("save_v1.json") | {"mines": "f"}}, '{"level": "gone", "mode": 5}'),
    ],
)
@pytest.mark.slow
def test_damaged_records_are_set_aside_and_the_rest_opens(player, damage, settings):
    player.visit().put("state", [damage], "game")
    player.put("state", [{"count": "many"}], "stats")
    player.put("results", [result(1), result(2, time="soon"), {"id": "empty"}])
    player.page.evaluate("text => localStorage.setItem('minesweeper.settings', text)", settings)
    player.reload().expect_state("ready")
    expect(player.page.locator("#mode-shovel")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator("#notices")).to_contain_text("set aside")
    assert player.stats("Beginner")[0] == "1"
    assert damage in [each["record"] for each in player.stored("damaged")]
    assert len(player.stored("damaged")) == 3


@pytest.mark.slow
def test_the_first_stored_formats_open(player):
    player.visit().put("state", [fixture("stored_game_v1.json")], "game")
    stats = fixture("stats_v1.json")
    stats["rows"]["daily"]["best_streak"] = 7  # These stats lack the last loss, so they must be counted anew.
    player.put("state", [stats], "stats")
    player.put("results", fixture("backup_v1.json")["results"])
    assert player.reload().picture() == fixture("stored_game_v1.json")["view"]["picture"]
    assert player.stats("Daily")[:4] == ["1", "100%", "1", "1"]


@pytest.mark.slow
def test_newer_records_are_never_overwritten(player):
    newer = {"revision": 9, "save": {"format": 99}}
    player.visit().put("state", [newer], "game")
    player.page.evaluate("""() => localStorage.setItem("minesweeper.settings", '{"format":99}')""")
    player.reload().begin().press("Flag")
    expect(player.page.locator(".notice.warning")).to_contain_text("newer release")
    assert player.saved_game() == newer
    assert player.page.evaluate("() => localStorage['minesweeper.settings']") == '{"format":99}'


@pytest.mark.slow
def test_a_newer_database_is_left_alone(begun):
    begun.page.evaluate("() => new Promise(done => { indexedDB.open('minesweeper', 99).onsuccess = () => done() })")
    before = begun.saved_game()
    begun.win().reload().begin()
    expect(begun.page.locator(".notice.warning")).to_contain_text("newer release")
    assert begun.saved_game() == before


# Plays on without waiting for the test, and reports each picture as it is drawn.
PLAY_ON = """(cells, [mines, fatal]) => {
  const board = document.querySelector("#board");
  const report = () => console.log(`drawn ${board.dataset.state} ${cells.map(cell => cell.dataset.state[0]).join("")}`);
  new MutationObserver(report).observe(document.body, {subtree: true, attributeFilter: ["data-state"]});
  (async () => {
    for (const [index, cell] of cells.entries()) {
      if (cell.dataset.state !== "covered") continue;
      cell.focus();
      const key = mines.includes(index) && index !== fatal ? "f" : "Enter";
      cell.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
      await new Promise(go => setTimeout(go, 3));
    }
  })();
}"""


@pytest.mark.parametrize(
    "seed", [pytest.param(n, marks=pytest.mark.slow if n < 3 else pytest.mark.on_demand) for n in range(100)]
)
def test_a_killed_page_loses_no_drawn_move_and_doubles_no_result(new_player, seed):
    chance, link = random.Random(seed), f"beginner/{seed:05}"
    player = new_player().visit(link).begin()
    mines, drawn = sorted(player.board.mines), []
    fatal = chance.choice([None, mines[-1]])
    for _ in range(2):
        if player.grid.get_attribute("data-state") != "playing":
            break
        drawn.clear()
        player.page.on("console", lambda message: drawn.append(message.text) if "drawn " in message.text else None)
        # It is killed after a random number of moves, while it makes the next.
        moves = chance.randint(1, 6)
        with player.page.expect_console_message(
            lambda message, moves=moves: len(drawn) >= moves or re.match("drawn (won|lost)", message.text)
        ):
            player.cells.evaluate_all(PLAY_ON, [mines, fatal])
        player.kill()
        player = new_player(beside=player).visit(link)
        now = player.cells.evaluate_all("cells => cells.map(cell => cell.dataset.state[0])")
        assert all(seen in ("c", state) for seen, state in zip(drawn[-1].split()[-1], now, strict=True))
    if player.grid.get_attribute("data-state") == "playing":
        player.win()
    assert len(player.stored("results")) == 1
