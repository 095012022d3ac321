"""What the benchmarks of the page share: a built site, a browser and a timer for moves."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from minesweeper import Action, Game, Move
from minesweeper.site.builder import build_site
from scripts.chromium import launch_options
from tests.support.player import Player

_WINDOW = {"width": 1680, "height": 1000}  # It shows 50×30 whole, as the mouse here does not scroll.
_PRESS = 0.05  # seconds down, then as many up: about as fast as the best players click

# From a release to the changed cells, stored and with their styles and layout worked out.
_TIME_MOVES = """() => {
  let input = null;
  window.latencies = [];
  addEventListener("pointerup", event => { input = event.timeStamp }, true);
  new MutationObserver(() => {
    if (input === null) return;
    document.querySelector("#board").getBoundingClientRect();
    latencies.push(performance.now() - input);
    input = null;
  }).observe(document.querySelector("#board"), {subtree: true, attributeFilter: ["data-state"]});
}"""


@contextmanager
def stage() -> Iterator[tuple[Playwright, Path]]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        yield playwright, Path(folder)


@contextmanager
def profile(playwright: Playwright, **options: Any) -> Iterator[BrowserContext]:
    """A new profile on disk, so that storage and caches are the real ones."""
    options = launch_options() | {"viewport": _WINDOW} | options
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(folder, **options) as context,
    ):
        context.set_default_timeout(180_000)
        yield context


def wait_until_cached(player: Player) -> None:
    player.page.wait_for_selector("html[data-snapshot]")


def move_latencies(player: Player) -> list[float]:
    """Win the open game with the mouse, flagging every mine, and give each move's time in ms."""
    page, board = player.page, player.board
    page.evaluate(_TIME_MOVES)
    box = player.grid.bounding_box()
    side = box["width"] / board.width
    # The game is followed here, as asking the page would load the thread that is being timed.
    game = Game(board)
    for cell in (board.start, *range(len(board.numbers))):
        if not game.over and cell not in game.opened:
            game.play(Move(Action.FLAG if cell in board.mines else Action.OPEN, cell))
            row, column = divmod(cell, board.width)
            point = box["x"] + side * (column + 0.5), box["y"] + side * (row + 0.5)
            page.mouse.click(*point, button="right" if cell in board.mines else "left", delay=_PRESS * 1000)
            time.sleep(_PRESS)
    player.expect_state("won")
    return list(page.evaluate("() => latencies"))
