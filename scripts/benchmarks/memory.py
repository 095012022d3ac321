"""Measures the memory of the page and of its engine."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Playwright

from tests.support.hosting import Host
from tests.support.player import Player

from .stage import profile, wait_until_cached

MEMORY_COLUMNS = ("JavaScript heap, MB", "Python heap, MB", "DOM nodes")

_EXPOSE_HEAP = """() => {
  const exports = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports").get;
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {get() {
    const found = exports.call(this);
    self.pythonMemory ??= Object.values(found).find(each => each instanceof WebAssembly.Memory);
    return found;
  }});
}"""


@contextmanager
def watched_player(playwright: Playwright, host: Host) -> Iterator[Player]:
    """A first visit whose `memory` can be read."""
    with profile(playwright) as context:
        release = host.hold(".wasm")
        player = Player(context.pages[0], host.url)
        with player.page.expect_worker() as worker:
            player.visit(wait=False)
        worker.value.evaluate(_EXPOSE_HEAP)
        release.set()
        wait_until_cached(player.started())
        yield player


def memory(player: Player) -> list[float]:
    session = player.page.context.new_cdp_session(player.page)
    session.send("HeapProfiler.collectGarbage")
    python = player.page.workers[0].evaluate("() => pythonMemory.buffer.byteLength")
    nodes = session.send("Memory.getDOMCounters")["nodes"]
    return [session.send("Runtime.getHeapUsage")["usedSize"] / 1e6, python / 1e6, nodes]
