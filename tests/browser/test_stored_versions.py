"""The formats that the page migrates itself: every version opens, now and after a later release adds a step."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from minesweeper.site.builder import build_site
from minesweeper.site.sources import ROOT
from tests.support.editing import edit
from tests.support.games import FIXTURES, fixture, result

pytestmark = pytest.mark.slow

LOCAL = {"minesweeper.settings": fixture("settings_v1.json"), "minesweeper.time": fixture("timer_v1.json")}
READ_LOCAL = "() => Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)]))"
VERSIONS = """import { latestVersion } from "./web/js/storage/migrations.js";
  const names = ["settings", "timer", "game", "left", "zooms", "persistence", "puzzleTimers"];
  console.log(JSON.stringify(names.map(name => [name.replace("game", "stored_game").replace("T", "_t"),
    latestVersion(name)])))"""


@pytest.fixture(scope="module")
def later_site(tmp_path_factory):
    """The site with one more step on each of the page's formats."""
    folder = tmp_path_factory.mktemp("later")
    formats = shutil.copytree(ROOT / "web", folder / "web") / "js/storage/migrations.js"
    edit(formats, "settings: [", "settings: [(old) => ({ ...old, cell_size: old.cell_size + 4 }),")
    edit(formats, "timer: [", "timer: [(old) => ({ ...old, elapsed: old.elapsed * 2 }),")
    edit(formats, "QuestionMarks]", "QuestionMarks, (old) => ({ ...old, view: { ...old.view, mines_left: 77 } })]")
    step = "async (_, all) => all.objectStore('seen').put(true, (await all.objectStore('results').getAll())[0].id)"
    edit(formats, "];\n\n/** @typedef {keyof", f"{step}];\n\n/** @typedef {{keyof")
    build_site(folder / "site", folder / "web")
    return folder / "site"


def store_everything(player, game):
    player.visit().put("state", [game], "game")
    player.put("results", [result(1)])
    player.page.evaluate(
        "all => all.forEach(([key, record]) => { localStorage[key] = JSON.stringify(record) })",
        [*map(list, LOCAL.items())],
    )


def test_each_version_has_a_fixture():
    versions = dict(json.loads(subprocess.check_output(["node", "--input-type=module", "-e", VERSIONS], cwd=ROOT)))
    wanted = {f"{name}_v{version}.json" for name, latest in versions.items() for version in range(1, latest + 1)}
    assert len(wanted) > 3
    assert wanted <= {path.name for path in FIXTURES.iterdir()}


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_version_is_drawn_before_the_engine_is_up_and_then_played(player, host, version):
    game = fixture(f"stored_game_v{version}.json")
    store_everything(player, game)
    release, page = host.hold("engine.zlib"), player.page
    page.reload()
    for part, text in (("#game-name", "Game #K3F9Q"), ("#game-kind", "No-guess"), ("#counter", "9"), ("#timer", "42")):
        expect(page.locator(part)).to_have_text(text)
    player.expect_state("loading")
    release.set()
    player.started().expect_state("paused")
    assert player.press("Resume").picture() == game["view"]["picture"]
    assert (player.cells.first.bounding_box()["width"], page.locator("html").get_attribute("data-theme")) == (
        32,
        "dark",
    )
    player.press("Shovel")
    assert page.evaluate(READ_LOCAL)["minesweeper.settings"] == LOCAL["minesweeper.settings"] | {
        "mode": "shovel",
        "format": 2,
    }


def test_question_marks_become_pencil_marks_and_their_setting_goes(player, host):
    game = fixture("stored_game_v2.json")
    view = game["view"] | {"picture": "?" + game["view"]["picture"][1:]}
    store_everything(player, game | {"save": fixture("save_v5.json"), "view": view})
    page, old = player.page, fixture("settings_v1.json") | {"question_marks": True, "number_flags": True}
    page.evaluate("old => { localStorage['minesweeper.settings'] = JSON.stringify(old) }", old)
    release = host.hold("engine.zlib")
    page.reload()
    expect(page.locator("#counter")).to_have_text("9")
    expect(player.cells.first).to_have_attribute("data-state", "covered")
    release.set()
    player.started().press("Shovel")
    expect(player.cells.first).to_have_accessible_name("covered (mine if), row 1, column 1")
    assert page.evaluate(READ_LOCAL)["minesweeper.settings"] == fixture("settings_v2.json") | {"mode": "shovel"}


def test_a_later_release_migrates_each_format_once_and_this_one_then_overwrites_nothing(player, host, site, later_site):
    store_everything(player, fixture("stored_game_v1.json"))
    host.folder, release, page = later_site, host.hold("engine.zlib"), player.page
    page.reload()
    expect(page.locator("#counter")).to_have_text("77")
    release.set()
    player.started().press("Resume").press("Shovel").click(1, "right").press("Pause").reload()
    assert 84 <= int(page.locator("#timer").inner_text()) < 168
    assert player.cells.first.bounding_box()["width"] == 36
    assert (player.stored("results"), player.stored("seen")) == ([result(1)], [True])
    written = player.saved_game(), page.evaluate(READ_LOCAL)
    assert [written[0]["format"], *(written[1][key]["format"] for key in LOCAL)] == [4, 3, 2]

    host.folder = site
    player.reload().click(0).press("Flag").press("Pause")
    expect(page.locator(".notice.warning")).to_contain_text("newer release")
    assert (player.saved_game(), page.evaluate(READ_LOCAL)) == written


def test_a_backups_settings_take_the_same_migrations(player, host, later_site):
    player.visit().put("results", [result(1)])
    host.folder = later_site
    player.page.evaluate("() => localStorage.clear()")
    backup = json.dumps(fixture("backup_v1.json") | {"settings": fixture("settings_v1.json")}).encode()
    player.reload().restore(backup)
    expect(player.place.get_by_label("Cell size")).to_have_value("36")


def test_a_newer_stored_game_and_newer_stats_are_left_alone(player):
    stats, game = {"format": 99}, fixture("stored_game_v2.json") | {"format": 99}
    player.visit().put("results", [result(1)])
    player.put("state", [stats], "stats")
    assert player.stats("Beginner")[0] == "1"
    player.put("state", [game], "game")
    player.reload().begin()
    expect(player.page.locator(".notice.warning")).to_contain_text("newer release")
    assert player.stored("state") == [game, stats]


def test_a_game_with_no_seed_resumes_from_its_position(player):
    player.visit().put("state", [{"revision": 9, "save": fixture("save_v2.json")}], "game")
    assert player.reload().picture() == "F1###1111#00000"
    expect(player.page.locator("#game-name")).to_have_text("Practice · 5×3, 2 mines")
    player.click(3).expect_state("lost")
    expect(player.press("Play again").page.locator("#result")).to_have_count(0)
    assert player.picture() == "F####1111#00000"
    player.click(1).reload().click(2).click(4).click(9).expect_state("won")
    assert player.stored("results") == []
