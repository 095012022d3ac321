import pytest
from playwright.sync_api import expect

from minesweeper.site.builder import build_site
from scripts.chromium import launch_options
from tests.support.hosting import Host
from tests.support.player import Player


def phone_of(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


PHONE = phone_of(360, 700)
# Each test has a new window and a new Python. These spare it the work that only a long visit repays.
LIGHT_BROWSER = [
    "--js-flags=--liftoff-only",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding,Translate,MediaRouter",
]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options() | {"args": LIGHT_BROWSER}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def new_player(new_context, host):
    """Makes players, each in a browser of their own unless given `beside`. No page may throw or break the policy."""
    faults = []

    def make(beside=None, script=None, offline=False, **options):
        # Caching the whole site is wasted on a test that is not about offline play.
        host.faults.update({} if offline else {"service-worker.js": "missing"})
        page = (beside.page.context if beside else new_context(**options)).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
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
