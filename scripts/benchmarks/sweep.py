"""Every custom size at its densest: how many attempts a no-guess board takes."""

from multiprocessing import Pool
from time import perf_counter

from minesweeper import Recipe, Search, Size
from minesweeper.core.levels import MAX_HEIGHT, MAX_WIDTH, MIN_SIDE
from minesweeper.generator.search import MAX_ATTEMPTS
from minesweeper.generator.seeds import seed_from

from .report import table, target

GLANCE, CLOSE_LOOK, SLOWEST = 4, 30, 12


def measure(size: Size, first: int | None, boards: int) -> tuple[float, float]:
    """Mean attempts, and mean seconds."""
    attempts, began = 0, perf_counter()
    for index in range(boards):
        search = Search(Recipe(size, seed_from(f"sweep {boards} {index}"), first))
        search.finish()
        attempts += search.discards + 1
    return attempts / boards, (perf_counter() - began) / boards


def main() -> None:
    sizes = [
        Size(width, height, Size(width, height, 1).max_no_guess_mines)
        for width in range(MIN_SIDE, MAX_WIDTH + 1)
        for height in range(MIN_SIDE, MAX_HEIGHT + 1)
    ]
    with Pool() as pool:
        glances = pool.starmap(measure, [(size, None, GLANCE) for size in sizes], chunksize=8)
        ranked = sorted(zip(glances, sizes, strict=True), key=lambda pair: -pair[0][1])
        slowest = [*(size for _, size in ranked[:SLOWEST]), sizes[-1]]
        marked = pool.starmap(measure, [(size, None, CLOSE_LOOK) for size in slowest], chunksize=1)
        corner = pool.starmap(measure, [(size, 0, CLOSE_LOOK) for size in slowest], chunksize=1)
    rows = sorted(zip(slowest, marked, corner, strict=True), key=lambda row: -row[1][1])
    table(
        [f"Slowest of {len(sizes):,} sizes", "Mean attempts", "Mean s", "From a corner: attempts", "s"],
        [[size.slug, f"{one[0]:,.0f}", one[1], f"{other[0]:,.0f}", other[1]] for size, one, other in rows],
    )
    # At a twentieth of the cap, a search fails once in e**20, or 500 million.
    target("the hardest mean over the cap on attempts", max(mean for mean, _ in marked + corner) / MAX_ATTEMPTS, 0.05)


if __name__ == "__main__":
    main()
