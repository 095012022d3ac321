"""From what the player asked for to a board."""

import re

from ..board import Board
from ..errors import LinkError, SizeError
from ..generator import Search
from ..jobs import Job
from ..levels import NO_GUESS_PERCENT, Size, parse_cell, parse_size
from ..links import Recipe, split_link
from ..messages import message, seconds
from ..names import parse_seed, seed_from
from ..records.formats import Record
from ..records.replay_links import read_replay
from ..records.saves import write_save
from ..records.tries import Try
from .views import labels

_SLICE_CELLS = 100_000  # Cells checked in a slice: some tens of milliseconds in a browser.


def lay(recipe: Recipe) -> Job[Board]:
    search = Search(recipe)
    while (board := search.run(_SLICE_CELLS // (recipe.size.width * recipe.size.height))) is None:
        yield message("Looking for a board that needs no guess: {tried:,} tried.", tried=search.discards)
    return board


def fresh_recipe(level: str, kind: str, entropy: str) -> tuple[Recipe, bool]:
    """A new game's recipe, and whether its mines wait for the first click."""
    size = parse_size(level)
    classic = kind == "classic" or not size.allows_no_guess
    return Recipe(size, seed_from(entropy), classic=classic), classic or kind == "anywhere"


def typed_recipe(text: str, level: str) -> tuple[Recipe, str | None]:
    """A link, or a bare name on the chosen level, with its replay code if it has one."""
    # A shared Daily result is a few lines that end in the link.
    if address := re.search(r"\bhttps?://\S*#.*", text[:100_000], re.DOTALL):
        return split_link(address[0])
    name, slash, cell = text.partition("/")
    if len(text) > 100 or (slash and not re.fullmatch(r"[0-9\s]+,[0-9\s]+", cell)):
        return split_link(text)
    if not text.strip():
        raise LinkError("Type a game’s name, like K3F9Q, or paste its link.")
    size = parse_size(level)
    first = parse_cell(cell, size) if slash else None
    return Recipe(size, parse_seed(name), first, classic=not size.allows_no_guess), None


def describe_custom(width: str, height: str, mines: str) -> Record:
    """Check the custom form, and say what kind of board it allows."""
    for name, text in (("width", width), ("height", height), ("number of mines", mines)):
        if not re.fullmatch(r"\s*[0-9]{1,9}\s*", text):
            raise SizeError(f"The {name} must be a whole number.")
    size = Size(int(width), int(height), int(mines))
    limit = f"{size.max_no_guess_mines} mines on {size.width}×{size.height} ({NO_GUESS_PERCENT}% of the cells)"
    note = f"No-guess allows up to {limit}."
    if not size.allows_no_guess:
        note = f"This board will be classic, and may need guesses: no-guess allows at most {limit}."
    return {"level": size.slug, "no_guess": size.allows_no_guess, "note": note}


def open_replay(text: str) -> Job[Record]:
    """The won game that a link carries, as a save, once its moves have been played through."""
    recipe, code = split_link(text)
    replay = read_replay(recipe, code or "")
    game = replay.verified((yield from lay(recipe)))
    tags = "".join(f", {label.lower()}" for label in labels(replay.practice, replay.assisted))
    caution = " It may need guesses." if recipe.classic else ""
    return {
        "save": write_save(Try("link", recipe, game, replay.practice, replay.assisted), game.time),
        "summary": f"{recipe.size.title}, {recipe.title}: won in {seconds(game.time)}{tags}.{caution}",
    }
