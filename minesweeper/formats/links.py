"""Reads a game's link, such as `#expert/K3F9Q`, into the recipe of its board."""

import re
from urllib.parse import unquote

from ..core.levels import LEVELS, parse_cell, parse_size
from ..core.position import FirstClick
from ..generator.grades import Grade, grade_named
from ..generator.recipe import Recipe
from ..generator.seeds import parse_date
from ..support.checks import require
from ..support.errors import LinkError, UnknownKindError
from ..support.messages import message, quoted

MAX_LINK_LENGTH = 20_000
_BRACKETS = ")]}>\uff09」】"
_CLOSING = ".,;:!?\"'’”»…、\uff0c\uff01\uff1f"  # These can follow a link in a sentence, and no link ends in one.
_SENTENCE_END = re.compile(rf"[{re.escape(_BRACKETS)}。]|(?<!/r[0-9])[.!]\s")


def parse_link(text: str) -> Recipe:
    """Read a link, whole or from its `#` on.

    >>> parse_link("https://example.org/#Expert/k3f9q").link
    'expert/K3F9Q'
    """
    require(text, str, "text")
    return split_link(text)[0]


def without_punctuation(link: str) -> str:
    """Take off a full stop or a bracket that follows a link, and whatever comes after that.

    >>> without_punctuation("expert/K3F9Q). Try it!"), without_punctuation("expert/K3F9Q/5,7,")
    ('expert/K3F9Q', 'expert/K3F9Q/5,7')
    """
    return _SENTENCE_END.split(link, maxsplit=1)[0].rstrip().rstrip(_CLOSING)


def check_length(text: str) -> None:
    if len(text) > MAX_LINK_LENGTH:
        raise LinkError(message("The link is too long: the limit is {most:,} characters.", most=MAX_LINK_LENGTH))


def split_link(text: str) -> tuple[Recipe, str | None]:
    """Return a link's recipe, and its replay code if it carries one."""
    check_length(text)
    address, mark, fragment = text.strip().partition("#")
    if "://" in address and not fragment:
        raise LinkError(message("The link names no game: the part after # is missing."))
    path = without_punctuation(unquote(fragment if mark and not _starts_with_level(address) else text))
    parts = "".join(path.split()).strip("/").split("/")
    replay = parts.pop() if len(parts) > 2 and re.match(r"[rR]([0-9]|$)", parts[-1]) else None
    if parts[0].lower() == "daily":
        if len(parts) != 2:
            raise LinkError(message("A Daily link needs a date and nothing more, like #daily/2026-12-24."))
        return Recipe.daily(parse_date(parts[1])), replay
    if parts[0].lower() == "puzzle":
        raise LinkError(message("The link names a puzzle, and not a game’s board."))
    size = parse_size(parts[0])
    if len(parts) < 2:
        raise LinkError(message("The link lacks the game’s name, as in #{level}/K3F9Q.", level=size.slug))
    rest = parts[2:]
    grade = grade_named(rest[-1]) if rest else None
    if grade:
        rest.pop()
    rule = FirstClick.SAFE if _take(rest, "safe") else FirstClick.OPENING
    classic = _take(rest, "classic") or rule is FirstClick.SAFE or not size.allows_no_guess
    if rest and not _is_kind(rest[-1]) and re.fullmatch("[a-z][a-z_-]*", rest[-1].lower()):
        raise UnknownKindError(
            message(
                "This release has no kind of board called {word}. "
                "After a game’s name, a link may have a grade, like /deep, or a first cell, like /5,7, and /classic.",
                word=quoted(rest[-1]),
            )
        )
    if len(rest) > 1 or (rest and _is_kind(rest[0])):
        raise LinkError(message("The link has an extra part: {part}.", part=quoted(rest[-1])))
    first = parse_cell(rest[0], size) if rest else None
    return Recipe(size, parts[1], first, classic, grade=grade or Grade.NORMAL, first_click=rule), replay


def _take(parts: list[str], word: str) -> bool:
    """Take a word off the end of the parts, if it is there."""
    return bool(parts and parts[-1].lower() == word and parts.pop())


def _is_kind(word: str) -> bool:
    return word.lower() in ("classic", "safe") or grade_named(word) is not None


def _starts_with_level(text: str) -> bool:
    """Say whether the text is a level and a slash. A `#` after that belongs to the name, as in `expert/#K3F9Q`."""
    return re.fullmatch(rf"\s*({'|'.join(LEVELS)}|[0-9x]+)/\s*", text.lower()) is not None
