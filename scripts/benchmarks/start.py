"""How much the page downloads and how soon it can be played.

The whole benchmark compares English and Russian with the first release, and with a stock Pyodide page that uses
micropip, first on loopback and then slowed down. `--quick` makes only the comparison with the first release, in
English and on loopback. `--bytes` only counts the downloads.
"""

import argparse
import json
import shutil
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import BrowserContext, Playwright

from minesweeper.site.node import node_modules
from scripts.wheels import MICROPIP, build_wheel, fetch_wheel
from tests.support.hosting import Host
from tests.support.player import Player

from .report import table, target
from .stage import FIRST_RELEASE, first_release, profile, stage, wait_until_cached
from .throttle import slowed

RUNS, SLOW_RUNS, RETURNS = 15, 3, 3
QUICK_RUNS = 7
Marks = dict[str, float]
Site = tuple[Host, str, str]  # The host, the page's path on it, and the browser's locale.


def build_stock(folder: Path) -> None:
    shutil.copytree(Path(__file__).with_name("stock"), folder)
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    micropip = Path(shutil.copy(fetch_wheel(MICROPIP), folder))
    (folder / "wheels.json").write_text(json.dumps({"micropip": micropip.name, "engine": build_wheel(folder).name}))


def visit(context: BrowserContext, url: str, slow: bool) -> Marks:
    page = context.new_page()
    with slowed(4 if slow else 1):
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => performance.getEntriesByName('playable').length", polling=100)
    marks = page.evaluate("() => performance.getEntriesByType('mark').map(mark => [mark.name, mark.startTime])")
    if "stock" not in url:
        wait_until_cached(Player(page, url))
    page.close()
    return dict(marks)


def megabytes_sent(host: Host) -> float:
    return sum(size for _, size in host.sent) / 1e6


def count_downloads(playwright: Playwright, host: Host) -> None:
    """The offline copy starts to fill once the game is playable, so it is held back until the first move is made."""
    for language, locale in (("English", "en"), ("Russian", "ru")):
        host.sent.clear()
        offline_copy = host.hold("service-worker.js")
        with profile(playwright, locale=locale) as context:
            player = Player(context.new_page(), host.url).visit("beginner/K3F9Q").begin()
            if locale == "en":
                target("kB gzipped before the first move, in English", round(1000 * megabytes_sent(host)), 4420)
            offline_copy.set()
            wait_until_cached(player)
            target(f"kB gzipped in the whole first visit, in {language}", round(1000 * megabytes_sent(host)), 5000)


def first_and_return(playwright: Playwright, host: Host, path: str, locale: str, slow: bool) -> Marks:
    host.sent.clear()
    host.bits_per_second = 10e6 if slow else None
    with profile(playwright, locale=locale) as context:
        first = visit(context, host.url + path, slow)
        megabytes = megabytes_sent(host)
        returns = [visit(context, host.url + path, slow) for _ in range(1 if slow else RETURNS)]
    marks = {f"{name}, first visit": time for name, time in first.items()}
    marks |= {f"{name}, return": median(each[name] for each in returns) for name in first}
    return marks | {"MB": megabytes}


def compare(playwright: Playwright, sites: dict[str, Site], rounds: int, *, slow: bool = False) -> list[Marks]:
    """Print the median times of each site, and return them in the order of `sites`."""
    runs: dict[str, list[Marks]] = {name: [] for name in sites}
    for seed in range(rounds):
        # The order is shuffled, so that no site always follows the same one.
        for name in Random(seed).sample(list(sites), len(sites)):
            runs[name].append(first_and_return(playwright, *sites[name], slow))
    sides = [{name: median(run[name] for run in side) for name in side[0]} for side in runs.values()]
    title = "10 Mbit/s, 4× slower CPU" if slow else "Loopback"
    rows = [[name, *(round(side[name]) if name in side else "" for side in sides)] for name in sides[0] if name != "MB"]
    sizes = ["MB gzipped, first visit", *(side["MB"] for side in sides)]
    table([f"{title}: median ms", *sites], [*rows, sizes])
    return sides


def compare_times(playwright: Playwright, host: Host, old_host: Host, *, quick: bool) -> None:
    sites: dict[str, Site] = {"Ours": (host, "", "en"), FIRST_RELEASE: (old_host, "", "en")}
    if not quick:
        build_stock(host.folder / "stock")
        host.types[".mjs"] = "text/javascript"
        # Russian has the largest catalogue.
        sites |= {"In Russian": (host, "", "ru"), "Stock": (host, "stock/index.html", "en")}
    for site in sites.values():
        first_and_return(playwright, *site, slow=False)  # This lets the host compress each file before it is timed.
    ours, old, *others = compare(playwright, sites, QUICK_RUNS if quick else RUNS)
    for when, most in (("first visit", 1), ("return", 0.5)):
        playable, drawn = f"playable, {when}", f"board drawn, {when}"
        target(f"{playable}, over {FIRST_RELEASE}", ours[playable] / old[playable], most)
        if not quick:
            russian, stock = others
            target(f"{playable}, over stock", ours[playable] / stock[playable], 0.45)
            target(f"{drawn}, over stock", ours[drawn] / stock[playable], 0.1)
            for mark in (drawn, playable):
                target(f"{mark}, Russian over English", russian[mark] / ours[mark], 1)
    if not quick:
        compare(playwright, sites, SLOW_RUNS, slow=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--bytes", action="store_true")
    options = parser.parse_args()
    with stage() as (playwright, site), Host(site, compress=True) as host:
        count_downloads(playwright, host)
        if not options.bytes:
            with first_release() as old_host:
                compare_times(playwright, host, old_host, quick=options.quick)


if __name__ == "__main__":
    main()
