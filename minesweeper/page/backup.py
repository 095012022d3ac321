"""Saving a backup, and importing one. web/js/backup asks for these operations."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypedDict

from ..core.game import State
from ..records import counting
from ..records.backup import BackupContents, RecordSummary, read_head, summarise, write_head
from ..records.imported import read_imported
from ..records.merge import ImportNews, MergePlan, StoredContents, plan_merge
from ..records.migrations import ListName, Record, readable
from ..records.results import read_result
from ..records.saves import Save, check_save, read_save
from ..records.settings import invalid_settings
from ..records.training import read_training
from ..records.tries import Try
from ..support.errors import NewerFormatError, RecordError
from ..support.messages import Message, message, sentences
from .lookups import Lookup, StorageJob, read_all
from .operation import Context, operation
from .play.current import Current, InPlay, Update

# A backup's game in progress is loaded, unless it is no further than the same game here, or another is under way.
Fate = Literal["loaded", "behind", "busy"]

_CHECKS: dict[ListName, Callable[[object], object]] = {
    "results": read_result,
    "games": check_save,
    "training": read_training,
    "imported_results": read_imported,
    "imported_games": check_save,
}


class ImportUpdate(Update):
    fate: Fate | None


class BackupPlan(TypedDict):
    head: Record  # all of the file but its long lists
    ids: dict[str, list[str]]  # the records that go into each of those lists


@operation
def plan_backup(settings: Record, current: Save | None) -> StorageJob[BackupPlan]:
    """A damaged record would make an import refuse the whole file, so it is set aside and left out."""
    found: dict[str, list[Record]] = {}
    for name, check in _CHECKS.items():
        found[name], _ = yield from read_all(name, partial(_checked, check))
    head = write_head(settings, current, (yield Lookup("all_seen")), found["results"])
    return {"head": head, "ids": {name: [record["id"] for record in records] for name, records in found.items()}}


def _checked(check: Callable[[object], object], record: Any) -> Record:
    """Return the few fields that the head needs. A newer release's record goes into a backup as it is."""
    with suppress(NewerFormatError):
        check(record)
    return {name: record.get(name) for name in ("id", "board", "outcome")}


@operation
def check_backup(head: Record) -> BackupContents:
    return read_head(head)


@operation
def check_settings(stored: Record) -> None:
    if keys := invalid_settings(stored):
        raise RecordError(message('The backup’s setting "{setting}" is not valid.', setting=keys[0]))


@operation
def check_records(name: ListName, records: list[object], start: int) -> list[RecordSummary]:
    return summarise(name, records, start)


@operation
def plan_import(here: StoredContents, backup: BackupContents, pairs: list[tuple[object, object]]) -> MergePlan:
    return plan_merge(here, backup, pairs)


@operation
def report_import(news: ImportNews, fate: Fate | None, reopened: str | None) -> Message:
    """`reopened` is the id of a left game that the import put back on the board, which took its result away."""
    added = len(set(news["added"]) - {reopened})
    ended_twice = message(
        "Games played on in both browsers: {games}. The first end counts, and the other is practice.",
        games=news["ended_twice"],
    )
    return sentences(
        message("Games added: {added}. Already here: {known}.", added=added, known=news["total"] - added),
        ended_twice if news["ended_twice"] else None,
        message("Imported games added: {added}.", added=news["imported"]) if news["imported"] else None,
        message("Its lessons, drills and puzzles are added to yours.") if news["has_training"] else None,
        message("Its game in progress is on the board.") if fate == "loaded" else None,
        message("To load its game in progress, finish yours and import it again.") if fate == "busy" else None,
    )


@operation
def import_game(
    context: Context, current: InPlay, save: object, seen_there: counting.Seen, game_id: str
) -> StorageJob[ImportUpdate]:
    """Once a backup is stored, settle which game is on the board, and how it counts.

    `save` is the backup's game in progress, or None. `seen_there` is what the backup says of the board here.
    """
    ours = Current.of(context, current)
    kept, fate, is_seen = ours, None, counting.was_seen_apart(ours.played, seen_there)
    theirs = None if save is None else Current.resumed(context, save)
    if theirs and (yield from _can_go_on(theirs)):
        fate = _fate(ours.played, theirs.played)
        kept = theirs if fate == "loaded" else ours
        if theirs.played.id == ours.played.id and not ours.played.game.over:
            is_seen |= ours.played.practice or theirs.played.practice
            kept.played.assisted = ours.played.assisted or theirs.played.assisted
            kept.played.was_left = ours.played.was_left or theirs.played.was_left
        elif kept is theirs:
            board = theirs.played.board_key
            is_seen = counting.was_seen_apart(theirs.played, (yield Lookup("seen", board)) if board else None)
    played = kept.played
    result = readable((yield Lookup("result", played.id)), read_result)
    stored = yield Lookup("save", played.id)
    standing = readable(stored, read_save)
    if played.game.over and standing and standing.game.moves != played.game.moves:
        return {**replace(kept, played=counting.outranked(played, game_id)).update(whole=True), "fate": fate}
    update = kept.rechecked(is_seen, result, game_id, whole=kept is not ours)
    is_same = update["save"]["id"] == played.id and not played.game.over
    return {**update, "fate": fate, "reopened": is_same and _was_carried_on(kept, stored)}


def _can_go_on(game: Current) -> StorageJob[bool]:
    """A game that has ended here, or was left here no earlier in its play, is not put on the board."""
    result, stored = (yield Lookup("result", game.played.id)), (yield Lookup("save", game.played.id))
    return not (result or stored) or _was_carried_on(game, stored)


def _was_carried_on(game: Current, stored: object) -> bool:
    """Has the game gone further than the save that was stored when it was left?"""
    left = readable(stored, partial(Current.resumed, game.context))
    if not left or left.played.game.over:
        return False
    return (len(game.played.game.moves), game.elapsed) > (len(left.played.game.moves), left.elapsed)


def _fate(ours: Try, theirs: Try) -> Fate:
    moves = ours.game.moves
    if ours.id == theirs.id:
        return "loaded" if theirs.game.moves != moves == theirs.game.moves[: len(moves)] else "behind"
    return "busy" if ours.game.state is State.PLAYING else "loaded"
