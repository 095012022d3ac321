"""How a backup merges with what a browser has stored. The page only writes what this plan tells it.

Importing backups in any order, or the same one twice, leads to the same history.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypedDict

from .backup import BackupContents, RecordSummary
from .counting import AsPractice, Clash, clash
from .left import LeftGame
from .migrations import sift
from .results import read_result
from .training import STUDY_PREFIX, outdated_studies

# The id of the one game that has shown a board, or True if anything more has.
ShownBy: TypeAlias = str | Literal[True]


class StoredContents(TypedDict):
    """What the browser has stored."""

    results: list[str]  # by id
    games: list[str]
    imported_results: list[str]
    imported_games: list[str]
    training: dict[str, object]  # each record's `at`, by its id
    seen: dict[str, ShownBy]
    slots: dict[str, object]


@dataclass
class StoreChanges:
    """What to do to one store, in this order."""

    copy: dict[str, AsPractice] = field(default_factory=dict)  # Store these records again, with these fields changed.
    remove: list[str] = field(default_factory=list)
    # Store the backup's records at these indexes, with these fields changed.
    add: list[tuple[int, AsPractice | None]] = field(default_factory=list)


class ImportNews(TypedDict):
    """What the player is told."""

    added: list[str]  # the games whose results are new, by id
    total: int  # all the backup's results
    ended_twice: int  # games that now have an end from each browser
    has_training: bool  # A lesson or a drill is new.
    imported: int  # how many imported games are new


class MergePlan(TypedDict):
    results: StoreChanges
    games: StoreChanges
    training: StoreChanges
    imported_results: StoreChanges
    imported_games: StoreChanges
    seen: dict[str, ShownBy]  # only the boards that change
    slots: dict[str, LeftGame]  # only the slots that change
    seen_there: dict[str, ShownBy]  # what the backup alone says of its boards
    news: ImportNews


def plan_merge(here: StoredContents, backup: BackupContents, pairs: Iterable[tuple[object, object]]) -> MergePlan:
    """Each of the `pairs` is one game's result here and in the backup. Equal results need not be among them."""
    # Where either result of a pair cannot be read, the one here stays.
    readable = [both for pair in pairs if len(both := sift(pair, read_result).readable) == 2]
    clashes = [clash(*both) for both in readable]
    ended_twice = {each["id"]: each["other"]["id"] for each in clashes if each["other"]}
    results = _merge_games(here["results"], backup["results"], clashes)
    training = _merge_training(here["training"], backup["training"])
    imported = _merge_games(here["imported_results"], backup["imported_results"], [])
    seen_there = _boards_seen(backup)
    seen_there.update((ours["board"], True) for ours, _ in readable if ours["id"] in ended_twice)
    seen = {board: _joined(here["seen"].get(board), game) for board, game in seen_there.items()}
    return {
        "results": results,
        "games": _merge_games(here["games"], backup["games"], clashes),
        "training": training,
        "imported_results": imported,
        "imported_games": _merge_games(here["imported_games"], backup["imported_games"], []),
        "seen": {board: game for board, game in seen.items() if game != here["seen"].get(board)},
        "slots": _later_slots(here["slots"], backup["games"] + backup["results"]),
        "seen_there": seen_there,
        "news": {
            "added": [(changes or backup["results"][index])["id"] for index, changes in results.add],
            "total": len(backup["results"]),
            "ended_twice": len(set(ended_twice.values()).difference(here["results"])),
            "has_training": any(not backup["training"][i]["id"].startswith(STUDY_PREFIX) for i, _ in training.add),
            "imported": len(imported.add),
        },
    }


def _merge_games(ours: Iterable[str], theirs: list[RecordSummary], clashes: list[Clash]) -> StoreChanges:
    """Merge the results, or the saves, which follow their results. A record is added unless its id is taken."""
    changes, taken = StoreChanges(), set(ours)
    for each in clashes:
        if each["theirs_stands"] and each["id"] in taken:
            taken.remove(each["id"])
            changes.remove.append(each["id"])
            if each["other"] and each["other"]["id"] not in taken:
                taken.add(each["other"]["id"])
                changes.copy[each["id"]] = each["other"]
    outranked = {each["id"]: each["other"] for each in clashes if not each["theirs_stands"]}
    for index, record in enumerate(theirs):
        as_practice = outranked.get(record["id"])
        if (new_id := (as_practice or record)["id"]) not in taken:
            taken.add(new_id)
            changes.add.append((index, as_practice))
    return changes


def _merge_training(ours: dict[str, object], theirs: list[RecordSummary]) -> StoreChanges:
    """A training record never changes, so those with new ids are added. Only the latest studies are kept."""
    new = {record["id"]: index for index, record in enumerate(theirs) if record["id"] not in ours}
    outdated = set(outdated_studies(ours | {record_id: theirs[index].get("at") for record_id, index in new.items()}))
    return StoreChanges(
        remove=[record_id for record_id in ours if record_id in outdated],
        add=[(index, None) for record_id, index in new.items() if record_id not in outdated],
    )


def _boards_seen(backup: BackupContents) -> dict[str, ShownBy]:
    shown: dict[str, ShownBy] = {}
    named = [(result["board"], result["id"]) for result in backup["results"] if "board" in result]
    for board, game in (*named, *backup["seen_in"].items()):
        shown[board] = _joined(shown.get(board), game or True)
    # The first release listed the board of its game in progress as seen, though only that game had shown it.
    current = backup["current"]
    if current and current["board"] and current["board"] in backup["seen"]:
        shown.setdefault(current["board"], current["save"]["id"])
    for board in backup["seen"]:
        shown.setdefault(board, True)
    return shown


def _joined(known: ShownBy | None, game: ShownBy) -> ShownBy:
    return game if known in (None, game) else True


def _later_slots(held: dict[str, Any], theirs: list[RecordSummary]) -> dict[str, LeftGame]:
    """Each slot goes to the game that was left last."""
    left = [pair for record in theirs for pair in record.get("slots", {}).items()]
    latest = dict(sorted(left, key=lambda pair: (pair[1]["ended"], pair[1]["id"])))
    return {slot: game for slot, game in latest.items() if game["ended"] > _ended(held.get(slot))}


def _ended(held: object) -> float:
    """An empty or damaged slot gives way to any game."""
    match held:
        case {"ended": int(ended)}:
            return ended
    return -1
