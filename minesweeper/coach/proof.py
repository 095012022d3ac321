"""The solver's way through a board, step by step, and how hard that way is."""

from collections.abc import Iterator

from ..board import Board
from ..game import Action, Game, Move
from ..solver import Rule, Solution, Solver
from .explanation import Explanation
from .sentences import explain


def proof(board: Board, solution: Solution) -> Iterator[tuple[Explanation, Game]]:
    """Each step's explanation, with the game as it stands before that step is made."""
    assert board.start is not None
    game = Game(board, [Move(Action.OPEN, board.start)])
    solver = Solver(game.position())
    for step in solution.steps:
        yield explain(step, solver), game
        solver.apply(step)
        before = set(game.opened)
        for action, cells in ((Action.FLAG, step.mines), (Action.OPEN, step.safe)):
            for cell in sorted(cells):
                if not game.over:
                    game.play(Move(action, cell))
        for cell in sorted(game.opened - before):
            solver.see(cell, board.numbers[cell])


def grade(solution: Solution) -> str:
    """How often the rules needed more than one number.

    >>> from minesweeper import parse_board, solve
    >>> grade(solve(parse_board("*..\\n...\\n..S")))
    'rule 1 alone'
    """
    needs = [
        f"rule {rule.value} {_times(solution.uses(rule))}"
        for rule in (Rule.TWO_NUMBERS, Rule.MINE_COUNT)
        if solution.uses(rule)
    ]
    return " and ".join(needs) or "rule 1 alone"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
