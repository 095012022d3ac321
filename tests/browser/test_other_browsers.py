"""Firefox and WebKitGTK, which Playwright cannot drive as Debian builds them."""

import gzip
import json
import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.backups import MANY, long_backup
from tests.support.hosting import Host
from tests.support.player import READ_CELLS, proved
from tests.support.programs import program

pytestmark = pytest.mark.elsewhere

WINDOW = (1366, 800)
HOLD_CACHES = "return Promise.all(arguments[0].map(name => caches.open(name))).then(all => { window.held = all })"
BLOCK_ALL_COOKIES = {"network.cookie.cookieBehavior": 2}
NOTE_ERRORS = """window.errors = [];
  for (const type of ["error", "unhandledrejection"])
    addEventListener(type, event => errors.push(String(event.reason ?? event.message)))"""
CHOOSE_FILE = """const files = new DataTransfer(), input = document.querySelector(".page input[type=file]");
  files.items.add(new File([Uint8Array.from(arguments[0])], "backup.json.gz"));
  input.files = files.files;
  input.dispatchEvent(new Event("change"))"""


class Visitor:
    """Plays Beginner through Selenium."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(*WINDOW)

    def wait_until(self, condition):
        return WebDriverWait(self.driver, 60, 0.02).until(lambda _: condition())

    def find(self, selector):
        return self.wait_until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def text_of(self, selector):
        """A driver gives no text for an element that has not begun to fade in."""
        return self.wait_until(lambda: self.find(selector).text)

    def read(self, text):
        self.wait_until(lambda: text in self.driver.execute_script("return document.body.textContent"))

    def cell(self, index):
        return self.find(f"#board > :nth-child({index // 9 + 1}) > :nth-child({index % 9 + 1})")

    def picture(self):
        self.find("#card:not([data-busy])")
        return self.driver.execute_script(f"return ({READ_CELLS})([...document.querySelectorAll('#board .cell')])")

    def hold_caches(self, host):
        """WebKit's driver browses privately, where a cache is emptied once no page has it open."""
        release = re.search(r'"id": "(\w+)"', (host.folder / "service-worker.js").read_text())[1]
        self.driver.get(host.url + "notices.txt")
        self.driver.execute_script(HOLD_CACHES, ["minesweeper snapshot", f"minesweeper {host.url} {release}"])
        self.driver.switch_to.new_window("window")
        self.driver.set_window_size(*WINDOW)

    def begin(self, host):
        self.driver.get(host.url + "#beginner/K3F9Q")
        self.driver.execute_script(NOTE_ERRORS)
        self.find("[data-state=start]").click()
        self.find("#board[data-state=playing]")

    def win(self):
        while safe := proved(self.picture(), 9, 10)[0]:
            self.cell(safe[0]).click()
        assert "You won" in self.text_of("#result")


@contextmanager
def firefox(preferences=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.preferences.update(preferences or {})
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Visitor(driver)


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        try:
            with webdriver.WebKitGTK(options, WebKitService(program("WebKitWebDriver"), env=environment)) as driver:
                yield Visitor(driver)
        finally:
            screen.terminate()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_is_resumed_offline_from_a_snapshot_and_won(launch, site):
    with launch() as visitor:
        with Host(site) as host:
            if launch is webkit:
                visitor.hold_caches(host)
            visitor.begin(host)
            mine = visitor.cell(proved(visitor.picture(), 9, 10)[1][0])
            if launch is firefox:
                webdriver.ActionChains(visitor.driver).context_click(mine).perform()
            else:  # WebKit's driver never releases the right button.
                mine.send_keys("f")
            visitor.find("[data-state=flag]")
            before = visitor.picture()
            visitor.find("html[data-snapshot=made]")
        visitor.driver.get("about:blank")  # Firefox's driver would refresh past the service worker.
        visitor.driver.get(host.url)
        visitor.find("html[data-snapshot=used] #board[data-state=playing]")
        assert visitor.picture() == before
        visitor.win()
        visitor.find("header a[href='#statistics']").click()
        assert visitor.text_of(".totals dd") == "1"


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_long_backup_is_imported(launch, host):
    with launch() as visitor:
        visitor.begin(host)
        visitor.find("header a[href='#settings']").click()
        visitor.find(".page input[type=file]")
        visitor.driver.execute_script(CHOOSE_FILE, list(gzip.compress(json.dumps(long_backup()).encode())))
        visitor.read(f"Games added: {MANY}.")


def test_firefox_plays_with_cookies_blocked_and_says_that_it_cannot_save(host):
    with firefox(BLOCK_ALL_COOKIES) as visitor:
        visitor.begin(host)
        visitor.read("cannot save")
        visitor.win()
        visitor.find("header a[href='#settings']").click()
        visitor.read("a browser that allows it")
        assert visitor.driver.execute_script("return errors") == []
