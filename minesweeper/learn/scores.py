"""How a player did at each pattern in one game, and how that game was lost."""

from ..coach.move_patterns import MovePattern, MovePatterns
from ..core.game import Game
from ..records.training import GameScores, PatternScore
from ..support.jobs import Job
from ..support.messages import message

PROGRESS = message("Looking through your games…")
_LONGEST = 30_000  # ms. For the rest of a longer wait, the player was probably away.


def scores(game: Game) -> Job[GameScores]:
    """The figures of a study alone, for a game that gives no drills."""
    followed = MovePatterns(game, frozenset(), PROGRESS)
    yield from followed.follow()
    return {"patterns": pattern_scores(followed.found), "loss": followed.loss}


def pattern_scores(moves: list[MovePattern]) -> dict[str, PatternScore]:
    patterns: dict[str, PatternScore] = {}
    for move in moves:
        score = patterns.setdefault(move.pattern.value, {"right": 0, "wrong": 0, "time": 0})
        if move.cause == "wait":
            score["right"] += 1
            score["time"] += min(move.wait, _LONGEST)
        else:
            score["wrong"] += 1
    return patterns
