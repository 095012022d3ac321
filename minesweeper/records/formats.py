"""Checks that every stored format shares."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from ..errors import NewerFormatError, RecordError

Record: TypeAlias = dict[str, Any]
Shape: TypeAlias = Mapping[str, tuple[type, ...]]

TEXT, NUMBER, TRUTH = (str,), (int,), (bool,)
TEXT_OR_NULL, NUMBER_OR_NULL = (str, type(None)), (int, type(None))
_MAX_NUMBER = 10**14  # Milliseconds to the year 5000, and exact in JavaScript.


def checked(record: object, what: str, version: int, shape: Shape) -> Record:
    """The record, if it has this format version and these fields. Numbers are never negative."""
    if not isinstance(record, dict):
        raise RecordError(f"{what} is not a record.")
    found = record.get("format")
    if type(found) is int and found > version:
        raise NewerFormatError(f"{what} comes from a newer release of the game.")
    if found != version:
        raise RecordError(f"{what} has no valid format version.")
    for name, kinds in shape.items():
        value = record.get(name, ...)
        if type(value) not in kinds or (type(value) is int and not 0 <= value < _MAX_NUMBER):
            raise RecordError(f'{what} has no valid "{name}".')
    return record


class Sifted(NamedTuple):
    sound: list[Record]
    damaged: list[int]  # by index
    newer: int


def sift(records: Iterable[object], check: Callable[[object], Record]) -> Sifted:
    """Sort stored records, so that a bad one does not keep the rest from opening."""
    sound, damaged, newer = [], [], 0
    for index, record in enumerate(records):
        try:
            sound.append(check(record))
        except NewerFormatError:
            newer += 1
        except RecordError:
            damaged.append(index)
    return Sifted(sound, damaged, newer)
