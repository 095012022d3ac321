"""How soon the analysis board shows the findings of an Expert position, when it is pasted and when a cell changes."""

from minesweeper import Position
from scripts.chromium import launch_options
from tests.support.hosting import Host
from tests.support.player import Player

from .odds import at_a_stop, positions
from .report import percentile, table, target
from .stage import stage

EACH = 250  # positions where play comes to a stop, and as many from any moment
# From the input until the frame after the one that shows the findings.
_TIMED = """act => new Promise(done => {
  const layout = document.querySelector(".analysis-layout"), began = performance.now();
  new MutationObserver((_, observer) => {
    if (layout.hasAttribute("data-busy") || !layout.querySelector(".findings .step")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
  }).observe(layout, {attributeFilter: ["data-busy"]});
  act();
})"""
_PASTE = f"""text => ({_TIMED})(() => {{
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  dispatchEvent(new ClipboardEvent("paste", {{clipboardData}}));
}})"""
_COVER = f"""cell => {{
  const drawn = document.querySelectorAll(".analysis-layout .table [role=gridcell]")[cell];
  drawn.focus();
  return ({_TIMED})(() => drawn.dispatchEvent(new KeyboardEvent("keydown", {{key: "9", bubbles: true}})));
}}"""


def _a_number(position: Position) -> int:
    return max(cell for cell, number in enumerate(position.numbers) if number is not None)


def main() -> None:
    found = positions()
    sample = at_a_stop(found)[:EACH] + found[:: len(found) // EACH][:EACH]
    times: dict[str, list[float]] = {"A position is pasted": [], "A cell is changed": []}
    with stage() as (playwright, site), Host(site) as host:
        page = playwright.chromium.launch(**launch_options()).new_page(viewport={"width": 1280, "height": 800})
        page.goto(host.url + "#analyze")
        Player(page, host.url).started().page.wait_for_selector(".findings .step")
        for position in sample:
            times["A position is pasted"].append(page.evaluate(_PASTE, str(position)))
            times["A cell is changed"].append(page.evaluate(_COVER, _a_number(position)))
    rows = [[name, *(round(percentile(each, share)) for share in (0.5, 0.99, 1))] for name, each in times.items()]
    table([f"ms, over {len(sample)} positions", "Median", "99th percentile", "Most"], rows)
    for name, each in times.items():
        target(f"{name}, ms at the 99th percentile", percentile(each, 0.99), 100)


if __name__ == "__main__":
    main()
