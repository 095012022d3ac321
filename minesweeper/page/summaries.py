"""What several screens say of a game, so that they say it alike."""

from ..game import Game
from ..messages import Message, message
from ..records.tries import Try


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
