"""The workload of making puzzles, the same on CPython and in Pyodide."""

from time import perf_counter

from minesweeper.generator.puzzle_search import DIFFICULTIES, puzzle_masks
from minesweeper.generator.search import generate
from minesweeper.generator.seeds import seed_from
from minesweeper.support.jobs import finish


def run(count: int) -> dict[str, list[float]]:
    """The ms for each Deep Expert board, and for each puzzle by its difficulty. They take turns."""
    times: dict[str, list[float]] = {name: [] for name in ("deep", *map(str, DIFFICULTIES))}
    for index in range(count):
        seed = seed_from(f"puzzles {index}")
        for name, taken in times.items():
            began = perf_counter()
            if name == "deep":
                generate("expert", seed, grade="deep")
            else:
                finish(puzzle_masks(int(name), seed))
            taken.append((perf_counter() - began) * 1000)
    return times
