"""Emoji, and the names that chat programs copy in their place."""

import re

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SQUARES = ("red", "blue", "orange", "yellow", "green", "purple", "brown", "white_large", "black_large")
NAMED = {
    **dict(zip(_NUMBERS, "012345678", strict=True)),
    **{f"{colour}_square": square for colour, square in zip(_SQUARES, "🟥🟦🟧🟨🟩🟪🟫⬜⬛", strict=True)},
    **{"bomb": "💣", "boom": "💥", "collision": "💥", "triangular_flag_on_post": "🚩"},
}
EMOJI = rf"[0-8]\u20e3|:(?:{'|'.join(NAMED)}):|[💣💥🟥-🟫⬜⬛]"


def as_symbols(text: str) -> str:
    """Replace each emoji, or its name, with one character. A keycap becomes its digit."""
    return re.sub(EMOJI, lambda found: NAMED.get(found[0].strip(":"), found[0][0]), text)
