"""Making boards for the page. A graded board takes a while to find, so the next ones are made ahead of time."""

from ...core.board import Board
from ...core.levels import LEVELS
from ...generator.grades import Grade
from ...generator.recipe import Recipe
from ...generator.search import Search
from ...support.jobs import Job
from ...support.messages import message
from ..operation import Context, operation
from .choices import Form, LastGame, choice_for, fresh_recipe, usual_choice
from .visit import GameSettings

_SLICE_CELLS = 100_000  # Checking this many cells takes some tens of milliseconds in a browser.
# A move may have to wait for this many attempts, which take a millisecond or two.
_QUIET_ATTEMPTS = {Grade.EASY: 40, Grade.TRICKY: 12, Grade.DEEP: 4}


def lay(recipe: Recipe, begun: Search | None = None) -> Job[Board]:
    search = begun or Search(recipe)
    while (board := search.run(_SLICE_CELLS // (recipe.size.width * recipe.size.height))) is None:
        yield message("Looking for a board that needs no guess: {tried:,} tried.", tried=search.discards)
    return board


def take_search(context: Context, recipe: Recipe) -> Search:
    """For a new game, one random seed is as good as another, so a search that has begun takes this one's place."""
    search, _ = context.searches.pop((recipe.size, recipe.grade), (Search(recipe), False))
    return search


@operation
def prepare_boards(
    context: Context, last: LastGame | None, settings: GameSettings, form: Form | None, entropy: str
) -> bool:
    """Search a little further for the graded boards that may be asked for next. True once all are found.

    The first is the one that the open `form` describes, or else the usual one. Its like on the other levels follow.
    """
    first = usual_choice(last, settings)
    if form and form["level"] in LEVELS:
        first = choice_for(form["level"], form["variety"])
    for level in dict.fromkeys((first.level, *LEVELS)):
        recipe, _ = fresh_recipe(first._replace(level=level), entropy)
        key = recipe.size, recipe.grade
        search, is_found = context.searches.get(key) or (Search(recipe), recipe.grade is Grade.NORMAL)
        if not is_found:
            context.searches[key] = search, search.run(_QUIET_ATTEMPTS[recipe.grade]) is not None
            return False
    return True
