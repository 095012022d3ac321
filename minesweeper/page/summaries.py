"""What several screens say of a game, so that they say it alike."""

from collections import Counter
from typing import TypedDict

from ..core.game import Action, Game, has_no_flags
from ..records.tries import Try
from ..support.messages import Message, message


class Clicks(TypedDict):
    """Clicks are counted by what each did, whichever button or finger made it."""

    total: int
    left: int
    right: int
    chord: int
    no_flags: bool  # No flag was ever placed.


def clicks_of(game: Game) -> Clicks:
    made = Counter(move.action for move in game.moves)
    return {
        "total": len(game.moves),
        "left": made[Action.OPEN],
        "right": made[Action.FLAG],
        "chord": made[Action.CHORD],
        "no_flags": has_no_flags(game),
    }


def clicks_apart(clicks: Clicks) -> Message:
    left, right, chord = clicks["left"], clicks["right"], clicks["chord"]
    return message("{left} left, {right} right, {chord} chord", left=left, right=right, chord=chord)


def how_it_counts(played: Try) -> list[Message]:
    return [message("Practice.")] * played.practice + [message("Assisted.")] * played.assisted


def percent_cleared(game: Game) -> int:
    return whole_percent(game.cleared, game.to_clear)


def whole_percent(part: int, whole: int) -> int:
    """Rounded, but 0 only for none and 100 only for all.

    >>> [whole_percent(part, 250) for part in (0, 1, 125, 249, 250, 251)]
    [0, 1, 50, 99, 100, 101]
    """
    percent = round(100 * part / whole)
    if part in (0, whole):
        return percent
    return max(percent, 101) if part > whole else min(max(percent, 1), 99)
