"""The generator's workload, the same on CPython and in Pyodide."""

from itertools import count, product
from time import perf_counter

from minesweeper.core.levels import LEVELS, Size
from minesweeper.generator.recipe import Recipe
from minesweeper.generator.search import Search, generate
from minesweeper.generator.seeds import seed_from

THIN_ATTEMPTS = 30_000
GRADES = ("easy", "tricky", "deep")
GRADED_SHARE = 8  # Graded boards take longer, so only one seed in so many is used.


def run(boards: int, round_number: int) -> dict[str, float]:
    """Mean ms for a board of each level and grade, from its seed to its set of mines, and for an attempt at 50×5."""
    seeds = [seed_from(f"{round_number} {index}") for index in range(boards)]
    means = {}
    for level in LEVELS:
        began = perf_counter()
        for seed in seeds:
            generate(level, seed)
        means[level] = (perf_counter() - began) * 1000 / boards
    fewer = seeds[::GRADED_SHARE]
    for level, grade in product(LEVELS, GRADES):
        began = perf_counter()
        for seed in fewer:
            generate(level, seed, grade=grade)
        means[f"{level} {grade}"] = (perf_counter() - began) * 1000 / len(fewer)
    attempts, began = 0, perf_counter()
    for index in count():
        search = Search(Recipe(Size(50, 5, 55), seeds[index % boards]))
        search.run(THIN_ATTEMPTS - attempts)
        attempts += search.discards
        if attempts >= THIN_ATTEMPTS:
            break
    return means | {"thin": (perf_counter() - began) * 1000 / attempts}
