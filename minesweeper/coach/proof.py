"""The solver's way through a board, step by step, and how hard that way is."""

from collections.abc import Iterator

from ..board import Board
from ..game import Action, Game, Move
from ..messages import Message, message, plural
from ..solution import Solution
from ..solver import Rule, Solver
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
        opened = []
        for action, cells in ((Action.FLAG, step.mines), (Action.OPEN, step.safe)):
            for cell in sorted(cells):
                if not game.over:
                    game.play(Move(action, cell))
                    opened += game.just_opened
        for cell in sorted(opened):
            solver.see(cell, board.numbers[cell])


def grade(solution: Solution) -> Message:
    """How often the rules needed more than one number. Rule 3 ends a game, so it is used once at most.

    >>> from minesweeper import parse_board, solve
    >>> print(grade(solve(parse_board("*..\\n...\\n..S"))))
    Logic grade: rule 1 alone.
    """
    pairs, counts = solution.uses(Rule.TWO_NUMBERS), solution.uses(Rule.MINE_COUNT)
    if not pairs:
        return message("Logic grade: rule 3 once.") if counts else message("Logic grade: rule 1 alone.")
    if pairs == 2:
        return (
            message("Logic grade: rule 2 twice and rule 3 once.") if counts else message("Logic grade: rule 2 twice.")
        )
    if counts:
        return plural(
            "Logic grade: rule 2 once and rule 3 once.",
            "Logic grade: rule 2 {count} times and rule 3 once.",
            count=pairs,
        )
    return plural("Logic grade: rule 2 once.", "Logic grade: rule 2 {count} times.", count=pairs)
