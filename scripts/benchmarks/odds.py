"""Exact odds beside ms-toollib, on the positions where play by hints comes to a stop."""

from collections.abc import Callable
from functools import partial
from statistics import mean
from time import perf_counter

import ms_toollib

from minesweeper import Position, deduce, generate, odds
from minesweeper.generator.seeds import seed_from
from tests.support.games import play_by_hints, position_matrix, started

from .report import percentile, table, target

GAMES = 150


def positions() -> list[Position]:
    """Every such position in games that are played by hints."""
    found = []
    for number in range(GAMES):
        game = started(generate("expert", seed_from(f"odds {number}"), classic=True))
        found += [game.position() for _ in play_by_hints(game)]
    return found


def at_a_stop(found: list[Position]) -> list[Position]:
    return [position for position in found if not any(step.safe for step in deduce(position))]


def milliseconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000


def main() -> None:
    found = at_a_stop(positions())
    ours = [milliseconds(partial(odds, each)) for each in found]
    theirs = [milliseconds(partial(ms_toollib.cal_probability_onboard, position_matrix(each), 99)) for each in found]
    table(
        [f"ms, {len(found)} Expert positions", "Mean", "Median", "Most"],
        [
            [who, mean(times), percentile(times, 0.5), max(times)]
            for who, times in (("Ours", ours), ("ms-toollib", theirs))
        ],
    )
    target("our mean over ms-toollib's", mean(ours) / mean(theirs), 0.5)


if __name__ == "__main__":
    main()
