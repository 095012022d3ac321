"""How an operation reads stored data. The engine has no storage, so it pauses and asks the page for a record."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

from ..support.messages import Message

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Lookup:
    """An operation yields this, and gets back what is stored under the key, or None.

    | Kind     | Key           | Answer                                     |
    | `seen`   | a board       | what has shown that board                  |
    | `result` | a game's id   | its result                                 |
    | `save`   | a game's id   | its save, if it has ended or was left      |
    | `left`   | a slot        | the id of the latest game left in the slot |
    | `daily`  | a Daily's day | the game that stands for that day          |
    """

    kind: Literal["seen", "result", "save", "left", "daily"]
    key: str


# A job that may look things up as well as report its progress.
StorageJob: TypeAlias = Generator[Message | Lookup, Any, Outcome]
