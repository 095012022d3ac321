"""Finding the fewest moves that clear a small board, using only moves that the three rules prove."""

from functools import lru_cache

from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..solver.rules import Solver
from .setups import Setup


@lru_cache(maxsize=32)
def shortest_win(setup: Setup, opened: frozenset[Cell], flags: frozenset[Cell]) -> tuple[Move, ...]:
    """A breadth-first search. A flag saves clicks only through a chord, so flags are placed just before one."""
    waiting: dict[int, list[tuple[Game, tuple[Move, ...]]]] = {0: [(Game(setup.board, opened=opened, flags=flags), ())]}
    seen = set()
    while True:
        for game, moves in waiting.pop(min(waiting)):
            if game.over:
                return moves
            if game.picture() in seen:
                continue
            seen.add(game.picture())
            for more in _ways_on(setup, game):
                after = Game(game.board, more, opened=game.opened, flags=game.flags)
                waiting.setdefault(len(moves) + len(more), []).append((after, moves + more))


def _ways_on(setup: Setup, game: Game) -> list[tuple[Move, ...]]:
    solver = Solver(setup.position(game.opened), setup.given)
    numbers = sorted(solver.clues)
    solver.exhaust()
    ways: list[tuple[Move, ...]] = [(Move(Action.OPEN, cell),) for cell in sorted(solver.safe)]
    for cell in numbers:
        around = set(game.board.neighbours[cell])
        if around & solver.safe and around.isdisjoint(solver.undecided):
            flags = (Move(Action.FLAG, mine) for mine in sorted(around & solver.mines - game.flags))
            ways.append((*flags, Move(Action.CHORD, cell)))
    return ways
