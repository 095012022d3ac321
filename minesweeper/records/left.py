"""Games that were left for another.

Each level, the Daily and each set-up board has a slot, which names the latest game that was left there.
"""

from collections.abc import Iterable
from typing import TypedDict

from .results import Result, order_of_play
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


def latest_left(results: Iterable[Result]) -> dict[str, LeftGame]:
    """Find the latest left game of each slot."""
    left = sorted((each for each in results if each["outcome"] == "left"), key=order_of_play)
    return {
        slot_of(each["level"], each["kind"] == "daily"): {"id": each["id"], "ended": each["ended"]} for each in left
    }
