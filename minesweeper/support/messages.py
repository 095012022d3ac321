"""A message is a sentence as data: a text of the catalogue, and the values for the placeholders in that text.

The page puts a message into the player's language as it shows it. Anywhere else, `str` gives the English.
A placeholder holds a number or the name of a thing, never a part of the sentence. See docs/changes.md.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

Value: TypeAlias = "Message | str | float"

_AFTER_CONTEXT = "\x04"  # gettext puts this between a context and its text.


@dataclass(frozen=True)
class Message:
    text: str
    values: dict[str, Value]
    plural: str | None = None  # This takes the place of `text` unless the value `count` is 1.

    def __str__(self) -> str:
        text = self.plural if self.plural and self.values["count"] != 1 else self.text
        return text.rpartition(_AFTER_CONTEXT)[2].format_map(self.values)


NO_FIGURE = Message("–", {})


def message(text: str, /, **values: Value) -> Message:
    return Message(text, values)


def plural(one: str, many: str, /, *, count: int, **values: Value) -> Message:
    """
    >>> print(plural("{count} mine left.", "{count:,} mines left.", count=1200))
    1,200 mines left.
    """
    return Message(one, {"count": count, **values}, many)


def in_context(context: str, text: str, /) -> Message:
    """A word that English uses in two senses. The context tells a translator which is meant.

    >>> print(in_context("a game", "Left"))
    Left
    """
    return Message(context + _AFTER_CONTEXT + text, {})


def numeral(value: float, spec: str = "") -> Message:
    """A number alone, written as the player's language writes it.

    >>> print(dotted(numeral(1200, ","), None, numeral(0.5, ".2f")))
    1,200 · 0.50
    """
    return Message(f"{{number:{spec}}}", {"number": value})


def dotted(*labels: Message | None) -> Message:
    """Put labels on one line with dots between them, skipping any `None`. There must be at least one label."""
    return reduce(lambda first, then: Message("{first} · {then}", {"first": first, "then": then}), filter(None, labels))


def sentences(*said: Message | None) -> Message:
    """Join whole sentences into one message, skipping any `None`. There must be at least one sentence."""
    # Translators: two sentences in a row.
    return reduce(lambda first, then: message("{first} {then}", first=first, then=then), filter(None, said))


def listed(names: Iterable[Message]) -> Message:
    """Join one or more names into a list. Semicolons separate them, because a cell's name holds a comma."""
    every: Sequence[Message] = list(names)
    if len(every) < 3:
        return reduce(lambda first, last: message("{first} and {last}", first=first, last=last), every)
    start = reduce(lambda start, name: message("{start}; {name}", start=start, name=name), every[:-1])
    return message("{start}; and {last}", start=start, last=every[-1])


def quoted(text: str) -> Message:
    """Put someone's input in quotation marks, shortened and made safe to repeat inside a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    # Translators: quotation marks, around what the player typed.
    return message('"{text}"', text=shown + "…" * (len(text) > 40))


def seconds(time: int) -> Message:
    """
    >>> print(seconds(1234567))
    1234.567 s
    """
    return message("{seconds:.3f} s", seconds=time / 1000)
