"""The rules of the rush: solve as many drills as you can against the clock, each a little harder than the last."""

from ..support.messages import message

RUSH_TIME = 180_000  # ms
RUSH_PENALTY = 10_000  # A wrong mark costs this many ms, so that marking at random does not pay.

# These sentences spell those two limits in words, so they must change with them.
TITLE = message("Three-minute rush")
RULES = message(
    "Solve as many drills as you can in three minutes. Each is a little harder than the last. "
    "A wrong mark loses its drill, and ten seconds."
)
PENALTY_NOTICE = message("The last one was wrong: ten seconds off.")

_FIRST_STRENGTH, _GAIN = 500, 60


def time_allowed(misses: int) -> int:
    """How long a rush lasts, in ms from its start.

    >>> time_allowed(misses=1)
    170000
    """
    return RUSH_TIME - RUSH_PENALTY * misses


def strength_at(score: int) -> int:
    """The rating for which drills are picked, once this many have been solved."""
    return _FIRST_STRENGTH + _GAIN * score
