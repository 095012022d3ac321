"""Decides whether a game is a first try or practice. Every such decision is made here, and the page only stores it.

Only the first try at a board counts. Practice never takes the place of a counted result, so a game that has
had one goes on under a new id when it turns into practice.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Literal, TypeAlias, TypedDict

from .results import Result
from .tries import Try

# What is stored about a board. It is None if the player has never seen the board, a game's id if only that game has
# shown it, and True if several games or a replay have.
Seen: TypeAlias = str | Literal[True] | None


class Sighting(TypedDict):
    """The fact that a game has shown its board.

    It is stored only when the game ends or is left, so a first click that is undone leaves no trace.
    """

    board: str
    game: str
    # No other game has shown the board. What is stored cannot tell, as the first release stored True for every game.
    is_first: bool


class AsPractice(TypedDict):
    """The fields that change in a result and its save when they are kept as practice."""

    id: str
    practice: bool


class Clash(TypedDict):
    """What becomes of two results of one game."""

    id: str
    theirs_stands: bool
    other: AsPractice | None  # how the result that gives way is kept, or None if it is dropped


def sighting(played: Try) -> Sighting | None:
    """What a game has shown, if anything. The first click of a practice game shows nothing that was not known."""
    if not (played.board_key and played.started) or (played.practice and _is_at_first_click(played)):
        return None
    return {"board": played.board_key, "game": played.id, "is_first": not played.practice}


def is_slip(played: Try) -> bool:
    """May Undo forget this game? It may after the first click, which a fast player can make by accident."""
    return _is_at_first_click(played) and not played.was_left


def _is_at_first_click(played: Try) -> bool:
    return not (played.game.time or played.game.over)


def begun(played: Try, seen: Seen, today: date, earlier: Iterable[Try] = ()) -> Try:
    """Decide how a new game counts. `earlier` are games whose sightings may not have been stored yet."""
    is_early = played.daily_date is not None and played.daily_date > today
    return replace(played, practice=played.recipe is None or is_early or was_seen_apart(played, seen, earlier))


def imported(played: Try, is_first_try: bool) -> Try:
    """Another program's game is practice if its file says that the board was known, or that its mines could move."""
    return replace(played, practice=not is_first_try)


def was_seen_apart(played: Try, seen: Seen, others: Iterable[Try] = ()) -> bool:
    """Has another game, or a replay, shown this game's board?"""
    shown = (found["game"] for found in map(sighting, others) if found and found["board"] == played.board_key)
    return played.board_key is not None and any(each not in (None, played.id) for each in (seen, *shown))


def after_loss(lost: Try, new_id: str) -> Try:
    """The lost game as it stood before its last move. It goes on as practice."""
    return replace(lost, id=new_id, game=lost.game.rewound(-1), practice=True, was_left=False)


def reopened(left: Try, is_seen: bool, new_id: str) -> Try:
    """Decide how a left game counts as it is carried on. If it keeps its id, its stored result is withdrawn."""
    if left.practice:
        return left
    return _as_practice(left, new_id) if is_seen else replace(left, was_left=True)


def rechecked(played: Try, is_seen: bool, result: Result | None, new_id: str) -> tuple[Try, Try | None]:
    """Decide again how an unfinished game counts, after its board was watched or a backup was imported.

    `result` is the one stored under the game's id. A first try that was carried on has given up its result as a left
    game. If it now turns into practice, it is also returned as it stands, so that it can be stored as left again.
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
    """The finished game on the board becomes practice, because it had ended earlier in another browser."""
    return _as_practice(ended, new_id)


def _as_practice(played: Try, new_id: str) -> Try:
    return replace(played, id=new_id, practice=True, was_left=False)


def clash(ours: Result, theirs: Result) -> Clash:
    """Choose which of one game's two results stands.

    If the other is a win or a loss, it is kept as practice, under an id that every browser works out alike.
    """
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
    """The result with the higher rank stands.

    Of two wins or losses that is the earlier one. Of two left games it is the one that got further, whatever the clocks
    said.
    """
    is_end, clicks, time, ended = result["outcome"] != "left", result["clicks"], result["time"], result["ended"]
    among_its_like = (-ended, time, clicks) if is_end else (clicks, time, ended)
    return not result["practice"], is_end, among_its_like, result["outcome"]


def count_each_board_once(results: Iterable[Result]) -> None:
    """Leave each board only one first try.

    Two browsers can each have had one, and then the later becomes practice. The results must be in their order of play.
    """
    tried: set[str] = set()
    for result in results:
        if result["board"] in tried:
            result["practice"] = True
        elif not result["practice"]:
            tried.add(result["board"])
