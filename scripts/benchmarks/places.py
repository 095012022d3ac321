"""How soon a place appears: the first time, and again. And how a long record of training slows Puzzles."""

import json
from collections import defaultdict
from statistics import median

from playwright.sync_api import Playwright

from minesweeper.generator.seeds import seed_from
from tests.support.games import fixture
from tests.support.hosting import Host
from tests.support.player import Player

from .report import table, target
from .stage import profile, stage, time_to_open, wait_until_cached
from .storage import history

FRAME = 1000 / 60
VISITS, ROUNDS, GAMES = 7, 3, 500
RECORDS = 2_000, 20_000
# What shows once each place is drawn.
PLACES = {
    "puzzles": ".way",
    "learn": ".course",
    "analyze": ".findings .step",
    "statistics": ".totals",
    "play": "[data-place=play]",
}
_THINKING = 700  # ms between two clicks


def _training(count: int) -> list[dict[str, object]]:
    like = next(record for record in fixture("training_v1.json") if record["deed"]["kind"] == "drill")
    names = [seed_from(str(number)) for number in range(count)]
    return [like | {"id": f"{at}", "at": at, "deed": like["deed"] | {"name": name}} for at, name in enumerate(names, 1)]


def _visits(playwright: Playwright, host: Host, records: int) -> dict[tuple[str, bool], list[float]]:
    """The ms that each place takes, by its name and whether it was opened before. An Expert game is under way."""
    times = defaultdict(list)
    with profile(playwright, viewport={"width": 1366, "height": 768}) as context:
        player = Player(context.pages[0], host.url)
        wait_until_cached(player.visit("expert/K3F9Q"))
        player.merge(json.dumps(history(GAMES) | {"training": _training(records)}).encode()).begin()
        for _ in range(VISITS):
            wait_until_cached(player.reload())
            for turn in range(1 + ROUNDS):
                for place, selector in PLACES.items():
                    player.page.wait_for_timeout(_THINKING)
                    times[place, turn > 0 or place == "play"].append(time_to_open(player, place, selector))
    return times


def main() -> None:
    with stage() as (playwright, site), Host(site) as host:
        few, many = (_visits(playwright, host, records) for records in RECORDS)
    rows = [
        [place, round(median(few[place, False])) if place != "play" else "", round(median(again)), round(max(again))]
        for place in PLACES
        if (again := few[place, True] + many[place, True])
    ]
    table(["ms", "First time, median", "Again, median", "Again, most"], rows)
    first = [median(each["puzzles", False]) for each in (few, many)]
    table(["Training records", "ms to open Puzzles the first time"], [*zip(RECORDS, map(round, first), strict=True)])
    target("ms to a place opened before, worst median", max(median(few[place, True]) for place in PLACES), 2 * FRAME)
    target("Puzzles with many records over few", first[1] / first[0], 1.1)


if __name__ == "__main__":
    main()
