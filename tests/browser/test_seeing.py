import json

import pytest
from playwright.sync_api import expect

from minesweeper.records.settings import SETTINGS
from minesweeper.site.sources import ROOT
from tests.browser.conftest import PHONE, phone_of
from tests.support.backups import BACKUP
from tests.support.games import fixture, result
from tests.support.learner import Learner

THEMES = [theme for theme in SETTINGS["theme"].choices if theme != "system"]
LOOKS = [("dark", PHONE), *(pytest.param(theme, {}, marks=pytest.mark.slow) for theme in ("light", "classic"))]
# It has every shade of odds, and a mine that one number proves.
ODDS = "analyze/6x4x5/11hhhh-hhhhhh-1h3hh1-01hh2h"

RATIO = """(one, other) => {
  const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(value => value / 255)
    .map(value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
    .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
  return Math.max(light(one) / light(other), light(other) / light(one));
}"""
# Draws one cell of each kind, and gives the contrast of what must stand out from what.
CONTRASTS = """ratio => {
  const grid = document.querySelector("#board");
  const make = (state, count) => {
    const cell = grid.firstChild.appendChild(Object.assign(document.createElement("div"), {className: "cell"}));
    Object.assign(cell.dataset, count ? {state, count} : {state});
    return part => getComputedStyle(cell, part);
  };
  const found = {}, open = make("open")().backgroundColor, covered = make("covered")();
  for (let count = 1; count <= 8; count++) found[count] = ratio(make("open", count)().color, open);
  found.covered = Math.max(ratio(covered.backgroundColor, open), ratio(covered.borderBottomColor, open));
  const flag = make("flag")(), cloth = flag.backgroundImage.match(/fill=.%23(..)(..)(..)/).slice(1);
  found.flag = ratio(cloth.map(pair => parseInt(pair, 16)).join(), flag.backgroundColor);
  for (const state of ["start", "mine", "exploded", "wrong-flag"]) {
    const style = make(state);
    found[state] = ratio(style("::before").backgroundColor, style().backgroundColor);
  }
  const known = make("covered");
  grid.firstChild.lastChild.dataset.mark = "known";
  found.known = ratio(known("::before").backgroundColor, known().backgroundColor);
  return found;
}"""
# For each cell with odds: its shade, its colour, and the contrast of its figure and of its percent sign.
ODDS_CONTRASTS = """(cells, ratio) => cells.map(cell => {
  const { backgroundColor } = getComputedStyle(cell);
  const inks = ["::after", "::before"].map(part => ratio(getComputedStyle(cell, part).color, backgroundColor));
  return [cell.dataset.risk, backgroundColor, Math.min(...inks)] })"""
MARK_CONTRAST = """(cell, ratio) =>
  ratio(getComputedStyle(cell, "::before").backgroundColor, getComputedStyle(cell).backgroundColor)"""


def themed(new_player, theme, **options):
    return new_player(script=f"""localStorage["minesweeper.settings"] ??= '{{"theme": "{theme}"}}'""", **options)


def assert_accessible(player):
    if not player.page.evaluate("() => 'axe' in window"):
        player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = player.page.evaluate("async () => (await axe.run({preload: false})).violations")
    assert [(each["id"], each["nodes"][0]["html"][:150]) for each in found] == []


@pytest.mark.parametrize("theme", THEMES)
def test_contrast(new_player, theme):
    page = themed(new_player, theme).visit().page
    found = page.evaluate(CONTRASTS, page.evaluate_handle(f"() => {RATIO}"))
    assert {name: ratio for name, ratio in found.items() if ratio < (4.5 if name.isdigit() else 3)} == {}
    assert len(found) == 15


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_odds_can_be_read_and_obvious_mines_recede_but_can_be_seen(new_player, theme):
    player = themed(new_player, theme, reduced_motion="reduce").visit()
    player.follow(ODDS)
    odds, ratio = player.place.locator("[data-risk]"), player.page.evaluate_handle(f"() => {RATIO}")
    odds.first.wait_for()
    shades, colours, contrasts = zip(*odds.evaluate_all(ODDS_CONTRASTS, ratio), strict=True)
    assert len(set(shades)) == len(set(colours)) == 5
    assert 3 <= player.place.locator("[data-mark=known]").first.evaluate(MARK_CONTRAST, ratio) < min(contrasts)
    assert min(contrasts) >= 4.5


