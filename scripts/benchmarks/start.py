"""Start-up beside a stock Pyodide page that installs the engine with micropip."""

import json
import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright

from minesweeper.site.node import node_modules
from scripts.wheels import MICROPIP, build_wheel, fetch_wheel
from tests.support.hosting import Host
from tests.support.player import Player

from .report import table, target
from .stage import profile, stage, wait_until_cached
from .throttle import slowed

RUNS, SLOW_RUNS = 9, 3
Marks = dict[str, float]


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


def cold_and_warm(playwright: Playwright, host: Host, path: str, slow: bool) -> Marks:
    host.sent.clear()
    with profile(playwright) as context:
        cold = visit(context, host.url + path, slow)
        megabytes = sum(size for _, size in host.sent) / 1e6
        warm = visit(context, host.url + path, slow)
    marks = {f"{name}, {heat}": time for heat, run in (("cold", cold), ("warm", warm)) for name, time in run.items()}
    return marks | {"MB": megabytes}


def compare(playwright: Playwright, host: Host, slow: bool) -> tuple[Marks, Marks]:
    host.bits_per_second = 10e6 if slow else None
    runs = [
        [cold_and_warm(playwright, host, path, slow) for path in ("", "stock/index.html")]
        for _ in range(SLOW_RUNS if slow else RUNS)
    ]
    ours, stock = ({name: median(run[name] for run in side) for name in side[0]} for side in zip(*runs, strict=True))
    title = "10 Mbit/s, 4× slower CPU" if slow else "Loopback"
    rows = [
        [name, *(round(side[name]) if name in side else "" for side in (ours, stock))] for name in ours if name != "MB"
    ]
    table([f"{title}: median ms", "Ours", "Stock"], [*rows, ["MB gzipped, first visit", ours["MB"], stock["MB"]]])
    return ours, stock


def main() -> None:
    with stage() as (playwright, site), Host(site, compress=True) as host:
        build_stock(site / "stock")
        host.types[".mjs"] = "text/javascript"
        for path in ("", "stock/index.html"):
            cold_and_warm(playwright, host, path, slow=False)  # Lets the host compress each file first.
        ours, stock = compare(playwright, host, slow=False)
        for heat in ("cold", "warm"):
            for name, most in (("playable", 0.45), ("board drawn", 0.1)):
                target(f"{name} over stock, {heat}", ours[f"{name}, {heat}"] / stock[f"playable, {heat}"], most)
        target("MB in the first visit", ours["MB"], 5.2)
        compare(playwright, host, slow=True)


if __name__ == "__main__":
    main()
