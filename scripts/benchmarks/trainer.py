"""How well the rating finds a player's strength, how varied drills are, and how quick the trainer is."""

from collections import defaultdict
from statistics import mean
from time import perf_counter

from minesweeper.generator.seeds import seed_from
from minesweeper.learn.drills import drill_named
from minesweeper.learn.setups import TURNS
from minesweeper.support.jobs import finish
from scripts.chromium import launch_options
from tests.support.hosting import Host
from tests.support.learner import Learner
from tests.support.player import Player
from tests.support.simulation import career

from .report import percentile, table, target
from .stage import stage

PLAYERS, DRILLS, IN_PAGE = 200, 3000, 40
_THINKING = 1500  # This many ms are less than anyone takes over a drill.
# This times a click on Next, until the new board is in the page.
_TIME_NEXT = """() => new Promise(done => {
  const began = performance.now();
  new MutationObserver((_, observer) => { observer.disconnect(); done(performance.now() - began) })
    .observe(document.querySelector(".task-view .grid"),
      {subtree: true, childList: true, attributeFilter: ["data-state"]});
  [...document.querySelectorAll(".task-view .primary")].pop().click();
})"""


def ratings() -> None:
    rows = []
    for strength in (500, 1000, 1500, 2000):
        row: list[object] = [strength]
        for misjudged in (0, 150):
            careers = [career(strength, 100, seed, misjudged) for seed in range(PLAYERS)]
            row += [round(mean(abs(steps[after - 1][0] - strength) for steps in careers)) for after in (25, 100)]
        rows.append([*row, f"{mean(right for steps in careers for _, right in steps[50:]):.0%}"])
    table(["Strength", "Error after 25", "after 100", "Misjudged: after 25", "after 100", "Solved"], rows)


def drills() -> None:
    times, shapes = defaultdict(list), defaultdict(set)
    for number in range(DRILLS):
        began = perf_counter()
        drill = finish(drill_named(seed_from(f"bench {number}")))
        times[drill.kind.pattern].append((perf_counter() - began) * 1000)
        shapes[drill.kind.pattern].add(min(drill.setup.turned(turn).rows for turn in range(TURNS)))
    rows = [[key, len(each), len(shapes[key]), mean(each), max(each)] for key, each in sorted(times.items())]
    table(["Pattern", "Drills", "Unlike, however turned", "Mean ms", "Most ms"], rows)


def in_page() -> None:
    with stage() as (playwright, site), Host(site) as host:
        page = playwright.chromium.launch(**launch_options()).new_page()
        learner, times = Learner(Player(page, host.url)).visit("drill"), []
        for _ in range(IN_PAGE):
            page.wait_for_timeout(_THINKING)
            learner.solve()
            times.append(page.evaluate(_TIME_NEXT))
    table(["ms to the next drill", "Median", "Most"], [[f"{IN_PAGE} drills", percentile(times, 0.5), max(times)]])
    target("ms to the next drill, at most", max(times), 100)


if __name__ == "__main__":
    ratings()
    drills()
    in_page()