@pytest.mark.parametrize(("theme", "options"), LOOKS)
def test_axe_finds_nothing_in_any_state_of_play(new_player, host, theme, options):
    player = themed(new_player, theme, reduced_motion="reduce", **options)
    release = host.hold("engine.zlib")
    expect(player.visit("beginner/K3F9Q", wait=False).cells).to_have_count(81)
    assert_accessible(player)
    release.set()
    player.started().put("results", fixture("backup_v1.json")["results"])
    for step in (
        player.settle,
        player.begin,
        lambda: player.press("Pause"),
        lambda: player.press("Resume").press("Hint").settle().press("Why?").settle(),
        lambda: player.look().lose().page.get_by_role("button", name="Why?").wait_for(),
        lambda: player.press("Why?"),
        lambda: player.press("Undo and carry on").settle().win(),
    ):
        step()
        assert_accessible(player)
    for opener, ready in (("#share", ".preview"), ("#game-title", ".kinds"), ("text=Play again", ".actions")):
        player.look().page.locator(opener).click()
        player.dialog.locator(ready).wait_for()
        assert_accessible(player)
        player.close_dialog()
    player.open_dialog("Custom")
    assert_accessible(player)
    player.close_dialog()
    player.open_dialog("Play again")
    player.press("Race the ghost").expect_state("ready")
    player.look().begin().click(player.covered(mine=False))
    player.press("Expert").page.get_by_role("button", name="Undo").wait_for()
    assert_accessible(player)
    player.visit("daily/2026-12-01").look().win().page.locator("#result .today").wait_for()
    player.page.get_by_role("button", name="ZiNi").click()
    assert_accessible(player)


@pytest.mark.parametrize(("theme", "options"), LOOKS)
def test_axe_finds_nothing_in_any_other_place(new_player, theme, options):
    player = themed(new_player, theme, reduced_motion="reduce", **options).visit("beginner/K3F9Q/deep")
    learner, place = Learner(player), player.place

    def check(ready):
        player.page.locator(ready).first.wait_for()
        expect(player.page.locator("[data-busy]")).to_have_count(0)
        assert_accessible(player)

    player.go("statistics")
    check(".no-games")
    more = [result(-n, time=20_000 + n) for n in range(1, 22)]
    training = fixture("training_v1.json")
    player.merge(
        json.dumps(BACKUP | {"results": BACKUP["results"] + more, "training": training, "current": None}).encode()
    )
    player.look().lose().press("Review")
    check(".review-layout [data-mark=hit]")
    player.press("Why?")
    check(".review-layout .walk")
    player.press("Proof").press("Next hard step")
    check(".review-layout [data-mark~=clue]")
    for address, ready in (
        ("statistics/beginner", ".columns:has(canvas):has(.patterns):has(.pager)"),
        ("statistics/daily", ".calendar"),
        ("settings", ".switches"),
        ("help", "[data-picture]"),
        ("learn", ".course .done"),
        ("learn/1-2", ".task-view .dots"),
        ("puzzles", ".way.mistakes"),
        ("puzzles/rush", ".summary"),
        ("analyze", ".findings .step"),
        (ODDS, ".analysis-layout [data-risk]"),
    ):
        player.follow(address)
        check(ready)
    place.locator("[data-mark=known]").first.click()
    check(".analysis-layout .steps")
    player.press("Show all").press("Share")
    check("dialog pre")
    player.follow("drill/K3F9Q")
    learner.miss()
    check(".status.wrong")
    learner.solve()
    check(".status.right")


@pytest.mark.slow
def test_the_system_chooses_light_or_dark_and_can_force_colours(begun):
    def look(selector, name):
        return begun.page.locator(selector).first.evaluate("(node, name) => getComputedStyle(node)[name]", name)

    light = look("body", "backgroundColor")
    begun.page.emulate_media(color_scheme="dark")
    assert look("body", "backgroundColor") != light
    begun.page.emulate_media(forced_colors="active")
    assert look("[data-count='1']", "color") == look("body", "color")
    assert look("[data-state=covered]", "boxShadow") != look("[data-count='1']", "boxShadow") == "none"


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_motion_follows_the_players_wish(new_player, motion):
    count = """window.moved = 0; addEventListener("animationstart", () => moved++);
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...args) { moved++; return animate.apply(this, args) }"""
    player = new_player(script=count, reduced_motion=motion).visit("beginner/K3F9Q").win()
    assert player.page.evaluate("() => moved + document.getAnimations().length > 0") == (motion != "reduce")


