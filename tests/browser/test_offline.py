import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from minesweeper.site import builder, node
from minesweeper.site.sources import PACKAGE, ROOT
from tests.browser.test_reports import BOARD, WIN, drop
from tests.support.editing import edit
from tests.support.games import result
from tests.support.hosting import Host
from tests.support.learner import Learner
from tests.support.replay_files import avf

CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise(go => worker.addEventListener("statechange", go));
  return worker?.state ?? "redundant";
}"""
UNTIL_ONE_RELEASE = """async () => {
  const releases = async () => (await caches.keys()).filter(name => name.includes(location.origin));
  while ((await releases()).length > 1) await new Promise(go => setTimeout(go, 20));
}"""
DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real second build, in which the page and the engine have both changed."""
    folder = tmp_path_factory.mktemp("next")
    for tree in (ROOT / "web", PACKAGE):
        shutil.copytree(tree, folder / tree.name)
    edit(folder / "minesweeper/page/help.py", "How a board is made", "Help of the next release")
    edit(folder / "minesweeper/generator/recipe.py", "Game #{name}", "Game #{name} anew")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(node, "PACKAGE", folder / "minesweeper")
        builder.build_site(folder / "site", folder / "web")
    return folder / "site"


def ready_for_offline(player):
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def test_everything_works_with_the_server_stopped_and_the_browser_restarted(persistent, site):
    with Host(site, prefix="/sub/") as host:
        player = persistent(host).visit()
        expect(player.page.locator("#notices")).to_contain_text("Ready to play offline")
    player = persistent(host).visit("beginner/NEWER").win()
    player.put("results", [result(1)])  # One win makes no chart.
    expect(player.go("statistics").locator("canvas")).to_have_count(4)
    expect(drop(player, avf(BOARD, WIN)).locator(".lead-advice")).to_contain_text("needless guess")
    expect(player.go("help")).to_contain_text("How a board is made")
    player.go("puzzles").get_by_role("link", name="Chains").click()
    Learner(player).solve().player.go("play")
    player.set_date(datetime(2031, 6, 15, 12, tzinfo=UTC))
    player.press("Daily").begin()
    expect(player.page.locator("#game-kind")).to_contain_text("Daily 2031-06-1")


@pytest.mark.slow
@pytest.mark.parametrize("index", ["none", "notices.txt"])
def test_a_host_with_no_folder_index_that_adds_to_its_html(new_player, host, index):
    host.index, host.faults[".html"] = index, "added-to"
    player = new_player(offline=True)
    player.url += "index.html"
    ready_for_offline(player.visit())
    host.stop()
    player.reload().begin().expect_state("playing")


@pytest.mark.slow
def test_deleted_caches_are_refilled_and_called_ready_only_when_whole(new_player, host):
    player = ready_for_offline(new_player(offline=True).visit())
    player.page.evaluate(DELETE_CACHES)
    host.faults["notices.txt"] = "missing"
    expect(player.go("settings")).to_contain_text("Not ready for offline play")
    player.page.evaluate(DELETE_CACHES)
    host.faults.clear()
    ready_for_offline(player.reload())
    host.stop()
    expect(player.reload().go("settings")).to_contain_text("Ready to play offline")


@pytest.mark.slow
def test_a_release_is_offered_between_games_and_never_mixed(new_player, host, next_release):
    player = ready_for_offline(new_player(offline=True).visit("beginner/K3F9Q")).begin()
    old_tab = new_player(beside=player, offline=True).visit()
    host.folder = next_release
    host.sent.clear()
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    offer = player.page.get_by_role("button", name="Update")
    player.reload()
    expect(offer).to_have_count(0)
    expect(player.win().page.locator("#game-name")).not_to_contain_text("anew")
    with player.page.expect_event("load"):
        offer.click()
    expect(player.started().page.locator("#game-name")).to_contain_text("anew")
    assert [name for name, _ in host.sent if name.startswith(("runtime-", "python-"))] == []

    expect(old_tab.go("help")).to_contain_text("How a board is made")
    old_tab.page.close()
    expect(player.reload().go("help")).to_contain_text("next release")
    player.page.evaluate(UNTIL_ONE_RELEASE)


@pytest.mark.slow
def test_a_release_comes_with_the_language_in_use(new_player, host, next_release):
    player = ready_for_offline(new_player(offline=True, locale="de").visit())
    host.folder = next_release
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    host.stop()
    with player.page.expect_event("load"):
        player.page.locator("#notices .actions button").click()
    expect(player.started().page.locator("#game-name")).to_contain_text("anew")
    expect(player.page.locator("#game-kind")).to_have_text("Ohne Raten")


@pytest.mark.slow
def test_an_update_cut_off_halfway_leaves_the_old_release_whole(new_player, host, next_release):
    player = ready_for_offline(new_player(offline=True).visit("beginner/K3F9Q"))
    host.folder, host.faults["engine.zlib"] = next_release, "cut"
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    # A reload checks for an update too. Held back, that check cannot meet the cut file.
    release = host.hold("service-worker.js")
    del host.faults["engine.zlib"]
    expect(player.reload().win().page.locator("#game-name")).not_to_contain_text("anew")
    expect(player.page.get_by_role("button", name="Update")).to_have_count(0)
    release.set()
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    expect(player.page.get_by_role("button", name="Update")).to_be_visible()


@pytest.mark.parametrize("way", ["followed", "arrived by", "pasted"])
@pytest.mark.slow
def test_a_newer_link_brings_the_offer_at_once_and_is_opened_after_it(new_player, host, next_release, way):
    player = ready_for_offline(new_player(offline=True).visit("beginner/K3F9Q")).begin()
    before, host.folder, link = player.picture(), next_release, "expert/K3F9Q/r2.AAAA"
    if way == "pasted":
        player.open_dialog("Custom").get_by_label("Or open a game").fill(f"Game #K3F9Q {host.url}#{link} Beat it!")
        expect(player.press("Open").dialog.get_by_role("alert")).to_contain_text("newer release")
        player.close_dialog()
    else:
        if way == "arrived by":
            player.page.goto("about:blank")
        player.page.goto(f"{host.url}#{link}")
        expect(player.page.locator(".notice.warning")).to_contain_text("newer release")
    assert player.picture() == before
    player.page.add_init_script("window.arrivedAt = location.hash")
    with player.page.expect_event("load"):
        player.press("Update")
    assert player.page.evaluate("() => arrivedAt") == f"#{link}"


@pytest.mark.slow
def test_no_snapshot_is_begun_while_an_update_waits(new_player, host, next_release):
    held = "const wait = setTimeout; setTimeout = (go, ms) => ms === 1000 ? void (window.rest = go) : wait(go, ms)"
    player = ready_for_offline(new_player(offline=True, script=held).visit())
    host.folder = next_release
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    player.page.evaluate("() => rest()")
    expect(player.page.locator("html")).to_have_attribute("data-snapshot", "spared")
