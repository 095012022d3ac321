import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.support.hosting import Host
from tests.support.player import Player

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("host")]


def test_the_first_view_is_small_and_needs_no_python(player, host, site):
    for ending in ("app.js", "worker.js", "webmanifest", ".png"):
        host.hold(ending)
    player.page.goto(player.url + "#expert/K3F9Q", wait_until="commit")
    expect(player.cells).to_have_count(480)
    player.expect_state("loading")
    expect(player.page.get_by_text("Setting up the board…")).to_be_visible()
    assert sum(len(gzip.compress((site / name).read_bytes(), 6)) for name, _ in host.sent) <= 40_000


def test_progress_follows_the_download(player, host):
    release = host.hold(".wasm")
    player.visit(wait=False).page.wait_for_function("() => document.querySelector('progress').value > 0.02")
    assert player.page.evaluate("() => document.querySelector('progress').value") < 0.2
    release.set()
    player.started().expect_state("ready")


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (".wasm", "missing", "pyodide.asm.wasm could not be downloaded (HTTP 404)"),
        (".wasm", "cut", "pyodide.asm.wasm arrived cut off"),
        (".wasm", "garbage", "could not run Python"),
        ("stdlib.zlib", "missing", "stdlib.zlib could not be downloaded"),
        ("stdlib.zlib", "garbage", "stdlib.zlib arrived cut off or altered"),
        ("pyodide.asm.js", "missing", "pyodide.asm.js"),
        ("engine/worker.js", "missing", "script failed to load"),
        ("js/main.js", "missing", "failed to download"),
    ],
)
def test_a_failed_start_gives_the_cause_and_retry(page, host, file, fault, cause):
    host.faults[file] = fault
    player = Player(page, host.url).visit(wait=False)
    expect(page.locator("[role=alert], .plain-message")).to_contain_text(cause)
    host.faults.clear()
    page.get_by_role("button", name="Retry").click()
    player.expect_state("ready")


@pytest.mark.parametrize("replaced", [False, True])
def test_a_returning_player_sees_and_taps_their_board_before_the_engine_is_up(begun, host, new_player, replaced):
    before, cell = begun.picture(), begun.covered(mine=False)
    other = new_player(beside=begun).visit()
    release = host.hold("engine.zlib")
    begun.page.goto(begun.url)
    expect(begun.grid.locator("[data-state=open]").first).to_be_visible()
    begun.expect_state("loading")
    assert begun.picture() == before
    begun.click(cell, "right")
    if replaced:
        before = other.press("New game").picture()
    release.set()
    assert begun.started().picture() == (before if replaced else f"{before[:cell]}F{before[cell + 1 :]}")


def test_a_plain_host_under_a_sub_path_with_a_wrong_type_for_wasm(browser_type, browser_type_launch_args, site):
    """A name other than localhost makes the page an insecure context, as on plain HTTP."""
    rules = ["--host-resolver-rules=MAP game.test 127.0.0.1", "--no-proxy-server"]
    with (
        Host(site, prefix="/games/mines/") as host,
        browser_type.launch(**browser_type_launch_args | {"args": rules}) as browser,
    ):
        host.faults[".wasm"] = "wrong-type"
        context, requests = browser.new_context(), []
        context.on("request", lambda request: requests.append(request.url))
        url = host.url.replace("127.0.0.1", "game.test")
        player = Player(context.new_page(), url).visit("beginner/K3F9Q")
        assert not player.page.evaluate("() => isSecureContext")
        player.open_dialog("Share")
        assert player.press("Copy").dialog.get_by_role("textbox").input_value().endswith(f"\n{url}#beginner/K3F9Q")
        player.close_dialog()
        assert player.win().reload().stats("Beginner")[0] == "1"
        assert [each for each in requests if not each.startswith((url, "blob:", "data:"))] == []


@pytest.mark.parametrize("cached", [False, True])
def test_the_policy_governs_the_page_and_the_worker(page, host, cached):
    host.faults.update({} if cached else {"service-worker.js": "missing"})
    player = Player(page, host.url).visit()
    if cached:
        page.wait_for_selector("html[data-snapshot]")
        player.reload()
    assert page.workers[-1].url.startswith("blob:") != cached
    with Host(host.folder) as elsewhere:
        attempt = "url => import(url).then(() => 'loaded', () => 'refused')"
        for scope in (page, page.workers[-1]):
            assert scope.evaluate(attempt, elsewhere.url + "service-worker.js") == "refused"
        assert elsewhere.sent == []


def test_the_worker_answers_no_address_but_pythons_own(player):
    attempt = "url => fetch(url).then(() => 'answered', error => error.message)"
    for name in ("notices.txt", "other.wasm"):
        assert player.visit().page.workers[-1].evaluate(attempt, player.url + name).startswith("The engine may not")


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "CSS.supports = (...feature) => !feature.join().includes(':has')"]
)
def test_an_old_browser_gets_a_plain_message(new_player, lack):
    expect(new_player(script=lack).visit(wait=False).page.get_by_text("too old")).to_be_visible()


def test_a_browser_without_scripts_gets_a_plain_message(new_player):
    scriptless = new_player(java_script_enabled=False).visit(wait=False)
    expect(scriptless.page.locator(".plain-message")).to_be_visible()
    assert "needs JavaScript" in scriptless.page.locator(".plain-message").text_content()
    expect(scriptless.grid).to_be_hidden()


def test_the_app_is_installable(persistent, host, site):
    player = persistent(host).visit()
    session = player.page.context.new_cdp_session(player.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert all(
        (site / icon["src"]).is_file() for icon in json.loads((site / "manifest.webmanifest").read_text())["icons"]
    )


@pytest.mark.slow
def test_a_tap_off_the_start_before_python_is_up_keeps_its_tip(player, host):
    player.visit("beginner/K3F9Q")
    release = host.hold(".wasm")
    player.page.reload()
    expect(player.grid.locator("[data-state=start]")).to_be_visible()
    player.click(0)
    release.set()
    expect(player.started().page.locator("#message")).to_have_text("Begin at the marked cell: it is safe.")
