"""`minesweeper check` reports on a layout of mines, and on the logic that it needs."""

import json
from argparse import Namespace
from dataclasses import replace

from ..coach.proof import difficulty, proof
from ..core.zini import zini
from ..formats.reader import parse_board
from ..solver.assess import Needs, assess
from ..solver.solution import Solution, solve
from .files import read_file
from .output import board_json, grid_text, summary

_BEYOND_THE_RULES = {
    Needs.CHAINS: "It needs stronger logic, but no guess: chains clear it.",
    Needs.SEARCH: "It needs stronger logic, but no guess: there is always a cell that is safe in every layout.",
    Needs.GUESS: "It needs a guess.",
    Needs.UNKNOWN: "It has too many layouts to tell whether it needs a guess.",
}


def run(arguments: Namespace) -> None:
    board = parse_board(read_file(arguments.file))
    found = assess(board)
    stuck = _stuck_rows(solve(board)) if found and found.needs in _BEYOND_THE_RULES else None
    steps = [str(step) for step, _ in proof(board, solve(board, deep=True))] if found and arguments.explain else []
    if arguments.json:
        report = board_json(None, board, found) | {"zini": zini(board), "stuck": stuck}
        print(json.dumps(report | {"steps": steps} if arguments.explain else report))
        return
    print(f"{summary(board)}, ZiNi {zini(board)}")
    for number, step in enumerate(steps, 1):
        print(f"{number:3}. {step}")
    if found is None:
        print("No start is marked. Put S on a safe cell to learn whether the board is no-guess from there.")
    elif stuck:
        print(_BEYOND_THE_RULES[found.needs])
        print("The three rules of no-guess stop here (# covered, F a proved mine):")
        print(grid_text(stuck))
    else:
        print(f"No-guess from its start. {difficulty(found)}")


def _stuck_rows(solution: Solution) -> list[str]:
    return replace(solution.position, flags=solution.mines).rows()
