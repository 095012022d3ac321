"""`minesweeper check`"""

import json
from argparse import Namespace

from ..board import Board
from ..boardtext import MAX_BYTES, parse_board
from ..coach.proof import grade, proof
from ..efficiency import zini
from ..errors import BoardTextError
from ..grading import assess
from ..solution import Solution, solve
from .output import board_json, grid_text, summary


def run(arguments: Namespace) -> None:
    board = parse_board(_read(arguments.file))
    solution = None if board.start is None else solve(board)
    stuck = _stuck_rows(board, solution) if solution and not solution.cleared else None
    steps = [str(told.spoken) for told, _ in proof(board, solution)] if solution and arguments.explain else []
    if arguments.json:
        report = board_json(None, board, assess(board))
        report |= {"zini": zini(board), "stuck": stuck}
        print(json.dumps(report | {"steps": steps} if arguments.explain else report))
        return
    print(f"{summary(board)}, ZiNi {zini(board)}")
    for number, step in enumerate(steps, 1):
        print(f"{number:3}. {step}")
    if solution is None:
        print("No start is marked. Put S on a safe cell to learn whether the board is no-guess from there.")
    elif stuck:
        print("Not no-guess from its start. The rules stop here (# covered, F a proved mine):")
        print(grid_text(stuck))
    else:
        print(f"No-guess from its start. {grade(solution)}")


def _read(name: str) -> bytes:
    """One byte more than the limit at most, so that an endless input is refused at once."""
    try:
        with open(0 if name == "-" else name, "rb") as file:  # noqa: PTH123 (a Path cannot be descriptor 0)
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BoardTextError(f"Cannot read {name!r}: {error.strerror}.") from None


def _stuck_rows(board: Board, solution: Solution) -> list[str]:
    text = "".join(
        "F" if cell in solution.mines else "#" if number is None else str(number or ".")
        for cell, number in enumerate(solution.position.numbers)
    )
    return [text[offset : offset + board.width] for offset in range(0, len(text), board.width)]
