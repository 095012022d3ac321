"""Reads a puzzle's link, such as `#puzzle/5/K3F9Q` or `#puzzle/2027-01-04`."""

import re
from urllib.parse import unquote

from ..generator.puzzle_recipe import PuzzleRecipe, parse_difficulty
from ..generator.seeds import parse_date, parse_seed
from ..support.errors import LinkError
from ..support.messages import message, quoted
from .links import check_length, without_punctuation


def parse_puzzle_link(text: str) -> PuzzleRecipe:
    return puzzle_recipe(puzzle_link_parts(text))


def puzzle_link_parts(text: str) -> list[str]:
    """Return what follows `puzzle` in a link, whole or from its `#` on, split at its slashes.

    >>> puzzle_link_parts("https://example.org/#Puzzle/5/k3f9q).")
    ['5', 'k3f9q']
    """
    check_length(text)
    found = re.search(r"(?:^|#)[\s/]*+puzzle(?!\w)", unquoted := unquote(text), re.IGNORECASE)
    if not found:
        raise LinkError(message("{text} is not a puzzle’s link, like #puzzle/5/K3F9Q.", text=quoted(text)))
    rest = "".join(without_punctuation(unquoted[found.end() :]).split()).strip("/")
    return rest.split("/") if rest else []


def puzzle_recipe(parts: list[str]) -> PuzzleRecipe:
    if not parts or (len(parts) == 1 and re.fullmatch("[0-9]{1,3}", parts[0])):
        if parts:
            parse_difficulty(parts[0])
        raise LinkError(message("The link needs a date, or a difficulty and a name, as in #puzzle/5/K3F9Q."))
    if len(parts) > 2 or (len(parts) == 2 and parts[0].count("-") == 2):
        raise LinkError(message("The link has an extra part: {part}.", part=quoted(parts[-1])))
    if len(parts) == 1:
        return PuzzleRecipe.daily(parse_date(parts[0]))
    return PuzzleRecipe(parse_difficulty(parts[0]), parse_puzzle_name(parts[1]))


def parse_puzzle_name(text: str) -> str:
    try:
        return parse_seed(text)
    except LinkError:
        cause = message("{text} is not a puzzle’s name, which has five characters, like K3F9Q.", text=quoted(text))
        raise LinkError(cause) from None
