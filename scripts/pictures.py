"""Makes the README's screenshots and the app's PNG icons: `.venv/bin/python -m scripts.pictures`."""

from typing import Any

from playwright.sync_api import Browser, sync_playwright

from minesweeper.site.builder import build_site
from minesweeper.site.sources import ROOT
from scripts.chromium import launch_options
from tests.support.hosting import Host
from tests.support.player import Player, proved


def icons(browser: Browser) -> None:
    # Square corners, as the system cuts its own shape.
    drawing = (ROOT / "web/icons/icon.svg").read_text().replace('rx="12"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{drawing}")
        page.screenshot(path=ROOT / f"web/icons/icon-{size}.png")


def screenshot(browser: Browser, url: str, name: str, link: str, rounds: int, **options: Any) -> None:
    """A game some way in, with a hint on show."""
    player = Player(browser.new_page(service_workers="block", **options), url).visit(link).begin()
    for _ in range(rounds):
        safe, mines = proved(player.picture(), player.board.width, len(player.board.mines))
        for button, cells in (("right", mines), ("left", safe)):
            for cell in cells:
                if player.picture()[cell] == "#":
                    player.click(cell, button)
    player.press("Hint").settle().press("Why?").settle()
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=ROOT / f"docs/{name}.png", animations="disabled")


def main() -> None:
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        icons(browser)
        build_site(ROOT / "dist")
        with Host(ROOT / "dist") as host:
            screenshot(browser, host.url, "desktop", "expert/K3F9Q", 4, viewport={"width": 1366, "height": 720})
            phone = {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True}
            screenshot(browser, host.url, "phone", "beginner/JCAW0", 1, color_scheme="dark", **phone)


if __name__ == "__main__":
    main()
