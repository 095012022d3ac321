"""Firefox and WebKitGTK, on demand. docs/architecture.md says what to install."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.hosting import Host
from tests.support.player import READ_CELLS, proved

pytestmark = pytest.mark.on_demand


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"Install {names[0]} and put it on the PATH."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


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
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_is_resumed_offline_and_won(launch, site, tmp_path):
    with launch() as driver:

        def wait_for(selector):
            return WebDriverWait(driver, 60, 0.02).until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))

        def cell(index):
            return wait_for(f"#board > :nth-child({index // 9 + 1}) > :nth-child({index % 9 + 1})")

        def picture():
            wait_for("#card:not([data-busy])")
            return driver.execute_script(f"return ({READ_CELLS})([...document.querySelectorAll('#board .cell')])")

        driver.set_window_size(1366, 800)
        with Host(site) as host:
            driver.get(host.url + "#beginner/K3F9Q")
            wait_for("[data-state=start]").click()
            wait_for("#board[data-state=playing]")
            mine = proved(picture(), 9, 10)[1][0]
            if launch is firefox:
                webdriver.ActionChains(driver).context_click(cell(mine)).perform()
            else:  # WebKit's driver never releases the right button.
                cell(mine).send_keys("f")
            wait_for("[data-state=flag]")
            before = picture()
            wait_for("html[data-offline=ready]")
        driver.get("about:blank")  # Firefox's driver would refresh past the service worker.
        driver.get(host.url)
        wait_for("#board[data-state=playing]")
        assert picture() == before
        while safe := proved(picture(), 9, 10)[0]:
            cell(safe[0]).click()
        assert "You won" in wait_for("#result").text
        driver.save_screenshot(tmp_path / "won.png")
        wait_for("#open-records").click()
        assert wait_for("dialog td").text == "1"
