"""Studying a finished game: how well the player did at each pattern, and which moments are worth drilling."""

from ..coach.move_patterns import MovePattern, MovePatterns
from ..coach.verdict import misleading_flags
from ..core.game import Action
from ..records.training import Cause, GameStudied, Mistake
from ..records.tries import Try
from ..support.jobs import Job
from .mistakes import mistake_at
from .scores import PROGRESS, pattern_scores

_MOST: dict[Cause, int] = {"loss": 1, "luck": 3, "wait": 2}  # the most drills of each cause from one game
_LONG_WAIT, _TIMES_THE_USUAL = 2000, 3  # A long wait takes at least this many ms, and this many times the median.


def study(played: Try) -> Job[GameStudied]:
    """Find a game's mistakes, and its figures for each pattern.

    A practice game gives only its loss, as the player knew its board. A game with hints gives mistakes but no figures.
    """
    followed = MovePatterns(played.game, played.exploded(), PROGRESS)
    yield from followed.follow()
    moments = _to_practise(followed.found)
    mistakes: dict[str, Mistake] = {}
    for moment in moments if not played.practice else [each for each in moments if each.cause == "loss"]:
        game, move = played.game.rewound(moment.move), played.game.moves[moment.move]
        chosen = {move.cell} if move.action is Action.FLAG else set(game.targets(move))
        if moment.cause == "loss":
            chosen = played.game.exploded | misleading_flags(played.game)
        mistake = yield from mistake_at(game, moment.cell, chosen, moment.cause, played.exploded())
        if mistake["aim"]:
            mistakes.setdefault(mistake["rows"], mistake)
        yield PROGRESS
    patterns = {} if played.practice or played.assisted else pattern_scores(followed.found)
    return {"kind": "study", "mistakes": list(mistakes.values()), "patterns": patterns, "loss": followed.loss}


def _to_practise(moves: list[MovePattern]) -> list[MovePattern]:
    waits = sorted(move.wait for move in moves)
    least = max(_LONG_WAIT, _TIMES_THE_USUAL * waits[len(waits) // 2]) if waits else 0
    long = sorted((each for each in moves if each.wait >= least), key=lambda each: -each.wait)
    chosen = [
        move
        for cause, most in _MOST.items()
        for move in [each for each in (long if cause == "wait" else moves) if each.cause == cause][:most]
    ]
    # Several guesses often overlook the same safe cell, and one drill is enough for it.
    return [each for index, each in enumerate(chosen) if each.cell not in [one.cell for one in chosen[:index]]]
