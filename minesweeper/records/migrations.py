"""What every stored format shares: a version, a list of migrations, and the checks on a record's fields."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import compress, repeat
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from ..support.errors import NewerFormatError, RecordError
from ..support.messages import Message, message

Record: TypeAlias = dict[str, Any]
# The stores that hold records by their ids.
ListName = Literal["results", "games", "training", "imported_results", "imported_games"]
Shape: TypeAlias = Mapping[str, tuple[type, ...]]
Read = TypeVar("Read")

TEXT, NUMBER, TRUTH = (str,), (int,), (bool,)
TEXT_OR_NULL, NUMBER_OR_NULL = (str, type(None)), (int, type(None))
MAX_NUMBER = 10**14 - 1  # Milliseconds to the year 5000, and exact in JavaScript.
_MISSING = repeat(...)


@dataclass(frozen=True)
class Format:
    """A stored format. Its first migration takes a record from version 1 to 2, and so on. None ever changes."""

    shape: Shape  # of the latest version
    too_new: Message
    migrations: list[Callable[[Record], Record]] = field(default_factory=list)

    # For each combination of field types that has passed, which fields are numbers. It makes later checks quick.
    _sound: dict[tuple[type, ...], list[bool]] = field(default_factory=dict, init=False)

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def migrate(self, record: object) -> Record:
        """Return a record of any version so far in the latest version. The record passed in stays as it is."""
        if not isinstance(record, dict):
            raise RecordError(message("It is not a record."))
        found = record.get("format")
        if type(found) is not int or found < 1:
            raise invalid("format")
        if found > self.version:
            raise NewerFormatError(self.too_new)
        for step in self.migrations[found - 1 :]:
            try:
                record = step(dict(record))
                record["format"] = found = found + 1
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                raise RecordError(message("It does not hold what its version should.")) from error
        return self._shaped(record)

    def _shaped(self, record: Record) -> Record:
        values = [*map(record.get, self.shape, _MISSING)]
        kinds = tuple(map(type, values))
        if kinds in self._sound:
            numbers = sorted(compress(values, self._sound[kinds]))
            if not numbers or (numbers[0] >= 0 and numbers[-1] <= MAX_NUMBER):
                return record
        with_shape(record, self.shape)
        self._sound[kinds] = [kind is int for kind in kinds]
        return record


def add_grades(record: Record) -> Record:
    """This changes no field. The higher version keeps an older release from taking a graded game for damage."""
    return record


def with_shape(record: Record, shape: Shape) -> Record:
    """Return the record if it has these fields, with no number out of range."""
    for name, kinds in shape.items():
        value = record.get(name, ...)
        if type(value) not in kinds or (type(value) is int and not 0 <= value <= MAX_NUMBER):
            raise invalid(name)
    return record


def invalid(name: str) -> RecordError:
    return RecordError(message('It has no valid "{field}".', field=name))


class Sifted(NamedTuple, Generic[Read]):
    readable: list[Read]
    damaged: list[int]  # by index
    newer: int


def sift(records: Iterable[object], read: Callable[[object], Read]) -> Sifted[Read]:
    """Sort stored records into readable, damaged and newer ones, so that a bad one does not stop the rest."""
    readable, damaged, newer = [], [], 0
    for index, record in enumerate(records):
        try:
            readable.append(read(record))
        except NewerFormatError:
            newer += 1
        except RecordError:
            damaged.append(index)
    return Sifted(readable, damaged, newer)


def readable(record: object, read: Callable[[object], Read]) -> Read | None:
    return next(iter(sift([record], read).readable), None)
