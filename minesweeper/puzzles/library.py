"""The library's way to a puzzle."""

from datetime import date

from ..formats.puzzle_links import parse_puzzle_link, parse_puzzle_name
from ..generator.puzzle_recipe import PuzzleRecipe, parse_difficulty
from ..generator.puzzles import Puzzle, puzzle_job
from ..generator.seeds import parse_date
from ..support.checks import require, whole
from ..support.errors import MinesweeperError
from ..support.jobs import finish


def generate_puzzle(
    difficulty: int | None = None, seed: str | None = None, *, daily: date | str | None = None, link: str | None = None
) -> Puzzle:
    """Make the puzzle of a difficulty from 1 to 7 and a seed, or of a date, or of a link.

    >>> generate_puzzle(2, "k3f9q") == generate_puzzle(link="#puzzle/2/K3F9Q")
    True
    """
    given = [each is not None for each in (difficulty, seed, daily, link)]
    if given not in ([True, True, False, False], [False, False, True, False], [False, False, False, True]):
        raise MinesweeperError("Give a difficulty and a seed, or only `daily`, or only `link`.")
    if link is not None:
        require(link, str, "link")
        recipe = parse_puzzle_link(link)
    elif daily is not None:
        require(daily, (date, str), "daily")
        recipe = PuzzleRecipe.daily(parse_date(daily) if isinstance(daily, str) else daily)
    else:
        require(seed, str, "seed")
        level = min(max(whole(difficulty, "difficulty"), -(10**40)), 10**40)  # Python refuses to print a huge number.
        recipe = PuzzleRecipe(parse_difficulty(str(level)), parse_puzzle_name(str(seed)))
    return finish(puzzle_job(recipe))
