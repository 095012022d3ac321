"""Finds the moves that need no thought, because a single number proves each."""

from collections.abc import Set

from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import message
from .analysis import Analysis


def obvious_moves(game: Game, exploded: Set[Cell] = frozenset()) -> Job[list[tuple[Action, Cell]]]:
    """List all that rule 1 would play from here on, including what follows from the cells that it opens.

    A flag counts as a mine only if some reasoning proves it. One on a cell that a number proves safe is taken off.
    """
    game = Game(game.board, opened=game.opened, flags=game.flags)
    solver = Solver(game.position(), exploded)
    while not game.over:
        if found := list(solver.one_number()):
            for step in found:
                solver.apply(step)
            _play_proved(game, solver, exploded)
            yield message("Clearing the obvious…")
        elif flags := (yield from _proved_flags(game, solver)):
            for flag in flags:
                solver.decide(flag, is_mine=True)
        else:
            break
    return [(move.action, move.cell) for move in game.moves]


def _play_proved(game: Game, solver: Solver, exploded: Set[Cell]) -> None:
    for cell in sorted(solver.mines - game.flags - exploded | solver.safe & game.flags):
        game.play(Move(Action.FLAG, cell))
    for cell in sorted(solver.safe):
        if cell not in game.opened:
            game.play(Move(Action.OPEN, cell))
            for opened in game.just_opened:
                solver.see(opened, game.board.numbers[opened])


def _proved_flags(game: Game, solver: Solver) -> Job[set[Cell]]:
    """Return the flags that rule 1 has not decided, and that are mines in every layout."""
    if doubtful := game.flags & solver.undecided:
        analysis = Analysis(game.position(), given=solver.mines)
        yield from analysis.find_certain()
        return doubtful & analysis.mines
    return set()
