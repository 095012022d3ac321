"""A long history beside an empty one, and memory over many games in one tab."""

import json
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Playwright

from minesweeper.names import seed_from
from tests.support.games import fixture, result
from tests.support.hosting import Host
from tests.support.player import Player

from .report import percentile, table, target
from .stage import move_latencies, profile, stage, wait_until_cached

STORED, PLAYED = 50_000, 1_000

# Each game is opened cell by cell until it ends.
_PLAY = """async games => {
  const board = document.querySelector("#board");
  const act = async node => {
    node.click();
    while (document.querySelector("#card[data-busy]")) await new Promise(go => setTimeout(go));
  };
  for (let game = 0; game < games; game++) {
    await act(document.querySelector("#face"));
    await act(board.querySelector("[data-state=start]"));
    while (board.dataset.state === "playing") await act(board.querySelector("[data-state=covered]"));
  }
}"""
_EXPOSE_HEAP = """() => {
  const exports = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports").get;
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {get() {
    const found = exports.call(this);
    self.pythonMemory ??= Object.values(found).find(each => each instanceof WebAssembly.Memory);
    return found;
  }});
}"""


def seconds_to_show(player: Player, tab: str, selector: str) -> float:
    began = perf_counter()
    player.open_dialog("Stats and history")
    if tab != "Stats":
        player.dialog.get_by_role("tab", name=tab).click()
    player.page.wait_for_function("selector => document.querySelector(selector)", arg=selector, polling=10)
    seconds = perf_counter() - began
    player.close_dialog()
    return seconds


def import_history(player: Player) -> float:
    backup = fixture("backup_v1.json")
    results = [result(-n, "won" if n % 3 else "lost", time=9000 + n % 5000) for n in range(STORED)]
    games = [backup["games"][0] | {"id": each["id"]} for each in results]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "backup.json"
        file.write_text(json.dumps(backup | {"results": results, "games": games, "current": None, "settings": None}))
        began = perf_counter()
        player.restore(file)
        player.dialog.get_by_text(f"Games added: {STORED}").wait_for()
    player.close_dialog()
    return perf_counter() - began


def measure(players: list[Player]) -> list[dict[str, float]]:
    """Turn by turn, so that both meet the same noise."""
    starts: list[list[float]] = [[] for _ in players]
    moves: list[list[float]] = [[] for _ in players]
    for number in range(9):
        for player, its_starts, its_moves in zip(players, starts, moves, strict=True):
            player.page.goto("about:blank")
            player.visit(f"intermediate/{seed_from(str(number))}")
            its_starts.append(player.page.evaluate("() => performance.getEntriesByName('playable')[0].startTime"))
            its_moves += move_latencies(player) if number < 2 else []
    return [
        {
            "Playable, median ms": round(median(its_starts)),
            "Move, median ms": median(its_moves),
            "Move, 99th percentile ms": percentile(its_moves, 0.99),
            "Stats open, s": seconds_to_show(player, "Stats", "dialog td"),
            "History opens, s": seconds_to_show(player, "History", "dialog li"),
        }
        for player, its_starts, its_moves in zip(players, starts, moves, strict=True)
    ]


def memory(player: Player) -> list[object]:
    session = player.page.context.new_cdp_session(player.page)
    session.send("HeapProfiler.collectGarbage")
    python = player.page.workers[-1].evaluate("() => pythonMemory.buffer.byteLength")
    nodes = session.send("Memory.getDOMCounters")["nodes"]
    return [session.send("Runtime.getHeapUsage")["usedSize"] / 1e6, python / 1e6, nodes]


def compare_histories(playwright: Playwright, host: Host) -> None:
    with profile(playwright) as empty, profile(playwright) as full:
        players = [Player(context.pages[0], host.url).visit() for context in (empty, full)]
        for player in players:
            wait_until_cached(player)
        print(f"Importing {STORED:,} games took {import_history(players[1]):.1f} s")
        none, many = measure(players)
    table(["", "No games", f"{STORED:,} games"], [[name, none[name], many[name]] for name in none])
    for name in ("Playable, median ms", "Move, median ms"):
        target(f"{name}, full over empty (a tenth is noise)", many[name] / none[name], 1.1)
    target("seconds to open stats", many["Stats open, s"], 1)


def watch_memory(playwright: Playwright, host: Host) -> None:
    with profile(playwright) as context:
        release = host.hold(".wasm")
        player = Player(context.pages[0], host.url)
        with player.page.expect_worker() as worker:
            player.visit(wait=False)
        worker.value.evaluate(_EXPOSE_HEAP)
        release.set()
        wait_until_cached(player.started())
        rows = []
        for played in range(PLAYED // 4, PLAYED + 1, PLAYED // 4):
            player.page.evaluate(_PLAY, PLAYED // 4)
            rows.append([played, *memory(player)])
    table(["Games in one tab", "JavaScript heap, MB", "Python heap, MB", "DOM nodes"], rows)


def main() -> None:
    with stage() as (playwright, site), Host(site) as host:
        watch_memory(playwright, host)
        compare_histories(playwright, host)


if __name__ == "__main__":
    main()
