"""The bots that come with the engine."""

from collections.abc import Callable

from ..coach.findings import Findings, analyze
from ..core.game import Action, Move
from ..core.grid import Cell, neighbours
from ..core.position import FirstClick, Position
from ..solver.fast_rule_one import settle
from ..solver.guesses import Guesses
from ..support.checks import require
from ..support.errors import MoveError
from ..support.jobs import finish


def safest_bot(position: Position) -> Move:
    """Open the cell that is least likely to hold a mine, and look no further ahead."""
    return _move(position, _safest)


def best_bot(position: Position) -> Move:
    """Open a cell that is certainly safe, or else the best guess."""
    return _move(position, lambda found: finish(Guesses(position, found.odds).best()) if found.odds else _safest(found))


def _move(position: Position, guess: Callable[[Findings], Cell]) -> Move:
    require(position, Position, "position")
    if position.numbers.count(None) == len(position.numbers):
        cell = _first_cell(position)
    elif safe := settle(position).safe:
        cell = safe[0]
    else:
        found = analyze(position)
        if len(found.mines) == position.numbers.count(None):
            raise MoveError("Every safe cell is open.")
        cell = min(found.safe) if found.safe else guess(found)
    return Move(Action.FLAG if cell in position.flags else Action.OPEN, cell)


def _first_cell(position: Position) -> Cell:
    if position.first_click is FirstClick.SAFE:
        return 0  # A corner has the best chance to be a zero.
    # This is far enough from the corner for the numbers around the opening to tell something.
    return min(3, position.height // 2) * position.width + min(3, position.width // 2)


def _safest(found: Findings) -> Cell:
    numbers, around = found.position.numbers, neighbours(found.position.width, found.position.height)
    covered = [cell for cell, number in enumerate(numbers) if number is None and cell not in found.mines]
    # With fewer covered neighbours, a cell is likelier to be a zero, or a number that decides something.
    return min(
        found.odds.safest() if found.odds else covered,
        key=lambda cell: (sum(numbers[near] is None for near in around[cell]), cell),
    )
