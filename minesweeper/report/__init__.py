"""The report on one game: where its time went, and what would gain most. See docs/replays.md."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..coach.move_patterns import MovePatterns
from ..coach.review import Moment, review
from ..core.grid import Cell
from ..core.pointer import thinned
from ..core.zini import zini_job
from ..formats.replays.replay import Replay
from ..support.jobs import Job
from ..support.messages import message
from .advice import Advice, Evidence, advice
from .pace import pace
from .pauses import Pause, long_pauses, pause_at
from .timing import PatternTime, Split, by_pattern, spent_on_moves, split

GUESSES = ("needless", "poor", "near", "best", "lucky")  # These are kinds of moment.


@dataclass(frozen=True)
class Report:
    advice: list[Advice]
    pace: list[float]  # 3BV/s, at even steps through the game
    pauses: list[Pause]
    split: Split
    patterns: list[PatternTime]
    moments: list[Moment]  # in their order, the pauses among them
    zini: int

    @property
    def guesses(self) -> list[Moment]:
        return [each for each in self.moments if each.kind in GUESSES]


def report_job(replay: Replay, explosions: Sequence[tuple[Cell, int]] = ()) -> Job[Report]:
    """`explosions` holds each mine that the player saw go off, with the number of moves that had been made by then."""
    game = replay.game
    # A stored pointer is thinned, so this gives a file the same report before and after it is imported.
    pointer = thinned(replay.pointer, (move.time for move in game.moves))
    moments = yield from review(game, explosions)
    paused = long_pauses(game.moves)
    followed = MovePatterns(game, {mine for mine, _ in explosions}, message("Looking for where the time went…"))
    yield from followed.follow(set(paused))
    pauses = []
    for move in paused:
        pauses.append((yield from pause_at(game, move, pointer, followed)))
    moments = sorted([*(Moment(each.move, "pause", each.note) for each in pauses), *moments], key=lambda m: m.move)
    spent = spent_on_moves(game, pointer, {each.move for each in moments if each.kind == "wasted"})
    patterns, zini = by_pattern(followed.found, spent), (yield from zini_job(game.board))
    found = advice(Evidence(replay, moments, followed, spent, patterns, zini))
    return Report(found, pace(game), pauses, split(spent), patterns, moments, zini)
