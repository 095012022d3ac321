"""Makes the README's pictures, the PNG icons and the link preview: `.venv/bin/python -m scripts.pictures`."""

import base64
import io
from collections.abc import Iterator
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from minesweeper.site.builder import build_site
from minesweeper.site.sources import ROOT
from scripts.chromium import launch_options
from tests.support.hosting import Host
from tests.support.player import Player, proved

FRAME = 40  # ms
# The page's clocks stand still, but for `step`. So each frame is exact, however long its screenshot takes.
STEPPED = """{
  let now = performance.now(), waiting = new Map(), ids = 0;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (draw) => { waiting.set(++ids, draw); return ids };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.step = (ms) => {
    now += ms;
    const due = waiting;
    waiting = new Map();
    for (const draw of due.values()) draw(now);
    for (const each of document.getAnimations()) {
      each.currentTime = each.playState === "paused" ? each.currentTime + ms : 0;
      each.pause();
    }
  };
}"""
PREVIEW = """<body style="margin: 0; height: 630px; display: flex; align-items: center; gap: 56px; padding: 0 64px;
  background: var(--accent); color: var(--on-accent); flex-direction: row">
  <img src="data:image/png;base64,{board}" width="480" style="border: 12px solid var(--open); border-radius: 28px;
    box-sizing: content-box; background: var(--open)">
  <div><p style="font-size: 80px; font-weight: 800; letter-spacing: -0.03em">Minesweeper</p>
  <p style="font-size: 42px; line-height: 1.2">Play a friend’s board,<br>or race their time.</p></div></body>"""


def icons(browser: Browser) -> None:
    # Square corners, as the system cuts its own shape.
    drawing = (ROOT / "web/icons/icon.svg").read_text().replace('rx="12"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{drawing}")
        page.screenshot(path=ROOT / f"web/icons/icon-{size}.png")


def visitor(browser: Browser, url: str, width: int, height: int, **options: Any) -> Player:
    page = browser.new_page(service_workers="block", viewport={"width": width, "height": height}, **options)
    page.add_init_script("""localStorage["minesweeper.settings"] ??= '{"lesson_offered": true}'""")
    return Player(page, url)


def logical_moves(player: Player, rounds: int) -> Iterator[tuple[int, str]]:
    """The start, then in each round all that the numbers prove: as cells, each with its mouse button."""
    yield player.board.start, "left"
    for _ in range(rounds):
        safe, mines = proved(player.picture(), player.board.width, len(player.board.mines))
        for cell in sorted([*safe, *mines], key=lambda cell: cell % player.board.width, reverse=True):
            if player.picture()[cell] == "#":
                yield cell, "right" if cell in mines else "left"


def played(player: Player, link: str, rounds: int) -> Player:
    for move in logical_moves(player.visit(link), rounds):
        player.click(*move)
    player.page.mouse.move(0, 0)
    return player


def screenshot(player: Player, name: str) -> None:
    player.look().press("Hint").settle().press("Why?").settle()
    onward = player.page.get_by_role("button", name="Go on")
    while onward.is_visible() and onward.is_enabled():
        onward.click()
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=ROOT / f"docs/{name}.png", animations="disabled")


def places(player: Player) -> None:
    """The review of a loss, and the course."""
    player.look().lose().press("Review").arrived("review").locator(".why button").wait_for()
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=ROOT / "docs/review.png")
    player.go("learn")
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=ROOT / "docs/learn.png")


def preview(player: Player) -> None:
    board = base64.b64encode(player.look().grid.screenshot()).decode()
    player.page.evaluate("markup => { document.body.outerHTML = markup }", PREVIEW.format(board=board))
    player.page.set_viewport_size({"width": 1200, "height": 630})
    shot = Image.open(io.BytesIO(player.page.screenshot()))
    shot.convert("RGB").quantize().save(ROOT / "web/preview.png", optimize=True)


def animation(player: Player) -> None:
    """A Beginner game from its first click to its result."""
    frames: list[Image.Image] = []

    def film(ms: int) -> None:
        for _ in range(ms // FRAME):
            player.page.evaluate("ms => step(ms)", FRAME)
            frames.append(Image.open(io.BytesIO(player.page.screenshot())).convert("RGB"))

    player.visit("beginner/K3F9Q").page.evaluate(STEPPED)
    player.page.mouse.move(*player.point(player.board.start))
    film(600)
    for number, move in enumerate(logical_moves(player, 9)):
        player.click(*move)
        film(200 if number else 720)
    player.page.locator(".best").wait_for(state="attached")
    film(3200)
    frames[0].save(
        ROOT / "docs/play.webp", save_all=True, append_images=frames[1:], duration=FRAME, minimize_size=True, loop=0
    )


def main() -> None:
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        icons(browser)
        build_site(ROOT / "dist")
        with Host(ROOT / "dist") as host:
            screenshot(played(visitor(browser, host.url, 1366, 768), "expert/K3F9Q", 4), "desktop")
            phone = visitor(browser, host.url, 375, 760, has_touch=True, is_mobile=True, color_scheme="dark")
            screenshot(played(phone, "beginner/JCAW0", 1), "phone")
            places(played(visitor(browser, host.url, 1200, 768), "intermediate/K3F9Q", 3))
            preview(played(visitor(browser, host.url, 1200, 900, bypass_csp=True), "beginner/JCAW0", 1))
            animation(visitor(browser, host.url, 900, 660))


if __name__ == "__main__":
    main()
