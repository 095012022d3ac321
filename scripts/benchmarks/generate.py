"""Board generation beside Simon Tatham's Mines (C) and ms-toollib (Rust)."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import mean
from time import perf_counter

import ms_toollib

from minesweeper import LEVELS, Size
from minesweeper.site.node import compiled_python, node_modules

from . import workload
from .report import table, target

BOARDS, ROUNDS = 400, 3


def tatham(program: str, size: Size) -> float:
    def seconds(boards: int) -> float:
        began = perf_counter()
        command = [program, "--generate", str(boards), f"{size.width}x{size.height}n{size.mines}"]
        subprocess.run(command, check=True, capture_output=True)
        return perf_counter() - began

    start_up = min(seconds(1) for _ in range(3))
    return (seconds(BOARDS + 1) - start_up) * 1000 / BOARDS


def toollib(size: Size) -> float:
    starts = [(random.randrange(size.height), random.randrange(size.width)) for _ in range(BOARDS)]
    began = perf_counter()
    for row, column in starts:
        ms_toollib.laymine_solvable(size.height, size.width, size.mines, row, column)
    return (perf_counter() - began) * 1000 / BOARDS


def in_pyodide(round_number: int) -> dict[str, float]:
    script = Path(__file__).with_name("workload.mjs")
    command = ["node", str(script), str(compiled_python(node_modules())), "workload.py", str(BOARDS), str(round_number)]
    return dict(json.loads(subprocess.check_output(command)))


def main() -> None:
    program = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if not program:
        sys.exit("This benchmark needs sgt-mines. On Debian or Ubuntu, install sgt-puzzles.")
    rounds = [
        {
            "Tatham (C)": {level: tatham(program, size) for level, size in LEVELS.items()},
            "ms-toollib (Rust)": {level: toollib(size) for level, size in LEVELS.items()},
            "Ours, CPython": workload.run(BOARDS, number),
            "Ours, Pyodide": in_pyodide(number),
        }
        for number in range(ROUNDS)
    ]
    means = {who: {key: mean(each[who][key] for each in rounds) for key in row} for who, row in rounds[0].items()}
    rows = [[who, *(row[level] for level in LEVELS)] for who, row in means.items()]
    rows += [
        [f"{who}, {grade}", *(means[who][f"{level} {grade}"] for level in LEVELS)]
        for who in ("Ours, CPython", "Ours, Pyodide")
        for grade in workload.GRADES
    ]
    table(["Mean ms a board", *map(str.capitalize, LEVELS)], rows)
    print("Both peers solve with stronger rules, and Tatham's repairs stuck boards.\n")
    c, rust, cpython, pyodide = means.values()
    for level in LEVELS:
        target(f"CPython over the faster peer, {level}", cpython[level] / min(c[level], rust[level]), 0.5)
    for level in ("expert", "huge"):
        target(f"Pyodide over Tatham, {level}", pyodide[level] / c[level], 1)
    for grade, most in zip(workload.GRADES, (25, 25, 10), strict=True):
        target(f"CPython over Tatham, expert {grade}", cpython[f"expert {grade}"] / c["expert"], most)
    target("30 attempts at 50x5x55 in Pyodide over Tatham's Expert board", 30 * pyodide["thin"] / c["expert"], 1)


if __name__ == "__main__":
    main()
