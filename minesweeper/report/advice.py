"""Picks the two or three things that would gain most in a game. Each states a fact of that game, or is not said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod

from ..coach.move_patterns import MovePatterns
from ..coach.patterns import PATTERN_TITLES, SINGLE_NUMBERS, Pattern
from ..coach.review import Moment
from ..coach.verdict import LossCause
from ..formats.replays.replay import Replay
from ..support.messages import Message, message, plural
from .pauses import least_pause
from .timing import PatternTime, Spent, split

_MOST = 3
_LEAST_GAIN, _LEAST_SHARE = 300, 0.02  # Advice must be worth this many ms, and this share of the game.
_SLOW = 2  # A pattern is slow if it took this many times the thought of a move that one number proves.
_MANY_CLICKS = 1.25  # times ZiNi
_GUESS_DRILL, _CLICKS_LESSON = "puzzles/guess", "learn/clicks"
_LOSSES: dict[LossCause, Message] = {
    "wrong-flag": message("You lost by a wrong flag, and the numbers showed the mistake."),
    "provable-mine": message("You lost on a cell that was certainly a mine."),
    "needless-guess": message("You lost on a guess, while another cell was certainly safe."),
    "poor-guess": message("You lost on a forced guess, and there was a better one."),
    "forced-guess": message("You lost on a forced guess that was well chosen."),
    "too-hard": message("You lost on what may have been a forced guess."),
}


@dataclass(frozen=True)
class Advice:
    text: Message
    gain: int = 0  # about how many ms it is worth
    move: int | None = None  # its worst moment
    drill: str | None = None  # the address at which to practise it
    shows_zini: bool = False


@dataclass(frozen=True)
class Evidence:
    replay: Replay
    moments: Sequence[Moment]
    followed: MovePatterns
    spent: Sequence[Spent]
    patterns: Sequence[PatternTime]
    zini: int

    def moves_of(self, *kinds: str) -> list[int]:
        return [each.move for each in self.moments if each.kind in kinds]

    def missed_at(self, move: int) -> Pattern | None:
        """The pattern that would have shown a certain cell, where a guess or the loss overlooked one."""
        return next((each.pattern for each in self.followed.found if each.move == move), None)


def advice(game: Evidence) -> list[Advice]:
    """A loss comes first. If there are fewer than two things to say, that is said too."""
    least = max(_LEAST_GAIN, _LEAST_SHARE * game.replay.game.time)
    found = [*_slow_patterns(game), *_overlooked(game), *_wasted(game)]
    # On a board that is known, or whose mines move, a guess is no risk.
    found += [*_guesses(game)] if game.replay.is_first_try else []
    worth = sorted((each for each in found if each.gain >= least), key=lambda each: -each.gain)
    chosen = [*_loss(game), *worth, *_many_clicks(game)][:_MOST]
    if not chosen:
        return [Advice(message("No pattern, pause or habit stands out in this game.")), *_where_time_went(game)]
    return chosen + [Advice(message("Nothing else stands out."))] * (len(chosen) == 1)


def drill_for(pattern: Pattern | None) -> str | None:
    return pattern and f"puzzles/{pattern}"


def _loss(game: Evidence) -> Iterator[Advice]:
    if cause := game.followed.loss:
        last = len(game.spent) - 1
        drill = _GUESS_DRILL if cause == "poor-guess" else drill_for(game.missed_at(last))
        yield Advice(_LOSSES[cause], game.replay.game.time, last, drill)


def _usual_thinking(game: Evidence) -> int:
    """The mean for a move that one number proves."""
    easy = [each for each in game.patterns if each.pattern in SINGLE_NUMBERS]
    return sum(each.thinking for each in easy) // max(sum(len(each.moves) for each in easy), 1)


def _slow_patterns(game: Evidence) -> Iterator[Advice]:
    usual = _usual_thinking(game)
    for pattern, moves, thinking in game.patterns:
        if pattern not in SINGLE_NUMBERS and thinking >= _SLOW * usual * len(moves):
            text = plural(
                "You spent {seconds:.1f} s on the pattern “{title}”, which came up {count} time.",
                "You spent {seconds:.1f} s on the pattern “{title}”, which came up {count} times.",
                count=len(moves),
                seconds=thinking / 1000,
                title=PATTERN_TITLES[pattern],
            )
            yield Advice(text, thinking - usual * len(moves), moves[0], drill_for(pattern))


def _overlooked(game: Evidence) -> Iterator[Advice]:
    """Long pauses that ended in a move that one number proved."""
    least = least_pause(game.replay.game.moves)
    right = [each for each in game.followed.found if each.cause == "wait"]
    if slow := [each for each in right if each.pattern in SINGLE_NUMBERS and each.wait >= least]:
        worst = max(slow, key=lambda each: each.wait)
        thinking = sum(min(game.spent[each.move].thinking, each.wait) for each in slow)
        text = plural(
            "You spent {seconds:.1f} s looking for {count} move that one number showed.",
            "You spent {seconds:.1f} s looking for {count} moves that one number showed.",
            count=len(slow),
            seconds=thinking / 1000,
        )
        yield Advice(text, thinking - _usual_thinking(game) * len(slow), worst.move, drill_for(worst.pattern))


def _wasted(game: Evidence) -> Iterator[Advice]:
    if moves := game.moves_of("wasted"):
        time = split(game.spent).wasted
        text = plural(
            "You spent {seconds:.1f} s on {count} wasted click.",
            "You spent {seconds:.1f} s on {count} wasted clicks.",
            count=len(moves),
            seconds=time / 1000,
        )
        yield Advice(text, time, max(moves, key=lambda move: game.spent[move].wasted), _CLICKS_LESSON)


def _many_clicks(game: Evidence) -> Iterator[Advice]:
    """ZiNi knows where the mines are, so nobody gains all that it saves. That is why this comes last."""
    replay = game.replay
    useful = len(game.spent) - len(game.moves_of("wasted"))
    if replay.outcome == "won" and not replay.game.outset.opened and useful >= _MANY_CLICKS * game.zini:
        text = plural(
            "You made {clicks} clicks, where {count} click would have done.",
            "You made {clicks} clicks, where {count} clicks would have done.",
            count=game.zini,
            clicks=replay.clicks,
        )
        yield Advice(text, drill=_CLICKS_LESSON, shows_zini=True)


def _guesses(game: Evidence) -> Iterator[Advice]:
    """A guess costs its thought, and stakes the time played so far. The one that lost has its own sentence."""
    moves, fatal = game.replay.game.moves, game.moves_of("loss")
    survived = [each for each in game.moments if each.move not in fatal]
    if needless := [each for each in survived if each.kind == "needless"]:
        stakes = {
            each.move: round(each.risk * moves[each.move].time) + game.spent[each.move].thinking for each in needless
        }
        risk, worst = 1 - prod(1 - each.risk for each in needless), max(stakes, key=stakes.__getitem__)
        text = plural(
            "You made {count} needless guess, with a risk of losing of about {percent}%.",
            "You made {count} needless guesses, with a total risk of losing of about {percent}%.",
            count=len(needless),
            percent=min(max(round(100 * risk), 1), 99),
        )
        yield Advice(text, sum(stakes.values()), worst, drill_for(game.missed_at(worst)))
    if forced := game.moves_of("poor", "near", "best"):
        thinking = sum(game.spent[move].thinking for move in forced)
        text = plural(
            "You spent {seconds:.1f} s on {count} forced guess.",
            "You spent {seconds:.1f} s on {count} forced guesses.",
            count=len(forced),
            seconds=thinking / 1000,
        )
        if thinking >= _SLOW * (usual := _usual_thinking(game) * len(forced)):
            yield Advice(text, thinking - usual, max(forced, key=lambda move: game.spent[move].thinking), _GUESS_DRILL)


def _where_time_went(game: Evidence) -> Iterator[Advice]:
    if time := game.replay.game.time:
        percent = round(100 * split(game.spent).thinking / time)
        yield Advice(message("Thinking took {percent}% of the time, and the hand took the rest.", percent=percent))
