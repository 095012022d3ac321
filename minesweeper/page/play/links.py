"""What a link, or whatever the player types in its place, leads to. The page itself reads no links."""

import re
from dataclasses import dataclass
from datetime import date
from typing import TypedDict
from urllib.parse import unquote

from ...core.game import Game
from ...core.levels import LEVELS, parse_cell, parse_size
from ...formats.links import split_link, without_punctuation
from ...formats.position_links import layout_link, linked_layout, playable
from ...formats.replay_links import read_replay
from ...generator.grades import Grade, grade_named
from ...generator.recipe import Recipe
from ...generator.seeds import SEED_LENGTH, parse_seed, seed_from
from ...records.left import slot_of
from ...support.errors import LinkError, NewerFormatError
from ...support.messages import Message, message, quoted
from ..operation import Context, operation
from .choices import Choice, fresh_recipe

_LONGEST_NAME = 100  # characters, as typed
_LONGEST_MESSAGE = 100_000  # A link is looked for in this many characters of a pasted message.
# A link to a place, however it is typed. What follows the place's name is for that place to read.
_PLACE = re.compile(
    r"#[\s/]*+(play|puzzles?|drill|learn|analy[sz]e|statistics|review|settings|help)(?!\w)\s*+(/\s*+\S*)?",
    re.IGNORECASE,
)


class Destination(TypedDict, total=False):
    """At most one of these is present. With none, the text asks for a game."""

    place: str  # the address of a place, after its `#`
    race: str  # a link that carries a won game
    newer: tuple[str, Message]  # a link that only a later release can open, and what to say of it


@dataclass(frozen=True)
class BoardRequest:
    """The board that was asked for: either a recipe or a layout."""

    recipe: Recipe | None = None
    layout: Game | None = None
    is_fresh: bool = False  # Its seed was picked at random, and not named.
    waits: bool = False  # Its mines are laid at the first click.
    is_todays: bool = False  # It asked for today's Daily, whatever the date.
    replay: str | None = None  # the code of a won game on it

    @property
    def link(self) -> str:
        if self.recipe:
            return self.recipe.link
        assert self.layout
        return layout_link(self.layout.board, self.layout.outset)

    @property
    def day(self) -> date | None:
        return self.recipe.day if self.recipe else None

    @property
    def slot(self) -> str:
        """Where to look for a left game of the same level."""
        return slot_of(self.recipe.size.slug, self.day is not None) if self.recipe else self.link


@operation
def destination(context: Context, text: str, level: str) -> Destination:
    """Say where a text leads, or refuse it. A game's name alone is taken to be on `level`."""
    if found := _PLACE.search(text[:_LONGEST_MESSAGE]):
        rest = without_punctuation("".join((found[2] or "").split())).rstrip("/")
        return {"place": found[1].lower().replace("analyse", "analyze") + rest}
    try:
        request = requested_board(text, Choice(level, "marked", Grade.NORMAL), context.today, entropy="")
    except NewerFormatError as error:
        link, *_ = *text.rpartition("#")[2].split(), ""  # It may have been pasted with a message around it.
        return {"newer": (link, error.message)}
    return {"race": f"{request.link}/{request.replay}"} if request.replay else {}


def requested_board(text: str | None, choice: Choice, today: date, entropy: str) -> BoardRequest:
    """With no text, it is a new board of the player's choice."""
    if layout := linked_layout((text or "")[:_LONGEST_MESSAGE]):
        return BoardRequest(layout=playable(layout))
    word = _lone_word(text or "")
    level, _, grade = word.partition("/")
    if word == "daily":
        return BoardRequest(Recipe.daily(today), is_todays=True)
    if text is None or _is_level(word):
        recipe, waits = fresh_recipe(choice._replace(level=word or choice.level), entropy)
        return BoardRequest(recipe, is_fresh=True, waits=waits)
    if _is_level(level) and grade_named(grade):
        return BoardRequest(Recipe(parse_size(level), seed_from(entropy), grade=Grade(grade)), is_fresh=True)
    recipe, code = _typed_recipe(text, choice.level)
    if code:
        read_replay(recipe, code)  # A damaged code is refused at once.
    return BoardRequest(recipe, replay=code)


def _lone_word(text: str) -> str:
    """What is typed, or what follows a link's `#`, without its spaces, capitals and stray marks."""
    fragment = text.partition("#")[2] if "://" in text else text
    if len(fragment) > _LONGEST_NAME:
        return ""
    return "".join(without_punctuation(unquote(fragment)).split()).strip("#/").lower()


def _is_level(word: str) -> bool:
    """`5x5x5` could be a size, but it is a game's name too, and has always opened that game."""
    return word in LEVELS or (len(word) > SEED_LENGTH and re.fullmatch("[0-9]+[x×][0-9]+[x×][0-9]+", word) is not None)


def _typed_recipe(text: str, level: str) -> tuple[Recipe, str | None]:
    """A link, or a bare name on the chosen level, with its replay code if it has one."""
    # A shared Daily result is a few lines that end in the link.
    for address in re.finditer(r"\bhttps?://[^\s#]*(#)?", text[:_LONGEST_MESSAGE]):
        if address[1]:
            return split_link(text[address.start() :])
    if len(text) <= _LONGEST_NAME:
        text = without_punctuation(text) or text
    name, slash, cell = text.partition("/")
    grade = None if name.strip("# ").lower() in (*LEVELS, "daily") else grade_named(cell)
    if len(text) > _LONGEST_NAME or (slash and not grade and not re.fullmatch(r"[0-9\s]+,[0-9\s]+", cell)):
        return split_link(text)
    if not text.strip():
        raise LinkError(message("Type a game’s name, like K3F9Q, or paste its link."))
    if (word := re.fullmatch(r"[#\s]*([A-Za-z]+)\s*", text)) and len(word[1]) != SEED_LENGTH:
        raise LinkError(
            message(
                "{text} is not a level or a game’s name. Use {levels} or a name like K3F9Q.",
                text=quoted(word[1]),
                levels=", ".join(LEVELS),
            )
        )
    size = parse_size(level)
    if grade:
        return Recipe(size, parse_seed(name), grade=grade), None
    first = parse_cell(cell, size) if slash else None
    return Recipe(size, parse_seed(name), first, classic=not size.allows_no_guess), None
