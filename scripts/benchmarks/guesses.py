"""The best guess: its time beside the odds, `best_bot` beside `safest_bot`, and what the estimate gives away."""

import json
import subprocess
from pathlib import Path
from statistics import mean, median
from time import process_time
from unittest.mock import patch

from minesweeper import best_bot, odds, play_bot, safest_bot
from minesweeper.site.node import compiled_python, node_modules
from minesweeper.solver import guesses
from minesweeper.support.jobs import finish

from . import guess_workload
from .report import percentile, table, target

GAMES = 300


def speeds() -> None:
    script = Path(__file__).with_name("workload.mjs")
    command = ["node", str(script), str(compiled_python(node_modules())), "guess_workload.py", str(GAMES)]
    runs = {"CPython": guess_workload.run(GAMES), "Pyodide": json.loads(subprocess.check_output(command))}
    rows, ratios = [], {}
    for where, times in runs.items():
        ratios[where] = median(guess / plain for plain, guess in times)
        plain, guess = zip(*times, strict=True)
        rows.append([where, median(plain), median(guess), percentile(guess, 0.99), max(guess), ratios[where]])
    table([f"ms, {len(times)} positions", "Odds", "Best guess", "99th percentile", "Most", "Median ratio"], rows)
    target("the best guess over the odds in Pyodide", ratios["Pyodide"], 50)


def bots() -> None:
    rows: list[tuple[str, float, float, float]] = []
    for rule in ("opening", "safe"):
        spent = {safest_bot: 0.0, best_bot: 0.0}
        for turn in range(10):
            for bot in spent:
                began = process_time()
                play_bot(bot, games=GAMES // 10, seed=f"T{turn:04}", first_click=rule, in_process=True, progress=False)
                spent[bot] += (process_time() - began) * 1000 / GAMES
        rows.append((rule, spent[safest_bot], spent[best_bot], spent[best_bot] / spent[safest_bot]))
    table(["ms a game, by first click", "safest_bot", "best_bot", "Ratio"], rows)
    target("best_bot over safest_bot", max(row[-1] for row in rows), 10)


def given_away() -> None:
    """Where the search knows the truth, see what the estimate would have played and how it would have graded."""
    lost: dict[str, list[float]] = {"The safest cell": [], "The estimate": []}
    grades: list[tuple[str, str]] = []
    for position in guess_workload.stuck_positions(5 * GAMES):
        found = odds(position)
        if 20 <= found.layouts <= guesses.MOST_LAYOUTS:
            exact, rough = guesses.Guesses(position, found), guesses.Guesses(position, found)
            with patch.object(guesses, "MOST_LAYOUTS", 0):
                chosen = safest_bot(position).cell, finish(rough.best())
                estimated = [finish(rough.standing(cell)).grade for cell in rough.stuck.risk]
            grades += zip(estimated, (finish(exact.standing(cell)).grade for cell in exact.stuck.risk), strict=True)
            most = finish(exact.wins(finish(exact.best()))) or 0
            for each, cell in zip(lost.values(), chosen, strict=True):
                each.append(100 * (most - (finish(exact.wins(cell)) or 0)) / found.layouts)
    table(
        [f"{len(lost['The estimate'])} positions with 20 to 1,000 layouts", "Points given away", "Best guesses, %"],
        [[who, mean(each), 100 * each.count(0) / len(each)] for who, each in lost.items()],
    )
    kinds = ("best", "near", "poor")
    table(
        ["Cells graded by estimate", *(f"Truly {kind}" for kind in kinds)],
        [[said, *(grades.count((said, truth)) for truth in kinds)] for said in kinds],
    )


def main() -> None:
    speeds()
    bots()
    given_away()


if __name__ == "__main__":
    main()
