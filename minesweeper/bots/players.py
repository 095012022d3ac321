"""The reference bot."""

from ..coach.findings import analyze
from ..core.game import Action, Move
from ..core.grid import neighbours
from ..core.position import Position
from ..solver.fast_rule_one import settle
from ..support.checks import require
from ..support.errors import MoveError


def safest_bot(position: Position) -> Move:
    """Open the cell that is least likely to hold a mine, and look no further ahead."""
    require(position, Position, "position")
    width, height, numbers = position.width, position.height, position.numbers
    if numbers.count(None) == len(numbers):
        # This is far enough from the corner for the numbers around the opening to tell something.
        return Move(Action.OPEN, min(3, height // 2) * width + min(3, width // 2))
    if safe := settle(position).safe:
        return Move(Action.OPEN, safe[0])
    found = analyze(position)
    covered = [cell for cell, number in enumerate(numbers) if number is None and cell not in found.mines]
    if not covered:
        raise MoveError("Every safe cell is open.")
    around = neighbours(width, height)
    # With fewer covered neighbours, a cell is likelier to be a zero, or a number that decides something.
    cell = min(
        found.safe or (found.odds.safest() if found.odds else covered),
        key=lambda cell: (sum(numbers[near] is None for near in around[cell]), cell),
    )
    return Move(Action.OPEN, cell)
