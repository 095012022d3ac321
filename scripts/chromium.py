"""Finds a Chromium for tests and benchmarks. Run as a script, it installs one if there is none, and fonts."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def system_chromium() -> str | None:
    return os.environ.get("MINESWEEPER_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options() -> dict[str, Any]:
    """Without a path, Playwright uses its own download."""
    found = system_chromium()
    return {"executable_path": found} if found else {"channel": "chromium"}


def _succeeds(*command: str) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, check=False).returncode == 0


def _playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _can_use_apt() -> bool:
    return bool(shutil.which("apt-get")) and not os.geteuid()


def _apt_installs(package: str) -> bool:
    return _succeeds("apt-get", "update", "-qq") and _succeeds("apt-get", "install", "-qqy", package)


def lacks_cjk_font() -> bool:
    """Without one, Chinese and Japanese show as narrow boxes, and would always seem to fit. Only Linux can lack one."""
    return sys.platform == "linux" and not subprocess.check_output(["fc-list", ":lang=zh-cn"])


def install() -> None:
    if system_chromium() or _playwright_has_one():
        return
    # Only on Debian: Ubuntu's package of this name is a stub for a snap.
    if _can_use_apt() and "ID=debian" in Path("/etc/os-release").read_text() and _apt_installs("chromium"):
        return
    with_libraries = ["--with-deps"] if sys.platform == "linux" else []
    if not _succeeds(sys.executable, "-m", "playwright", "install", *with_libraries, "chromium"):
        sys.exit("No browser for the tests. Install Chromium or Chrome, or set MINESWEEPER_CHROMIUM to its path.")


if __name__ == "__main__":
    install()
    if _can_use_apt() and lacks_cjk_font():
        _apt_installs("fonts-wqy-microhei")
