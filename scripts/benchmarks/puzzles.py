"""Making puzzles beside making a Deep Expert board, and judging moves in them."""

import json
import subprocess
from datetime import date
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from minesweeper import Action, Game, Move, analyze, generate_puzzle
from minesweeper.generator.puzzle_recipe import PuzzleRecipe
from minesweeper.generator.puzzle_search import DIFFICULTIES
from minesweeper.generator.seeds import seed_from
from minesweeper.puzzles.solving import play_if_proved, take_hint
from minesweeper.records.puzzle_saves import PuzzleTry
from minesweeper.site.node import compiled_python, node_modules
from minesweeper.support.jobs import Job, finish

from . import puzzle_workload
from .report import percentile, table, target

PUZZLES, IN_PYODIDE, SOLVED = 200, 40, 20


def in_pyodide() -> dict[str, list[float]]:
    script = Path(__file__).with_name("workload.mjs")
    command = ["node", str(script), str(compiled_python(node_modules())), "puzzle_workload.py", str(IN_PYODIDE)]
    return dict(json.loads(subprocess.check_output(command)))


def timed(job: Job[object]) -> float:
    began = perf_counter()
    finish(job)
    return (perf_counter() - began) * 1000


def answers() -> dict[str, list[float]]:
    """The ms for each answer of the engine while the hardest puzzles are solved with no flags."""
    times: dict[str, list[float]] = {"A proved move": [], "A slip": [], "A hint": []}
    for number in range(SOLVED):
        recipe = PuzzleRecipe(max(DIFFICULTIES), seed_from(str(number)))
        puzzle = generate_puzzle(recipe.difficulty, recipe.seed)
        played = PuzzleTry(recipe, Game(puzzle.board, opened=puzzle.opened), date.min)
        while not played.game.over:
            safe = min(analyze(played.game.position()).safe)
            times["A hint"].append(timed(take_hint(played)))
            times["A slip"].append(timed(play_if_proved(played, Move(Action.FLAG, safe))))
            times["A proved move"].append(timed(play_if_proved(played, Move(Action.OPEN, safe))))
    return times


def main() -> None:
    cpython, pyodide = puzzle_workload.run(PUZZLES), in_pyodide()
    rows = [
        [name, mean(times), percentile(times, 0.95), max(times), mean(pyodide[name]), max(pyodide[name])]
        for name, times in cpython.items()
    ]
    table(["ms", "CPython, mean", "95th percentile", "Most", "Pyodide, mean", "Most"], rows)
    table(
        ["ms", "Count", "Median", "Most"],
        [[name, len(each), median(each), max(each)] for name, each in answers().items()],
    )
    for difficulty, most in ((1, 1), (2, 1), (3, 1), (4, 1), (7, 10)):
        target(
            f"Difficulty {difficulty} over Deep Expert", mean(cpython[str(difficulty)]) / mean(cpython["deep"]), most
        )


if __name__ == "__main__":
    main()
