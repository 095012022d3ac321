"""Games that were left for another.

Each level, the Daily and each set-up board has a slot, which names the latest game that was left there.
A restart, which is a game that was left after one click, never takes the slot of a game that got further.
"""

from typing import TypedDict

from .results import Result, is_restart
from .tries import Try

LAYOUT_SLOT = "layout"  # This slot names the latest game on any set-up board.


class LeftGame(TypedDict):
    id: str
    ended: int


def slot_of(level: str, is_daily: bool) -> str:
    return "daily" if is_daily else level


def slot_for(played: Try) -> str:
    return slot_of(played.recipe.size.slug, played.kind == "daily") if played.recipe else str(played.link)


def slots_taken(played: Try, ended: int) -> dict[str, LeftGame]:
    slots = [slot_for(played)] if played.recipe else [slot_for(played), LAYOUT_SLOT]
    return {slot: {"id": played.id, "ended": ended} for slot in slots}


def slot_claimed(left: Result) -> dict[str, LeftGame]:
    """The slot of a left game from a backup. A restart counts as the earliest, so it takes no other game's place."""
    slot = slot_of(left["level"], left["kind"] == "daily")
    return {slot: {"id": left["id"], "ended": 0 if is_restart(left) else left["ended"]}}
