"""Times the best guess beside the odds, wherever classic Expert games get stuck. It runs on CPython and in Pyodide."""

from collections.abc import Iterator
from time import perf_counter

from minesweeper.core.game import Action, Game, Move
from minesweeper.core.position import Position
from minesweeper.generator.search import generate
from minesweeper.generator.seeds import seed_from
from minesweeper.solver.guesses import best_guess, is_stuck
from minesweeper.solver.odds import odds


def stuck_positions(games: int) -> Iterator[Position]:
    """A guess that would lose is replaced by the safest cell that does not, so that each game reaches its end."""
    for number in range(games):
        game = Game(generate("expert", seed_from(f"guess {number}"), first=93, classic=True), [Move(Action.OPEN, 93)])
        while not game.over:
            found = odds(position := game.position())
            cells = found.safest()
            if is_stuck(found):
                yield position
                guess = best_guess(position)
                assert guess
                ranked = (guess.cell, *sorted(found.mined, key=found.chance))
                cells = [next(cell for cell in ranked if cell not in game.board.mines)]
            for cell in cells:
                if not game.over:
                    game.play(Move(Action.OPEN, cell))


def run(games: int) -> list[tuple[float, float]]:
    """The ms for the odds and for the best guess, which begins with the odds."""
    times = []
    for position in stuck_positions(games):
        began = perf_counter()
        odds(position)
        between = perf_counter()
        best_guess(position)
        times.append(((between - began) * 1000, (perf_counter() - between) * 1000))
    return times
