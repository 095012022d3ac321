"""Frames a second while Huge is panned and pinched, beside the browser's own scrolling and zooming of it."""

import json
from collections.abc import Callable
from itertools import pairwise

from playwright.sync_api import CDPSession

from tests.support.hands import Finger
from tests.support.hosting import Host
from tests.support.player import Player

from .report import percentile, table, target
from .stage import profile, stage, wait_until_cached
from .throttle import slowed

ROUNDS = 4
FRAME = 1000 / 60
PHONE = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
MIDDLE = (195, 290)

# Opens the safe cells and flags the mines of the upper two thirds.
_PLAY = """async (cells, mines) => { for (const [index, cell] of cells.slice(0, 600).entries()) {
  if (cell.dataset.state !== "covered") continue;
  cell.focus();
  cell.dispatchEvent(new KeyboardEvent("keydown", {key: mines.includes(index) ? "f" : " ", bubbles: true}));
  while (document.querySelector("#card[data-busy]")) await new Promise(go => setTimeout(go));
}}"""
# Notes each frame from a gesture's first move until two frames after its end, when the cells are drawn anew.
_WATCH = """() => {
  let left = 0;
  window.gestures = [];
  const note = time => { gestures.at(-1).push(time); if (--left > 0) requestAnimationFrame(note) };
  addEventListener("touchmove", () => {
    if (left > 0) return;
    left = Infinity;
    gestures.push([]);
    requestAnimationFrame(note);
  }, {passive: true});
  addEventListener("touchend", () => { left = Math.min(left, 3) }, {passive: true});
}"""
_LEAVE_TO_BROWSER = """isNative => {
  const scroller = document.querySelector(".scroller");
  scroller.style.touchAction = isNative ? "auto" : "";
  scroller.onpointerdown = isNative ? event => event.stopPropagation() : null;
}"""
_RECENTRE = "() => document.querySelector('.scroller').scrollTo(250, 250)"
_SHOWN = """() => { const {scrollLeft, scrollWidth} = document.querySelector(".scroller");
  return [scrollLeft, scrollWidth, visualViewport.scale] }"""


class Unwaiting:
    """A DevTools session that waits for no answer, so that a finger keeps its pace however slow the page."""

    def __init__(self, session: CDPSession) -> None:
        self._session = session
        target_id = session.send("Target.getTargetInfo")["targetInfo"]["targetId"]
        self._id = session.send("Target.attachToTarget", {"targetId": target_id, "flatten": False})["sessionId"]

    def send(self, method: str, params: dict[str, object]) -> None:
        message = json.dumps({"id": 1, "method": method, "params": params})
        self._session.send("Target.sendMessageToTarget", {"sessionId": self._id, "message": message})


def pan(finger: Finger, way: int) -> None:
    finger.afresh().down(MIDDLE).slide((170 * way, 170 * way), 1000).up()


def pinch(finger: Finger, way: int) -> None:
    finger.pinch(MIDDLE, *(140, 260)[::way], ms=1000)


def frame_times(finger: Finger, gesture: Callable[[Finger, int], None]) -> list[float]:
    """In ms, for a gesture and its reverse."""
    player, page = finger.player, finger.player.page
    for way in (1, -1):
        before = page.evaluate(_SHOWN)
        gesture(finger, way)
        if player.look().page.evaluate(_SHOWN) == before:
            raise RuntimeError(f"The {gesture.__name__} moved nothing.")
    gestures = page.evaluate("() => gestures.splice(0)")
    return [after - before for frames in gestures for before, after in pairwise(frames)]


def main() -> None:
    times: dict[tuple[str, int, str], list[float]] = {}
    with stage() as (playwright, site), Host(site) as host, profile(playwright, **PHONE) as context:
        player = Player(context.pages[0], host.url).visit("huge/K3F9Q")
        wait_until_cached(player.begin())
        player.cells.evaluate_all(_PLAY, sorted(player.board.mines))
        player.page.evaluate(_WATCH)
        finger = Finger(player)
        finger.session = Unwaiting(finger.session)
        for factor in (1, 4):
            for _ in range(ROUNDS):
                for whose in ("Ours", "The browser's own"):
                    player.page.evaluate(_LEAVE_TO_BROWSER, whose != "Ours")
                    for gesture in (pan, pinch):
                        player.page.evaluate(_RECENTRE)
                        with slowed(factor):
                            times.setdefault((gesture.__name__, factor, whose), []).extend(frame_times(finger, gesture))
    rates = {key: 1000 * len(each) / sum(each) for key, each in times.items()}
    table(
        ["Gesture", "CPU slower by", "Whose", "Frames", "A second", "95th percentile, ms", "Longest, ms"],
        [[*key, len(each), rates[key], percentile(each, 0.95), max(each)] for key, each in sorted(times.items())],
    )
    for name in ("pan", "pinch"):
        target(f"{name}, 95th percentile of a frame", percentile(times[name, 1, "Ours"], 0.95), round(FRAME + 0.5, 1))


if __name__ == "__main__":
    main()
