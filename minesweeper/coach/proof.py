"""Explains the solution of a whole board step by step, and says how hard it is."""

from collections.abc import Iterator

from ..core.board import Board
from ..core.game import Action, Game, Move
from ..solver.assess import Assessment
from ..solver.solution import Solution
from ..support.messages import Message, message, plural, sentences
from .explainer import Explainer
from .explanation import Mark, Step
from .sums import Sum


def proof(board: Board, solution: Solution) -> Iterator[tuple[Step, Game]]:
    """Yield each step, with the game as it stands before that step is made."""
    assert board.start is not None
    game = Game(board, [Move(Action.OPEN, board.start)])
    explainer = Explainer(game.position())
    for deduction in solution.steps:
        for step in explainer.tell(Sum.of(deduction), deduction.safe | deduction.mines):
            yield step, game
            for cell in step.marks.get(Mark.MINE, ()):
                game.play(Move(Action.FLAG, cell))
        opened = []
        for cell in sorted(deduction.safe):
            if not game.over:
                game.play(Move(Action.OPEN, cell))
                opened += game.just_opened
        for cell in sorted(opened):
            explainer.shown.see(cell, board.numbers[cell])


def difficulty(found: Assessment) -> Message:
    """Say how often single numbers are not enough.

    >>> from minesweeper import assess, parse_board
    >>> print(difficulty(assess(parse_board(".*.*.\\n.....\\n..S.."))))
    A pair of numbers is needed at 1 point.
    """
    pairs = plural(
        "A pair of numbers is needed at {count} point.",
        "A pair of numbers is needed at {count} points.",
        count=found.pair_steps,
    )
    chains = plural(
        "A chain is needed at {count} point.", "A chain is needed at {count} points.", count=found.chain_steps
    )
    if not (found.pair_steps or found.chain_steps):
        return message("No step needs more than one number.")
    return sentences(pairs if found.pair_steps else None, chains if found.chain_steps else None)