@pytest.mark.parametrize("height", [768, pytest.param(625, marks=pytest.mark.slow)])
def test_expert_fits_a_laptop_and_nothing_shifts(new_player, height):
    player = new_player(viewport={"width": 1366, "height": height}, reduced_motion="reduce").visit("expert/K3F9Q")
    page = player.page

    def boxes():
        return [page.locator(name).bounding_box() for name in ("#board", "#face", "#tools", "#levels")]

    before = boxes()
    for part in (player.cells.first, player.cells.last, page.locator("#tools"), page.locator("#share")):
        expect(part).to_be_in_viewport(ratio=1)
    for step in (player.begin, lambda: player.press("Hint").settle().press("Why?").settle(), player.lose):
        step()
        assert boxes() == before
    assert page.locator("#result").bounding_box()["x"] > before[0]["x"] + before[0]["width"]
    assert page.evaluate("() => document.documentElement.scrollHeight") == height


@pytest.mark.slow
@pytest.mark.parametrize("touch", [False, True])
def test_expert_on_a_320_px_screen(new_player, touch):
    player = new_player(viewport={"width": 320, "height": 568}, has_touch=touch, is_mobile=touch).visit("expert/K3F9Q")
    before = player.cells.first.bounding_box()
    assert before["width"] == 24
    assert player.begin().cells.first.bounding_box() == before
    for corner in (0, 29, 450, 479):
        player.point(corner)
        expect(player.cells.nth(corner)).to_be_in_viewport(ratio=0.97)
    assert player.page.evaluate("() => document.documentElement.scrollWidth") == 320


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (760, 900)])
def test_no_system_font_widens_the_page(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height}).visit("beginner/K3F9Q").win()
    player.show_menus("#places a")
    for font in ("system-ui", "serif", "monospace", "DejaVu Sans", "Verdana"):
        player.page.evaluate("font => { document.body.style.fontFamily = font }", font)
        assert player.page.evaluate("() => document.documentElement.scrollWidth") == width, font
        # A phone has no room for the sound's button.
        for control in player.page.locator("header a" + ", #sound" * (width >= 760)).all():
            expect(control).to_be_in_viewport(ratio=0.98)


@pytest.mark.slow
def test_the_start_is_scrolled_into_view(phone):
    phone.visit("beginner/K3F9Q").lose().follow("huge/K3F9Q/28,17")
    expect(phone.cells).to_have_count(900)
    expect(phone.grid.locator("[data-state=start]")).to_be_in_viewport(ratio=0.97)


def test_a_result_leaves_a_phones_board_in_view(phone):
    before = phone.visit("beginner/K3F9Q").grid.bounding_box()
    phone.win()
    assert phone.grid.bounding_box() == before
    for part in (phone.cells.last, phone.page.locator("#result .figures")):
        expect(part).to_be_in_viewport(ratio=0.97)


@pytest.mark.slow
@pytest.mark.parametrize("link", ["expert/K3F9Q", "daily/2026-12-24"])
def test_a_phone_shows_the_mine_that_was_hit_and_what_to_do_next(new_player, link):
    phone = new_player(**phone_of(390, 760)).visit(link).begin()
    again = phone.click(max(phone.board.mines)).page.get_by_role("button", name="Play again")
    expect(phone.page.get_by_role("button", name="Why?")).to_be_attached()
    phone.page.locator("#notices").evaluate("box => box.append('Later news. '.repeat(20))")
    expect(phone.grid.locator("[data-state=exploded]")).to_be_in_viewport(ratio=0.97)
    expect(again).to_be_in_viewport(ratio=0.97)
    phone.press("Play again").expect_state("ready")
    phone.win()
    for part in (phone.page.locator("#result .figures"), again):
        expect(part).to_be_in_viewport(ratio=0.97)


@pytest.mark.slow
def test_a_reload_comes_back_to_the_last_move(phone):
    last = max(phone.visit("expert/K3F9Q").board.mines)
    phone.begin().click(last, "right").reload()
    expect(phone.cells.nth(last)).to_be_in_viewport(ratio=0.97)
    expect(phone.cells.nth(last)).to_be_focused()
