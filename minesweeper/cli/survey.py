"""`minesweeper survey` measures how often a random board needs a guess."""

import json
import signal
from argparse import Namespace
from functools import partial
from itertools import islice
from multiprocessing import Pool
from statistics import median
from typing import Any, NamedTuple

from ..core.levels import LEVELS, Size, parse_size
from ..generator.recipe import Recipe
from ..generator.search import SurveySearch
from ..generator.seeds import seed_series
from ..support.progress_bar import is_watched, with_progress
from .board import chosen_seed


class Sample(NamedTuple):
    discards: int
    bbbv_kept: int
    bbbv_random: int


def run(arguments: Namespace) -> None:
    sizes = list(LEVELS.values()) if arguments.level is None else [parse_size(arguments.level)]
    seeds = list(islice(seed_series(chosen_seed(arguments.seed)), arguments.boards))
    Recipe(sizes[0], seeds[0])  # This refuses a size that is too dense for no-guess, before any process starts.
    rows = []
    # Ctrl+C is for this process alone, which then ends the others.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        for size in sizes:
            work = partial(_sample, size, arguments.pair_rule == "subset")
            samples = pool.imap_unordered(work, seeds, chunksize=max(1, min(50, len(seeds) // 50)))
            rows.append(_row(size, list(with_progress(samples, len(seeds), size.title, is_watched()))))
            if arguments.json:
                print(json.dumps(rows[-1]), flush=True)
    if not arguments.json:
        print(_table(sizes, rows))


def _sample(size: Size, subsets_only: bool, seed: str) -> Sample:
    """A search's first attempt is a random board with a random start, so one search gives both."""
    search = SurveySearch(Recipe(size, seed), subsets_only=subsets_only)
    kept = search.finish()
    return Sample(search.discards, kept.bbbv, search.first_attempt().bbbv if search.discards else kept.bbbv)


def _row(size: Size, samples: list[Sample]) -> dict[str, Any]:
    discards, kept, random = zip(*samples, strict=True)
    return {
        "level": size.slug,
        "boards": len(samples),
        "need_guess": round(100 * sum(map(bool, discards)) / len(samples), 1),
        "discards_median": median(discards),
        "discards_max": max(discards),
        "bbbv_kept": median(kept),
        "bbbv_random": median(random),
    }


def _table(sizes: list[Size], rows: list[dict[str, Any]]) -> str:
    formats = {
        "Need a guess": "{need_guess:.1f}%",
        "Discards per kept board, median / most": "{discards_median:g} / {discards_max}",
        "Median 3BV, kept / random": "{bbbv_kept:g} / {bbbv_random:g}",
    }
    lines = {f"{rows[0]['boards']:,} boards a level": [size.title for size in sizes]}
    lines |= {label: [pattern.format(**row) for row in rows] for label, pattern in formats.items()}
    width = max(len(cell) for cells in lines.values() for cell in cells) + 2
    return "\n".join(f"{label:<38}{''.join(cell.rjust(width) for cell in cells)}" for label, cells in lines.items())
