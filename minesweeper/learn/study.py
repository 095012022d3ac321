"""Studying a finished game: how well the player did at each pattern, and which moments are worth drilling."""

from dataclasses import dataclass

from ..coach.analysis import Analysis
from ..coach.explanation import Mark
from ..coach.guess_grades import grade_guess
from ..coach.patterns import Pattern
from ..coach.verdict import misleading_flags, verdict
from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..records.training import Cause, GameStudied, Mistake, PatternScore
from ..records.tries import Try
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import Message, message
from .mistakes import mistake_at, pattern_of

_MOST: dict[Cause, int] = {"loss": 1, "luck": 3, "wait": 2}  # the most drills of each cause from one game
_LONG_WAIT, _TIMES_THE_USUAL = 2000, 3  # A long wait takes at least this many ms, and this many times the median.
_MOST_ANALYSES = 150  # This limits the work, as a game of nothing but guesses needs an analysis for each move.
_SLICE = 25  # The job pauses after this many moves.


@dataclass(frozen=True)
class _Moment:
    move: int
    cause: Cause
    cell: Cell  # the certain cell that the player could have found
    wait: int


def study(played: Try) -> Job[GameStudied]:
    """Find a game's mistakes, and its figures for each pattern.

    A practice game gives only its loss, as the player knew its board. A game with hints gives mistakes but no figures.
    """
    walkthrough = _Walkthrough(played.game, played.exploded())
    yield from walkthrough.follow()
    moments = walkthrough.to_practise()
    mistakes: dict[str, Mistake] = {}
    for moment in moments if not played.practice else [each for each in moments if each.cause == "loss"]:
        game, move = played.game.rewound(moment.move), played.game.moves[moment.move]
        chosen = {move.cell} if move.action is Action.FLAG else set(game.targets(move))
        if moment.cause == "loss":
            chosen = played.game.exploded | misleading_flags(played.game)
        mistake = yield from mistake_at(game, moment.cell, chosen, moment.cause, played.exploded())
        if mistake["aim"]:
            mistakes.setdefault(mistake["rows"], mistake)
        yield _progress()
    patterns = {} if played.practice or played.assisted else walkthrough.patterns
    return {"kind": "study", "mistakes": list(mistakes.values()), "patterns": patterns}


def _is_needless(analysis: Analysis, cells: set[Cell]) -> Job[bool]:
    """An unavoidable guess is no mistake, even while another cell is safe."""
    return not analysis.odds or (yield from grade_guess(analysis.guesses, sorted(cells))).grade == "needless"


def _progress() -> Message:
    return message("Looking through your games…")


class _Walkthrough:
    """Replays a game, and tracks what its player knew: all that single numbers show, and each argument they used."""

    def __init__(self, ended: Game, exploded: frozenset[Cell]) -> None:
        self.ended, self.game, self.exploded = ended, ended.rewound(), exploded
        self.known = Solver(self.game.position(), exploded)
        self.patterns: dict[str, PatternScore] = {}
        self.moments: list[_Moment] = []
        self._analyses = 0

    def follow(self) -> Job[None]:
        game, known = self.game, self.known
        for index, move in enumerate(self.ended.moves):
            if game.opened:
                yield from self._judge(index, move)
            game.play(move)
            for cell in game.just_opened:
                known.see(cell, game.board.numbers[cell])
            known.exhaust_one_number()
            if index % _SLICE == 0:
                yield _progress()

    def to_practise(self) -> list[_Moment]:
        waits = sorted(moment.wait for moment in self.moments)
        least = max(_LONG_WAIT, _TIMES_THE_USUAL * waits[len(waits) // 2]) if waits else 0
        long = sorted((each for each in self.moments if each.wait >= least), key=lambda each: -each.wait)
        chosen = [
            moment
            for cause, most in _MOST.items()
            for moment in [each for each in (long if cause == "wait" else self.moments) if each.cause == cause][:most]
        ]
        # Several guesses often overlook the same safe cell, and one drill is enough for it.
        return [each for index, each in enumerate(chosen) if each.cell not in [one.cell for one in chosen[:index]]]

    def _judge(self, index: int, move: Move) -> Job[None]:
        game, known = self.game, self.known
        if self.ended.exploded and index == len(self.ended.moves) - 1:
            return (yield from self._judge_loss(index))
        is_flag = move.action is Action.FLAG
        # A wrong flag may be only the player's note, so it counts as a mistake only if it loses the game.
        cells = {move.cell} & game.board.mines - game.flags if is_flag else set(game.targets(move))
        if not cells:
            return
        if cells <= (known.mines if is_flag else known.safe):
            return self._note(index, "wait", min(cells), Pattern.MINE if is_flag else Pattern.SATISFIED)
        self._analyses += 1
        if self._analyses > _MOST_ANALYSES:
            return
        yield _progress()
        analysis = Analysis(game.position(), given=frozenset(known.mines))
        if not cells <= (analysis.mines if is_flag else analysis.safe):
            yield from analysis.deepen(cells)
        if cells <= (analysis.mines if is_flag else analysis.safe):
            self._take_in(index, analysis, min(cells - known.safe))
        elif not is_flag and analysis.safe and (yield from _is_needless(analysis, cells)):
            missed = analysis.easiest(analysis.safe, min(cells))
            self._note(index, "luck", missed, pattern_of(analysis.why({missed})))

    def _judge_loss(self, index: int) -> Job[None]:
        """Ask the verdict whether the loss was avoidable, so that the drill never contradicts it."""
        judged = yield from verdict(self.ended, exploded=self.exploded)
        if judged.missed is not None:
            self._note(index, "loss", judged.missed, pattern_of(judged.explanation))

    def _take_in(self, index: int, analysis: Analysis, cell: Cell) -> None:
        argument = analysis.why({cell})
        self._note(index, "wait", cell, pattern_of(argument))
        for step in argument:
            for mark in (Mark.MINE, Mark.SAFE):
                for proved in step.marks.get(mark, ()):
                    self.known.decide(proved, is_mine=mark is Mark.MINE)

    def _note(self, index: int, cause: Cause, cell: Cell, pattern: Pattern) -> None:
        """Count a move for its pattern. Every right move has the cause `wait`, and the long ones are picked later."""
        wait = self.ended.moves[index].time - self.game.time
        score = self.patterns.setdefault(pattern.value, {"right": 0, "wrong": 0, "time": 0})
        if cause == "wait":
            score["right"] += 1
            score["time"] += wait
        else:
            score["wrong"] += 1
        self.moments.append(_Moment(index, cause, cell, wait))
