"""Leaving a game for another, and the ways back to it: Undo straight afterwards, and an offer later."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from ...records import counting
from ...records.left import slot_for, slots_taken
from ...records.migrations import readable
from ...records.results import is_restart, read_result
from ...records.saves import read_save
from ...records.stats import row_title
from ...records.tries import Try
from ...support.errors import RecordError
from ...support.messages import Message, message, sentences
from ..lookups import Lookup, StorageJob
from ..operation import Context, operation
from ..summaries import percent_cleared
from .current import Current, Ended, InPlay, Update
from .ending import row_of
from .views import is_untouched
from .visit import TODAYS_DAILY, ChangedSettings, GameSettings, LeftOffer


def switch(leaving: Current | None, coming: Current, settings: GameSettings | None) -> StorageJob[Update]:
    """Put one game in the place of another, which ends as left if it was under way.

    `settings` are those for Undo to put back. They are None if the coming game is being carried on.
    """
    played = coming.played
    ended = leaving.left() if leaving else None
    # Neither a second press of New game nor a restart may cost the way back to a real game.
    undo = leaving.visit["undo"] if leaving and settings and not played.game.over else None
    if leaving and ended:
        restarted = ended["result"] is not None and is_restart(ended["result"])
        if restarted and (yield from _holds_real_game(slot_for(leaving.played))):
            ended["left"] = {}
        if not (restarted and undo and not undo["is_restart"]):
            undo = {
                "id": leaving.played.id,
                "text": message("You just left a game ({level}).", level=_level_of(leaving.played)),
                "settings": settings and _game_settings(settings),
                "is_restart": restarted,
            }
    address = TODAYS_DAILY if played.daily_date == coming.context.today else ""
    update = replace(coming, visit={"undo": undo, "offers": [], "address": address}).update(whole=True)
    begun = message(
        "{title}, {level_title}. Mines left: {mines_left}.",
        title=played.title,
        level_title=played.level_title,
        mines_left=played.game.mines_left,
    )
    update["announcement"] = sentences(begun, message("U brings back the game that you left.") if undo else None)
    if ended:
        update["ended"] = ended
    return update


def _holds_real_game(slot: str) -> StorageJob[bool]:
    left_id = yield Lookup("left", slot)
    result = readable((yield Lookup("result", left_id)), read_result) if left_id else None
    return result is not None and result["outcome"] == "left" and not is_restart(result)


def _level_of(played: Try) -> Message:
    """A left game is named as its player thinks of it, and not by its seed."""
    row = row_of(played)
    return row_title(row) if row and not played.daily_date else played.title


def _game_settings(settings: GameSettings) -> GameSettings:
    """The page sends every setting, and Undo must put back only these."""
    level, kind, grade, custom = settings["level"], settings["kind"], settings["grade"], settings["custom"]
    return {"level": level, "kind": kind, "grade": grade, "custom": custom}


def changed_level(update: Update, settings: GameSettings) -> ChangedSettings:
    """The level of the game that has come onto the page is the level of the next visit."""
    level = update["view"]["level"]
    return {"level": level} if level and level != settings["level"] else {}


@operation
def return_to(
    context: Context, current: InPlay | None, left_id: str, is_undo: bool, settings: GameSettings, game_id: str
) -> StorageJob[Update]:
    """Carry on a game that was left. Undo also forgets a new game that has had no more than its first click."""
    ours = Current.of(context, current) if current else None
    if ours and ours.played.id == left_id:
        return {**ours.update(), "is_stored": True}
    save = yield from _left_save(left_id)
    if not save:
        raise RecordError(message("That game has been carried on or deleted since."))
    undo = ours.visit["undo"] if ours and is_undo else None
    undone = undo["settings"] if undo and undo["id"] == left_id else None
    is_forgotten = ours and undone and counting.is_slip(ours.played)
    update = yield from reopen(context, None if is_forgotten else ours, save, game_id)
    update["settings"] = cast(ChangedSettings, undone) if undone else changed_level(update, settings)
    return update


def reopen(context: Context, leaving: Current | None, save: object, game_id: str) -> StorageJob[Update]:
    """A left game goes on under its own id, or as practice under a new one if its board has been seen since."""
    left = Current.resumed(context, save)
    seen = (yield Lookup("seen", left.played.board_key)) if left.played.board_key else None
    is_seen = counting.was_seen_apart(left.played, seen, [leaving.played] if leaving else [])
    coming = replace(left, played=counting.reopened(left.played, is_seen, game_id))
    update = yield from switch(leaving, coming, None)
    if coming.played.id == left.played.id:
        update["reopened"] = True
    else:
        update["slots"] = slots_taken(coming.played, context.wall)
    return update


@operation
def leave(context: Context, current: InPlay) -> Ended | None:
    """What to keep of a stored game that has lost its place to one under way in this tab."""
    return Current.of(context, current).left()


def offers_in(*slots: str) -> StorageJob[list[LeftOffer]]:
    """The latest left game of each slot. One that cannot be read is explained if it is opened from the history."""
    offers: list[LeftOffer] = []
    for slot in slots:
        left_id = yield Lookup("left", slot)
        save = (yield from _left_save(left_id)) if left_id else None
        if played := readable(save, read_save):
            percent = percent_cleared(played.game)
            text = message("You left a game ({level}) at {percent}%.", level=_level_of(played), percent=percent)
            offers.append({"id": played.id, "text": text})
    return offers


def with_offers(update: Update, offers: Iterable[LeftOffer]) -> Update:
    """Left games are offered only beside an untouched board, and each only once."""
    if not is_untouched(update["view"]):
        return update
    visit = update["visit"]
    by_id = {offer["id"]: offer for offer in (*visit["offers"], *offers)}
    if visit["undo"]:
        by_id.pop(visit["undo"]["id"], None)
    return {**update, "visit": {**visit, "offers": list(by_id.values())}}


def _left_save(left_id: str) -> StorageJob[object]:
    """The save of a game that can be carried on, or None. A game on a set-up board has a save but no result."""
    result = yield Lookup("result", left_id)
    return None if result and result.get("outcome") != "left" else (yield Lookup("save", left_id))
