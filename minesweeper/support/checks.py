"""Checks on the types of the arguments that the library's exports are given.

Only a programmer can get a type wrong, so these errors are plain English and not in the catalogue.
"""

import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from .errors import WrongTypeError

Item = TypeVar("Item")


def require(value: object, kind: type | tuple[type, ...], name: str) -> None:
    if not isinstance(value, kind):
        kinds = kind if isinstance(kind, tuple) else (kind,)
        refuse(name, " or ".join(f"a {each.__name__}" for each in kinds), value)


def whole(value: Any, name: str) -> int:
    """Return an `int` for anything that can stand for one, such as 9.0 or one of NumPy's integers."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    try:
        return operator.index(value)
    except TypeError:
        refuse(name, "a whole number", value)


def whole_set(values: Any, name: str) -> frozenset[int]:
    try:
        return frozenset(map(operator.index, values))
    except TypeError:
        refuse(name, "a collection of whole numbers", values)


def require_number(value: Any, name: str) -> None:
    if not hasattr(value, "__float__") or value != value:
        refuse(name, "a number", value)


def items(values: Iterable[Item], name: str) -> Iterator[Item]:
    try:
        return iter(values)
    except TypeError:
        refuse(name, "a collection", values)


def refuse(name: str, wanted: str, value: object) -> NoReturn:
    raise WrongTypeError(f"`{name}` must be {wanted}, not {shown(value)}.") from None


def shown(value: object) -> str:
    """Write a value for an error's message. One that is long is known by its type."""
    with suppress(ValueError):  # Python refuses to write an integer of thousands of digits.
        if len(text := repr(value)) < 40:
            return text
    return f"this {type(value).__name__}"
