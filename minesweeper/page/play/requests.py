"""From what the player asked for to a board's recipe."""

import re
from typing import TypedDict
from urllib.parse import unquote

from ...core.levels import LEVELS, NO_GUESS_PERCENT, Size, parse_cell, parse_size
from ...formats.links import split_link
from ...formats.position_links import layout_link, linked_layout, playable
from ...generator.grades import Grade, grade_named
from ...generator.recipe import Recipe
from ...generator.seeds import SEED_LENGTH, parse_seed, seed_from
from ...records.left import slot_of
from ...records.replay_links import read_replay
from ...records.settings import ChosenKind
from ...support.errors import LinkError, SizeError
from ...support.messages import Message, message, quoted
from ..operation import Context, operation

_LONGEST_NAME = 100  # characters, as typed
_LONGEST_MESSAGE = 100_000  # characters in which a link is looked for


class Choice(TypedDict):
    """What a new game is to be. A grade applies only to a marked start on one of the levels."""

    level: str
    kind: ChosenKind
    grade: Grade
    entropy: str


class Plan(TypedDict):
    link: str
    board: str
    slot: str  # where a left game of this level is found
    day: str | None  # of a Daily
    is_todays: bool  # It asked for whichever Daily is today's.
    waits: bool  # for the first click to lay the mines
    replay: str | None


class CustomSize(TypedDict):
    level: str
    no_guess: bool
    note: Message


@operation
def plan(context: Context, choice: Choice, text: str | None) -> Plan:
    """Say which board a request means, so that the page can look up earlier tries."""
    if layout := linked_layout((text or "")[:_LONGEST_MESSAGE]):
        game = playable(layout)
        link = layout_link(game.board, game.outset)
        return {
            "link": link,
            "board": link,
            "slot": link,
            "day": None,
            "is_todays": False,
            "waits": False,
            "replay": None,
        }
    waits, code = False, None
    word = _lone_word(text or "")
    level, _, grade = word.partition("/")
    if word == "daily":
        recipe = Recipe.daily(context.today)
    elif text is None or _is_level(word):
        recipe, waits = fresh_recipe({**choice, "level": word or choice["level"]})
    elif _is_level(level) and grade_named(grade):
        recipe = Recipe(parse_size(level), seed_from(choice["entropy"]), grade=Grade(grade))
    else:
        recipe, code = typed_recipe(text, choice["level"])
    if code:
        read_replay(recipe, code)
    replay = f"{recipe.link}/{code}" if code else None
    slot = slot_of(recipe.size.slug, recipe.day is not None)
    return {
        "link": recipe.link,
        "board": recipe.board_key,
        "slot": slot,
        "day": recipe.day.isoformat() if recipe.day else None,
        "is_todays": word == "daily",
        "waits": waits,
        "replay": replay,
    }


def _lone_word(text: str) -> str:
    """What is typed, or what follows a link's `#`, without its spaces, capitals and stray marks."""
    fragment = text.partition("#")[2] if "://" in text else text
    return "".join(unquote(fragment).split()).strip("#/").lower() if len(fragment) <= _LONGEST_NAME else ""


def _is_level(word: str) -> bool:
    """`5x5x5` could be a size, but it is a game's name too, and has always opened that game."""
    return word in LEVELS or (len(word) > SEED_LENGTH and re.fullmatch("[0-9]+[x×][0-9]+[x×][0-9]+", word) is not None)


def fresh_recipe(choice: Choice) -> tuple[Recipe, bool]:
    """A new game's recipe, and whether its mines wait for the first click."""
    size, kind = parse_size(choice["level"]), choice["kind"]
    classic = kind == "classic" or not size.allows_no_guess
    grade = choice["grade"] if kind == "marked" and size.slug in LEVELS else Grade.NORMAL
    return Recipe(size, seed_from(choice["entropy"]), classic=classic, grade=grade), classic or kind == "anywhere"


def typed_recipe(text: str, level: str) -> tuple[Recipe, str | None]:
    """A link, or a bare name on the chosen level, with its replay code if it has one."""
    # A shared Daily result is a few lines that end in the link.
    for address in re.finditer(r"\bhttps?://[^\s#]*(#)?", text[:_LONGEST_MESSAGE]):
        if address[1]:
            return split_link(text[address.start() :])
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


@operation
def describe_custom(width: str, height: str, mines: str) -> CustomSize:
    """Check the custom form, and say what kind of board it allows."""
    for text, fault in (
        (width, message("The width must be a whole number.")),
        (height, message("The height must be a whole number.")),
        (mines, message("The number of mines must be a whole number.")),
    ):
        if not re.fullmatch(r"\s*[0-9]{1,9}\s*", text):
            raise SizeError(fault)
    size = Size(int(width), int(height), int(mines))
    if size.allows_no_guess:
        note = message(
            "No-guess allows up to {most} mines on {width}×{height} ({percent}% of the cells).",
            most=size.max_no_guess_mines,
            width=size.width,
            height=size.height,
            percent=NO_GUESS_PERCENT,
        )
    else:
        note = message(
            "This board will be classic, and may need guesses: "
            "no-guess allows at most {most} mines on {width}×{height} ({percent}% of the cells).",
            most=size.max_no_guess_mines,
            width=size.width,
            height=size.height,
            percent=NO_GUESS_PERCENT,
        )
    return {"level": size.slug, "no_guess": size.allows_no_guess, "note": note}
