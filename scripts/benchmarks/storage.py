"""Compares a long history with a short one, and watches memory over many games in one tab."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from playwright.sync_api import Playwright

from minesweeper.generator.seeds import seed_from
from tests.support.games import fixture, result
from tests.support.hosting import Host
from tests.support.player import Player

from .memory import MEMORY_COLUMNS, memory, watched_player
from .report import table, target
from .stage import move_latencies, profile, stage, time_to_open, wait_until_cached

FEW, STORED, PLAYED = 50, 50_000, 1_000
VISITS = 9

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
_SAYS = "text => document.querySelector('.page').textContent.includes(text)"


def history(count: int) -> dict[str, Any]:
    backup = fixture("backup_v1.json")
    results = [result(-n, "won" if n % 3 else "lost", time=9000 + n % 5000) for n in range(count)]
    games = [backup["games"][0] | {"id": each["id"]} for each in results]
    return dict(backup, results=results, games=games, current=None, settings=None)


def import_history(player: Player, count: int) -> tuple[float, float]:
    """The seconds until the page says that the games are in, and until their stats show."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "backup.json"
        file.write_text(json.dumps(history(count)))
        player.go("settings")
        began = perf_counter()
        player.restore(file)
        player.page.wait_for_function(_SAYS, arg=f"Games added: {count}", polling=50)
    seconds = perf_counter() - began
    return seconds, seconds + time_to_open(player, "statistics", ".totals") / 1000


def measure(player: Player) -> dict[str, float]:
    times: dict[str, list[float]] = defaultdict(list)
    for number in range(VISITS):
        player.page.goto("about:blank")
        player.visit(f"beginner/{seed_from(str(number))}")
        playable = player.page.evaluate("() => performance.getEntriesByName('playable')[0].startTime")
        times["Playable, s"].append(playable / 1000)
        wait_until_cached(player)
        times["A move, ms"] += move_latencies(player)[0] if number < 2 else []
        opened = time_to_open(player, "statistics", ".history li")
        times["Stats opens, s"].append(opened / 1000)
        times["With its charts, s"].append((opened + time_to_open(player, "statistics", ".progress canvas")) / 1000)
    return {row: median(each) for row, each in times.items()}


@contextmanager
def newcomer(playwright: Playwright, host: Host) -> Iterator[Player]:
    with profile(playwright) as context:
        player = Player(context.pages[0], host.url)
        wait_until_cached(player.visit())
        yield player


def compare_histories(playwright: Playwright, host: Host) -> None:
    found = {}
    for count in (FEW, STORED):
        with newcomer(playwright, host) as player:
            stored, shown = import_history(player, count)
            found[count] = {"Import, s": stored, "Import and first Stats, s": shown} | measure(player)
    head = ["Median", f"{FEW} games", f"{STORED:,} games"]
    table(head, [[row, *(each[row] for each in found.values())] for row in found[FEW]])
    for row, most in (("Playable, s", 1.1), ("Stats opens, s", 2)):
        target(f"{row}: many over few", found[STORED][row] / found[FEW][row], most)


def watch_memory(playwright: Playwright, host: Host) -> None:
    with watched_player(playwright, host) as player:
        rows = []
        for played in range(PLAYED // 4, PLAYED + 1, PLAYED // 4):
            player.page.evaluate(_PLAY, PLAYED // 4)
            rows.append([played, *memory(player)])
    table(["Games in one tab", *MEMORY_COLUMNS], rows)


def main() -> None:
    with stage() as (playwright, site), Host(site) as host:
        compare_histories(playwright, host)
        watch_memory(playwright, host)


if __name__ == "__main__":
    main()
