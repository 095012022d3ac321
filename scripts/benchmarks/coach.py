"""How often the coach has an argument where the three rules stop, and how long a hint takes."""

from collections import Counter
from collections.abc import Iterator
from time import perf_counter

from minesweeper import Action, Game, Move, deduce, generate, odds
from minesweeper.coach.hints import hint
from minesweeper.coach.wording import EVERY_LAYOUT
from minesweeper.jobs import finish
from minesweeper.names import seed_from
from tests.support.games import started

from .report import percentile, table, target

GAMES = 1000


def stops(game: Game) -> Iterator[Game]:
    """The game wherever the three rules stop but a cell is certainly safe. Every guess on the way is lucky."""
    while not game.over:
        safe = [cell for step in deduce(game.position()) for cell in step.safe]
        if not safe:
            mined = odds(game.position()).mined
            safe = [min(mined.keys() - game.board.mines, key=lambda cell: (mined[cell], cell))]
            if not mined[safe[0]]:
                yield game
        for cell in safe:
            if not game.over:
                game.play(Move(Action.OPEN, cell))


def main() -> None:
    times, lengths, unargued = [], Counter[int](), 0
    for number in range(GAMES):
        for game in stops(started(generate("expert", seed_from(f"coach {number}"), classic=True))):
            began = perf_counter()
            steps = finish(hint(game)).why
            times.append((perf_counter() - began) * 1000)
            if any(str(EVERY_LAYOUT) in str(step.text) for step in steps):
                unargued += 1
            else:
                lengths[len(steps)] += 1
    table(["Steps", "Positions"], [*map(list, sorted(lengths.items())), ["No argument", unargued]])
    table(["ms a hint", "Median", "Most"], [[f"{len(times)} positions", percentile(times, 0.5), max(times)]])
    target("% of positions with no argument", 100 * unargued / len(times), 5)


if __name__ == "__main__":
    main()
