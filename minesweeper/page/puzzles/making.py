"""Making puzzles. The worker keeps its work on the latest few, so a search that is cancelled can go on later."""

from ...generator.puzzle_recipe import PuzzleRecipe
from ...generator.puzzles import Puzzle, puzzle_job
from ...support.jobs import Job
from ..lookups import Lookup, StorageJob
from ..operation import Context, operation

_MOST_KEPT = 8


class _Making:
    def __init__(self, recipe: PuzzleRecipe) -> None:
        self.puzzle: Puzzle | None = None
        self.slices = self._run(recipe)

    def _run(self, recipe: PuzzleRecipe) -> Job[None]:
        self.puzzle = yield from puzzle_job(recipe)


@operation
def prepare_puzzle(context: Context) -> StorageJob[None]:
    """Make today's puzzle ahead. One that is under way has its mines in its save."""
    recipe = PuzzleRecipe.daily(context.today)
    if not (yield Lookup("puzzles", recipe.link)):
        yield from make_puzzle(context, recipe)


def make_puzzle(context: Context, recipe: PuzzleRecipe) -> Job[Puzzle]:
    making: _Making = context.puzzles.pop(recipe.link, None) or _Making(recipe)
    context.puzzles = dict([*context.puzzles.items(), (recipe.link, making)][-_MOST_KEPT:])
    for progress in making.slices:  # noqa: UP028 (with `yield from`, a cancel would close the search too)
        yield progress
    assert making.puzzle
    return making.puzzle
