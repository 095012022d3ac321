"""How often the coach has an argument where the three rules stop, how often it proves a flag again, and its speed."""

from collections import Counter
from collections.abc import Iterator
from time import perf_counter

from minesweeper import Action, Game, Mark, Move, analyze, deduce, generate, odds
from minesweeper.coach.hints import hint
from minesweeper.coach.wording import EVERY_LAYOUT
from minesweeper.generator.seeds import seed_from
from minesweeper.support.jobs import finish
from tests.support.games import hints_when_stuck, started, tiled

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


def detours() -> None:
    """Count the hints of a player who flags, and who asks wherever single numbers prove nothing."""
    rows: list[list[object]] = []
    for level, games in (("intermediate", 200), ("expert", 50)):
        hints = again = steps = 0
        for number in range(games):
            game = started(generate(level, seed_from(f"flags {number}")))
            for advice in hints_when_stuck(game):
                hints, steps = hints + 1, steps + len(advice.why)
                again += any(game.flags.intersection(step.marks.get(Mark.MINE, ())) for step in advice.why)
        rows.append([level, hints, again, steps])
    table(["Level", "Hints", "That prove a flag again", "Steps"], rows)


def whole_arguments() -> None:
    rows: list[list[object]] = []
    for side in (32, 64, 96):
        found, began = analyze(tiled(side)), perf_counter()
        steps = found.why(*found.safe, *found.mines)
        rows.append([f"{side}×{side}", len(steps), round((perf_counter() - began) * 1000)])
    table(["Every certain cell of", "Steps", "ms"], rows)


def main() -> None:
    detours()
    whole_arguments()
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
