"""Seeds: the five characters that name a game. Released names and dates depend on this module."""

import re
from collections.abc import Iterator
from datetime import date

from ..support.errors import LinkError
from ..support.messages import message, plural, quoted
from .stream import words

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
SEED_LENGTH = 5
_SEED = re.compile(f"[{ALPHABET}]{{{SEED_LENGTH}}}")
_LOOKALIKES = str.maketrans("OIL", "011", "#")


def parse_seed(text: str) -> str:
    """Read a name as people type it.

    >>> parse_seed("Game #k3 f9o")
    'K3F90'
    """
    if _SEED.fullmatch(text):
        return text
    typed = re.sub(r"^\s*GAME(?=\s*#|\s+\S{5})", "", text.upper())
    seed = "".join(typed.split()).translate(_LOOKALIKES)
    for letter in seed:
        if letter not in ALPHABET:
            raise LinkError(
                message(
                    "{text} is not a game’s name: names never contain {letter}.",
                    text=quoted(text),
                    letter=quoted(letter),
                )
            )
    if len(seed) != SEED_LENGTH:
        raise LinkError(
            plural(
                "{text} is not a game’s name: it has {count} character, not {length}.",
                "{text} is not a game’s name: it has {count} characters, not {length}.",
                count=len(seed),
                text=quoted(text),
                length=SEED_LENGTH,
            )
        )
    return seed


def seed_from(source: str) -> str:
    """Turn any text, such as fresh randomness, into a seed."""
    return next(_seeds(source))


def daily_seed(day: date) -> str:
    return seed_from(f"daily {day.isoformat()}")


def seed_series(first: str) -> Iterator[str]:
    """Yield `first`, and then an endless series of different seeds that follow from it."""
    seen = {first}
    yield first
    for seed in _seeds(f"series {first}"):
        if seed not in seen:
            seen.add(seed)
            yield seed


def _seeds(source: str) -> Iterator[str]:
    for word in words(f"minesweeper name {source}".encode(), 4):
        yield "".join(ALPHABET[word >> 5 * index & 31] for index in range(SEED_LENGTH))


def parse_date(text: str) -> date:
    match = re.fullmatch(r"\s*([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})\s*", text)
    if not match:
        raise LinkError(
            message("{text} is not a date. Write it as year-month-day, like 2026-12-24.", text=quoted(text))
        )
    try:
        return date(*map(int, match.groups()))
    except ValueError:
        raise LinkError(message("{text} is not a day of the calendar.", text=quoted(text))) from None
