import fcntl
from functools import partial

import pytest
from playwright.sync_api import expect

from minesweeper.site.builder import build_site
from scripts.chromium import launch_options
from tests.support.hosting import Host
from tests.support.player import Player
from tests.support.warm_browser import WarmBrowser, open_page, save_snapshot


def phone_of(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


PHONE = phone_of(360, 700)
# Caching the whole site is wasted on a test that is not about offline play.
NO_OFFLINE_COPY = {"service-worker.js": "missing"}
# Making today's puzzle ahead begins whenever a test pauses, and its work depends on the date. So the page is spared it.
PUZZLE_IS_MADE = "addEventListener('DOMContentLoaded', () => { document.documentElement.dataset.puzzle = 'made' })"
# Each test has a new window and a new Python. These spare it the work that only a long visit repays.
LIGHT_BROWSER = [
    "--disable-gpu",
    "--js-flags=--liftoff-only",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding,Translate,MediaRouter",
]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options() | {"args": LIGHT_BROWSER}


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """Gives the path of a file or folder that all of pytest's workers share. The first to ask for it makes it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def path_of(name, make):
        path, draft = shared / name, own / f"{name}.draft"
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                make(draft)
                draft.rename(path)
        return path

    return path_of


@pytest.fixture(scope="session")
def site(made_once):
    return made_once("site", build_site)


@pytest.fixture(scope="session")
def warm_browser(browser_type, browser_type_launch_args, made_once, site):
    # With one process for all the pages of a context, they share their compiled code.
    options = browser_type_launch_args | {"args": [*LIGHT_BROWSER, "--process-per-site"]}
    with browser_type.launch(**options) as browser, Host(site) as host:
        host.faults.update(NO_OFFLINE_COPY)
        yield WarmBrowser(browser, host.url, made_once("snapshot", partial(save_snapshot, browser, site)))


@pytest.fixture
def host(site):
    """A host for this test alone. Asking for it also gives each of the test's players a true first visit."""
    with Host(site) as host:
        yield host


@pytest.fixture
def new_player(request, browser_name):
    """Makes players, each with empty storage of their own, or in another tab `beside` an earlier player.

    Python starts from a snapshot, unless the test uses `host`. Only such a test can have an `offline` copy.
    The test fails if a page throws an error or breaks its security policy.
    """
    is_first_visit = "host" in request.fixturenames
    if is_first_visit:
        host, new_context = request.getfixturevalue("host"), request.getfixturevalue("new_context")
    else:
        host = warm = request.getfixturevalue("warm_browser")
        request.addfinalizer(warm.end_test)
    faults, options_of = [], {}

    def make(beside=None, script=None, offline=False, makes_puzzle=False, **options):
        assert is_first_visit or not offline, "A test of the offline copy must use the `host` fixture."
        if is_first_visit and not offline:
            host.faults.update(NO_OFFLINE_COPY)
        if beside:
            options = options_of.get(beside.page, {})
            page = open_page(beside.page.context, options)
        else:
            page = new_context(**options).new_page() if is_first_visit else warm.new_page(**options)
        options_of[page] = options
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        if not makes_puzzle:
            page.add_init_script(PUZZLE_IS_MADE)
        if script:
            page.add_init_script(script)
        return Player(page, host.url)

    yield make
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def begun(player):
    """A Beginner game after its first click."""
    return player.visit("beginner/K3F9Q").begin()


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)


@pytest.fixture
def persistent(browser_type, browser_type_launch_args, tmp_path):
    """Starts a browser on one lasting profile, closing the one before."""
    contexts = []

    def start(host):
        while contexts:
            contexts.pop().close()
        contexts.append(browser_type.launch_persistent_context(tmp_path / "profile", **browser_type_launch_args))
        return Player(contexts[0].pages[0], host.url)

    yield start
    contexts.pop().close()
