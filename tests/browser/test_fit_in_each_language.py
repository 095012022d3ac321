"""The main screens at 320 px in each language. Run it with fonts for every script installed."""

from datetime import UTC, datetime

import pytest
from babel.messages.pofile import read_po

from minesweeper.site.sources import ROOT
from tests.browser.conftest import phone_of
from tests.support.fit import FAULTS, SPILLS
from tests.support.player import board_of

pytestmark = pytest.mark.on_demand


@pytest.mark.parametrize("file", sorted((ROOT / "web/languages").glob("*.po")), ids=lambda file: file.stem)
def test_nothing_is_cut(new_player, file, tmp_path):
    with file.open("rb") as source:
        catalogue = read_po(source)
    locale = file.stem.replace("_", "-")
    player = new_player(**phone_of(320, 568), reduced_motion="reduce", locale=locale, timezone_id="UTC")
    page, faults = player.page, {}

    def button(english):
        return page.get_by_role("button", name=catalogue[english].string or english).last

    def look_at(name):
        page.screenshot(path=tmp_path / f"{name}.png")
        faults[name] = page.evaluate(SPILLS) + ([] if player.dialog.count() else page.evaluate(FAULTS))

    def open_screen(english):
        button(english).click()
        player.dialog.wait_for()

    player.visit("beginner/K3F9Q").page.evaluate("() => document.fonts.ready")
    look_at("first")
    player.begin().look()
    for english in ("Hint", "Why?"):
        button(english).click()
        player.settle()
    look_at("hint")
    player.look().lose()
    button("Why?").wait_for()
    look_at("loss")
    player.set_date(datetime(2026, 12, 24, 12, tzinfo=UTC))
    player.follow("daily/2026-12-24")
    player.board = board_of("daily/2026-12-24")
    player.win().page.locator("#result .badge.best").wait_for()
    page.locator("#result .day-mark").first.wait_for()
    look_at("daily")
    open_screen("Settings")
    look_at("settings")
    player.close_dialog()
    open_screen("Stats and history")
    player.dialog.get_by_role("tab").last.click()
    page.locator(".calendar").wait_for()
    look_at("calendar")
    player.close_dialog()
    open_screen("Learn and practise")
    button("The 1-2 pattern").click()
    page.locator(".task-view .cell").first.wait_for()
    look_at("lesson")
    assert {name: found for name, found in faults.items() if found} == {}
