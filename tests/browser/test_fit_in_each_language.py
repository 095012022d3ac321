"""Every place, in every language, on the smallest phone, upright and on its side."""

from datetime import UTC, datetime

import pytest

from minesweeper.site.sources import ROOT
from scripts.chromium import lacks_cjk_font
from scripts.screenshots.styles import saved
from tests.browser.conftest import phone_of
from tests.browser.test_reports import choose_replays
from tests.browser.test_screenshots import pick
from tests.support.fit import FAULTS, SPILLS
from tests.support.learner import Learner
from tests.support.pixel_board import ROWS, plain, with_cell
from tests.support.player import board_of
from tests.support.puzzle_solver import PuzzleSolver
from tests.support.replay_files import evf, session

pytestmark = pytest.mark.slow

LANGUAGES = ["en", *sorted(file.stem.replace("_", "-") for file in (ROOT / "web/languages").glob("*.po"))]
SIZES = [{"width": 568, "height": 320}, {"width": 320, "height": 568}]
POSITION = "analyze/9x7x14/hhhhhhhhh-hh2112hhh-hh1002hhh-hh2013hhh-hh212hhhh-hhhhhhhhh-hhhhhhhhh"
SETTLED = "() => new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))"


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_cut(new_player, language, tmp_path):
    assert not lacks_cjk_font(), "Install a font with Chinese and Japanese, such as fonts-wqy-microhei."
    player = new_player(**phone_of(320, 568), reduced_motion="reduce", locale=language, timezone_id="UTC")
    page, faults = player.page, {}

    def look_at(name, ready):
        page.locator(ready).first.wait_for(state="attached")
        for size in SIZES:
            page.set_viewport_size(size)
            page.evaluate(SETTLED)
            view = f"{name} {size['width']}"
            page.screenshot(path=tmp_path / f"{view}.png")
            faults[view] = page.evaluate(SPILLS) + ([] if player.dialog.count() else page.evaluate(FAULTS))

    def press(selector):
        player.look().page.locator(selector).first.click()

    def ask(name, opener, ready="dialog"):
        press(opener)
        look_at(name, ready)
        player.close_dialog()

    def visit(address, ready):
        player.follow(address)
        look_at(address.replace("/", " ")[:20], ready)

    def play(link):
        player.follow(link)
        player.board = board_of(link)
        return player.look()

    player.visit("beginner/K3F9Q").page.evaluate("() => document.fonts.ready")
    look_at("first", "#tagline")
    ask("kinds", "#game-title")
    ask("custom", "[data-level=custom]")
    visit("statistics", ".no-games")
    play("beginner/K3F9Q").begin()
    press(".aids .pencil-button")
    look_at("pencil", "#message .line-with-button")
    press(".aids .pencil-button")
    ask("share", "#share")
    for selector in ("#hint", ".advice .primary"):
        press(selector)
    look_at("hint", ".advice .actions > button:not(.icon-button)")
    player.look().click(player.covered(mine=False), "right").look().lose()
    look_at("loss", ".verdict .to-drills")
    press("#result .others a")
    look_at("review", ".jumps:has(.moment) .why button")
    press(".why button")
    look_at("review why", ".jumps .walk")
    press(".segments button:last-child")
    look_at("proof", ".segments :last-child[aria-pressed=true]")
    play("beginner/AAAAA").begin().look().click(player.covered(mine=True), "right")
    play("expert/K3F9Q/deep")
    look_at("undo", "#left-games button")
    play("beginner/BBBBB")
    player.reload()
    look_at("carry on", "#left-games button")
    player.look().win()
    look_at("win", "#result .badge.best")
    ask("play again", "#result .others button")
    play("beginner/CCCCC").win()
    player.set_date(datetime(2026, 12, 24, 12, tzinfo=UTC))
    play("daily/2026-12-24").win().page.locator("#result .badge.best").wait_for()
    look_at("daily", "#result .day-mark")
    visit("statistics/beginner", ".screen-body:has(.skills):has(canvas)")
    visit("statistics/daily", ".calendar")
    visit("review", ".importer")
    board = board_of("beginner/K3F9Q/5,5/classic")
    games = [evf(board, session(board, seed), player="W" * 30 * (seed % 2)) for seed in range(4)]
    choose_replays(player, *games, b"junk")
    look_at("import", ".importer:has(.primary) .failures")
    visit("statistics/imported", ".screen-body:has(.trends):has(canvas)")
    press(".history a")
    page.locator(".report summary").click()
    page.evaluate("() => scrollTo(0, 0)")
    look_at("report", ".report details[open]")
    visit("learn", ".course")
    visit("learn/1-2", ".learn .task-view .cell")
    visit("puzzle/2027-01-04", ".puzzle-view .cell")
    solver = PuzzleSolver(player.look()).slip()
    look_at("slip", ".puzzle-view .wrong")
    for selector in (".puzzle-view > .actions > button", *[".puzzle-view .tool"] * 2, ".puzzle-view .walk .primary"):
        press(selector)
    look_at("puzzle hint", ".puzzle-view .step:not([hidden]) [data-names=clue]")
    solver.solve()
    look_at("solved", ".puzzle-result")
    visit("puzzle/calendar", ".puzzle .calendar")
    visit("puzzles", ".way.mistakes")
    visit("puzzles/rush", ".summary")
    visit("drill/K3F9Q", ".puzzles .task-view .cell")
    player.look()
    Learner(player).miss()
    look_at("miss", ".task-view .walk")
    visit("analyze", ".files a")
    visit(POSITION, ".findings .key")
    pick(player, saved(plain([row[:8] for row in with_cell(ROWS, 7, 6, "%")], 0), "PNG"))
    look_at("screenshot", ".findings [data-names=doubtful]")
    ask("correction", ".screenshot > .primary")
    ask("framing", ".choices-of-view button:nth-of-type(2)")
    visit("settings", ".switches")
    visit("help", ".help figure")
    print({name: found for name, found in faults.items() if found})
    assert {name: found for name, found in faults.items() if found} == {}
