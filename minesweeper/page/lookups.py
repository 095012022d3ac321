"""How an operation reaches stored data. The engine has no storage, so it pauses and asks the page.

web/js/storage/lookups.js answers. The current game is not written this way: its `Update` says what to store.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

from ..records.migrations import ListName, Record, sift
from ..support.messages import Message

Outcome = TypeVar("Outcome")
Read = TypeVar("Read")


@dataclass(frozen=True)
class Lookup:
    """An operation yields this, and gets back what is stored under the key, or None.

    | Kind         | Key             | Answer                                                                        |
    | `seen`       | a board         | what has shown that board                                                     |
    | `result`     | a game's id     | its result                                                                    |
    | `save`       | a game's id     | its save, if it has ended or was left                                         |
    | `imported`   | an id, or none  | the `result` and the `save` of that imported game, or of any one              |
    | `local_time` | a date and time | that time on the player's clock, in ms since 1970                             |
    | `left`       | a slot          | the id of the latest game left in the slot                                    |
    | `daily`      | a Daily's day   | the game that stands for that day                                             |
    | `stats`      |                 | the `stored` stats, the results `since` then, and the `count` of all results  |
    | `since`      | an `ended`      | a batch of the results that ended later                                       |
    | `progress`   |                 | the same as `stats`, for the training records other than studies              |
    | `counts`     |                 | how many `results`, `imported` games, `training` records and `studies` exist  |
    | `puzzles`    | a link, or none | the save of that puzzle, or of all that are under way, in a list              |
    | `solved`     | a puzzle's link | whether it has been solved                                                    |
    | `all_seen`   |                 | what has shown each board, by board                                           |
    | a `ListName` | an id, or none  | a batch of the `records` after that id, and the key of the `next` one, if any |
    """

    kind: Literal[
        "seen",
        "result",
        "save",
        "imported",
        "local_time",
        "left",
        "daily",
        "stats",
        "since",
        "progress",
        "counts",
        "all_seen",
        "puzzles",
        "solved",
        ListName,
    ]
    key: str = ""


@dataclass(frozen=True)
class Write:
    """An operation yields this to change what is stored. A write may fail, and the operation is not told."""

    stats: Record | None = None  # Keep these stats.
    progress: Record | None = None  # Keep this summary of the training.
    damaged: tuple[Literal[ListName, "puzzles"], list[str]] | None = None  # Set aside the records with these ids.
    training: tuple[Record, list[str]] | None = None  # Add this training record, and delete those with these ids.
    puzzle: tuple[str, Record | None] | None = None  # Keep this save of the puzzle with this link, or delete its save.


# A job that may use storage as well as report its progress.
StorageJob: TypeAlias = Generator[Message | Lookup | Write, Any, Outcome]


def read_all(name: ListName, read: Callable[[object], Read]) -> StorageJob[tuple[list[Read], int]]:
    """Return the readable records of a list, and how many need a newer release. Damaged ones are set aside."""
    records: list[Read] = []
    damaged: list[str] = []
    newer, key = 0, ""
    while key is not None:
        batch = yield Lookup(name, key)
        sifted = sift(batch["records"], read)
        records += sifted.readable
        damaged += [batch["records"][index]["id"] for index in sifted.damaged]
        newer, key = newer + sifted.newer, batch["next"]
    if damaged:
        yield Write(damaged=(name, damaged))
    return records, newer
