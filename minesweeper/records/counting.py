"""First try or practice. Every decision on that is made here; the page only stores what it is told.

Only the first try at a board counts. Practice never takes the place of a counted result, so a game that has
had one goes on under a new id when it turns into practice.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Literal, TypeAlias, TypedDict

from .results import Result
from .tries import Try

# What is stored of a board: the id of the one game that has shown it, True for anything more, or None for nothing.
Seen: TypeAlias = str | Literal[True] | None


class Sighting(TypedDict):
    """A game has shown its board. It is stored when the game ends or is left, so an undone slip leaves none."""

    board: str
    game: str
    is_first: bool  # Nothing else has, whatever is stored: release 1.0.0 stored True for every game.


class AsPractice(TypedDict):
    """The fields that change in a result and its save."""

    id: str
    practice: bool


class Clash(TypedDict):
    """What becomes of two results of one game."""

    id: str
    theirs_stands: bool
    other: AsPractice | None  # None if it goes


def sighting(played: Try) -> Sighting | None:
    """A later try's first click shows nothing new."""
    if not (played.board_key and played.started) or (played.practice and _is_at_first_click(played)):
        return None
    return {"board": played.board_key, "game": played.id, "is_first": not played.practice}


def is_slip(played: Try) -> bool:
    """May Undo forget this game? A hand in full flow may have made its first click."""
    return _is_at_first_click(played) and not played.was_left


def _is_at_first_click(played: Try) -> bool:
    return not (played.game.time or played.game.over)


def begun(played: Try, seen: Seen, today: date, earlier: Iterable[Try] = ()) -> Try:
    """A game before its first click. The sightings of the `earlier` games may not be stored yet."""
    is_early = played.daily_date is not None and played.daily_date > today
    return replace(played, practice=played.recipe is None or is_early or was_seen_apart(played, seen, earlier))


def was_seen_apart(played: Try, seen: Seen, others: Iterable[Try] = ()) -> bool:
    """Has anything but this game shown its board?"""
    shown = (found["game"] for found in map(sighting, others) if found and found["board"] == played.board_key)
    return played.board_key is not None and any(each not in (None, played.id) for each in (seen, *shown))


def after_loss(lost: Try, new_id: str) -> Try:
    """The game from before its last move."""
    return replace(lost, id=new_id, game=lost.game.rewound(-1), practice=True, was_left=False)


def reopened(left: Try, is_seen: bool, new_id: str) -> Try:
    """A left game, to carry on. If it keeps its id, its result no longer stands."""
    if left.practice:
        return left
    return _as_practice(left, new_id) if is_seen else replace(left, was_left=True)


def rechecked(played: Try, is_seen: bool, result: Result | None, new_id: str) -> tuple[Try, Try | None]:
    """An unfinished game, after its board was watched or a backup came. `result` is the one stored under its id.

    A first try that was carried on gave up a counted result for that. If it turns into practice, it is also
    returned as it stands, to be left again.
    """
    is_counted = result is not None and not result["practice"]
    has_ended = result is not None and result["outcome"] != "left"
    if not (is_seen or has_ended or played.practice):
        return replace(played, was_left=played.was_left or is_counted), None
    if is_counted or has_ended:
        return _as_practice(played, new_id), None
    if played.was_left:
        return _as_practice(played, new_id), replace(played, practice=False)
    return replace(played, practice=True), None


def outranked(ended: Try, new_id: str) -> Try:
    """A finished game on the board, whose id now belongs to an end from another browser."""
    return _as_practice(ended, new_id)


def _as_practice(played: Try, new_id: str) -> Try:
    return replace(played, id=new_id, practice=True, was_left=False)


def clash(ours: Result, theirs: Result) -> Clash:
    """One stands. The other is kept as practice if it is an end, under an id that any browser would give it."""
    theirs_stands = _rank(theirs) > _rank(ours)
    other = ours if theirs_stands else theirs
    new_id = "{id} {outcome} {ended} {time} {clicks}".format_map(other)
    is_kept = other["outcome"] != "left" and _rank(ours) != _rank(theirs)
    return {
        "id": ours["id"],
        "theirs_stands": theirs_stands,
        "other": {"id": new_id, "practice": True} if is_kept else None,
    }


def _rank(result: Result) -> tuple[bool, bool, tuple[int, int, int], str]:
    """Of two ends the first is higher. Of two leavings it is the one that got further, whatever the clocks said."""
    is_end, clicks, time, ended = result["outcome"] != "left", result["clicks"], result["time"], result["ended"]
    among_its_like = (-ended, time, clicks) if is_end else (clicks, time, ended)
    return not result["practice"], is_end, among_its_like, result["outcome"]


def count_each_board_once(results: Iterable[Result]) -> None:
    """Two browsers can each have had a first try at one board. Of results in their order of play, the earlier is."""
    tried: set[str] = set()
    for result in results:
        if result["board"] in tried:
            result["practice"] = True
        elif not result["practice"]:
            tried.add(result["board"])
