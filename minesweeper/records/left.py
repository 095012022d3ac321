"""Games that were left for another. Each level, and the Daily, has a slot that names its latest."""

from collections.abc import Iterable
from typing import TypedDict

from .results import Result, order_of_play


class LeftGame(TypedDict):
    id: str
    ended: int


def slot_of(level: str, is_daily: bool) -> str:
    return "daily" if is_daily else level


def latest_left(results: Iterable[Result]) -> dict[str, LeftGame]:
    """By slot."""
    left = sorted((each for each in results if each["outcome"] == "left"), key=order_of_play)
    return {
        slot_of(each["level"], each["kind"] == "daily"): {"id": each["id"], "ended": each["ended"]} for each in left
    }
