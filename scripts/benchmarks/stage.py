"""What the benchmarks of the page share: a built site, a browser and a timer for moves."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from minesweeper import Action, Game, Move
from minesweeper.site.builder import build_site
from minesweeper.site.sources import ROOT
from scripts.chromium import launch_options
from tests.support.hosting import Host
from tests.support.player import Player

_WINDOW = {"width": 1680, "height": 1000}  # It shows 50×30 whole, as the mouse here does not scroll.
_PRESS = 0.05  # seconds down, then as many up: about as fast as the best players click

FIRST_RELEASE = "c6fe538"

# This times from a button's release until its effect is presented. A dot that is added to that frame tells when.
# A press at the window's edge is kept from the page, and has an empty handler.
_TIME_MOVES = """() => {
  const isTiming = "latencies" in window;
  window.latencies = {moves: [], empty: []};
  if (isTiming) return;
  let input = null;
  const mark = (kind, time) => {
    const dot = Object.assign(document.createElement("p"), {textContent: ".", elementTiming: `${kind} ${time}`});
    dot.style.cssText = "position: fixed; inset: 0 auto auto 0; margin: 0; contain: content";
    document.body.append(dot);
  };
  new PerformanceObserver(list => list.getEntries().forEach(({identifier, renderTime, element}) => {
    const [kind, time] = identifier.split(" ");
    latencies[kind].push(renderTime - time);
    element.remove();
  })).observe({type: "element"});
  const isEmpty = event => event.clientX === 5;
  for (const type of ["pointerdown", "mousedown", "mouseup", "click"])
    addEventListener(type, event => isEmpty(event) && event.stopImmediatePropagation(), true);
  addEventListener("pointerup", event => {
    if (!isEmpty(event)) return void (input = event.timeStamp);
    event.stopImmediatePropagation();
    mark("empty", event.timeStamp);
  }, true);
  new MutationObserver(() => {
    if (input !== null) mark("moves", input);
    input = null;
  }).observe(document.querySelector("#board"), {subtree: true, attributeFilter: ["data-state"]});
}"""
# This times from a click on a place's link until the end of the frame that first has something of that place in it.
_TIME_OPENING = """async ([place, selector]) => {
  const began = performance.now();
  document.querySelector(`header a[href="#${place}"]`).click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector) && performance.now() < began + 60_000);
  if (!document.querySelector(selector)) throw new Error(`${place} did not show`);
  await new Promise(go => setTimeout(go));
  return performance.now() - began;
}"""


@contextmanager
def stage() -> Iterator[tuple[Playwright, Path]]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        yield playwright, Path(folder)


@contextmanager
def first_release() -> Iterator[Host]:
    """Build the first release from the repository's history, and serve it on a host of its own."""
    with tempfile.TemporaryDirectory() as folder:
        source = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=source, cwd=folder, check=True)
        subprocess.run([sys.executable, "-m", "minesweeper", "build", "--out", "site"], cwd=folder, check=True)
        with Host(Path(folder) / "site", compress=True) as host:
            host.types[".mjs"] = "text/javascript"
            yield host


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
    has_snapshot = "snapshot" in player.page.locator("#release").text_content()
    player.page.wait_for_selector("html[data-snapshot]" if has_snapshot else "html[data-offline=ready]")


def time_to_open(player: Player, place: str, selector: str) -> float:
    """In ms."""
    time: float = player.page.evaluate(_TIME_OPENING, [place, selector])
    return time


def move_latencies(player: Player, most: int | None = None) -> tuple[list[float], list[float]]:
    """Win the open game by mouse, flagging every mine, or make its first moves.

    Gives the ms of each move, and of as many empty clicks.
    """
    page, board = player.page, player.board
    page.evaluate(_TIME_MOVES)
    box = player.grid.bounding_box()
    side = box["width"] / board.width
    # The game is followed here, as asking the page would load the thread that is being timed.
    game = Game(board)
    for cell in (board.start, *range(len(board.numbers))):
        if not game.over and cell not in game.opened and len(game.moves) != most:
            game.play(Move(Action.FLAG if cell in board.mines else Action.OPEN, cell))
            row, column = divmod(cell, board.width)
            point = box["x"] + side * (column + 0.5), box["y"] + side * (row + 0.5)
            page.mouse.click(*point, button="right" if cell in board.mines else "left", delay=_PRESS * 1000)
            time.sleep(_PRESS)
            page.mouse.click(5, point[1], delay=_PRESS * 1000)
            time.sleep(_PRESS)
    player.expect_state(game.state.value)
    page.wait_for_function("count => latencies.empty.length === count", arg=len(game.moves))
    return page.evaluate("() => latencies.moves"), page.evaluate("() => latencies.empty")
