"""How graded boards differ from Normal ones, and steered Deep boards from those that chance alone gives."""

from collections import Counter
from itertools import islice
from statistics import mean, variance
from unittest.mock import patch

from minesweeper import LEVELS, Board, Grade, generate
from minesweeper.core.grid import distance
from minesweeper.generator import graded_boards
from minesweeper.generator.seeds import seed_series

from .report import table

BOARDS, UNSTEERED = 500, 200


def make(level: str, grade: Grade, count: int, first_seed: str) -> list[Board]:
    return [generate(level, seed, grade=grade) for seed in islice(seed_series(first_seed), count)]


def mines_by_line(board: Board) -> list[int]:
    """Count the mines in each row, and then in each column."""
    rows = Counter(mine // board.width for mine in board.mines)
    columns = Counter(mine % board.width for mine in board.mines)
    return [*(rows[row] for row in range(board.height)), *(columns[column] for column in range(board.width))]


def widest_gap(boards: list[Board], others: list[Board]) -> float:
    """The largest difference between the two sets in the mean mines of a row or column, in standard errors."""
    ours, theirs = (zip(*map(mines_by_line, each), strict=True) for each in (boards, others))
    gaps: list[float] = [
        abs(mean(one) - mean(other)) / (variance(one) / len(one) + variance(other) / len(other)) ** 0.5
        for one, other in zip(ours, theirs, strict=True)
    ]
    return max(gaps)


def on_edge(board: Board) -> float:
    return 100 * mean(len(board.neighbours[mine]) < 8 for mine in board.mines)


def near_start(board: Board) -> float:
    cells = sorted(range(len(board.numbers)), key=lambda cell: distance(cell, board.start or 0, board.width))
    return 100 * len(board.mines.intersection(cells[: len(cells) // 2])) / len(board.mines)


def figures(boards: list[Board]) -> list[str]:
    measures = (lambda board: board.bbbv, lambda board: board.openings, on_edge, near_start)
    return [f"{mean(map(measure, boards)):.1f}" for measure in measures]


def main() -> None:
    rows = []
    for level in LEVELS:
        made = {grade: make(level, grade, BOARDS, "AAAAA") for grade in Grade}
        with patch.object(graded_boards, "_DEALS", 1):
            unsteered = make(level, Grade.DEEP, UNSTEERED, "BBBBB")
        rows += [[level, grade, *figures(boards), ""] for grade, boards in made.items()]
        rows.append([level, "deep, unsteered", *figures(unsteered), f"{widest_gap(made[Grade.DEEP], unsteered):.1f}"])
    head = ["3BV", "Openings", "% of mines on the edge", "% in the start's half", "Widest gap from Deep"]
    table(["Level", "Grade", *head], rows)


if __name__ == "__main__":
    main()
