"""Follows a finished game, and finds the pattern that each move rested on, or overlooked."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Literal

from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import Message
from .analysis import Analysis
from .explanation import Mark, pattern_of
from .guess_grades import grade_guess
from .patterns import Pattern
from .verdict import LossCause, verdict

_MOST_ANALYSES = 150  # This limits the work, as a game of nothing but guesses needs an analysis for each move.
_SLICE = 25  # The job pauses after this many moves.

Cause = Literal["loss", "luck", "wait"]  # Every right move has the cause `wait`.


@dataclass(frozen=True)
class MovePattern:
    move: int
    cause: Cause
    cell: Cell  # the certain cell that the player found, or could have found
    pattern: Pattern
    wait: int  # ms since the move before


class MovePatterns:
    """Tracks what a game's player knew: all that single numbers show, and each argument that they used."""

    def __init__(self, ended: Game, exploded: Set[Cell], progress: Message) -> None:
        self.found: list[MovePattern] = []
        self.loss: LossCause | None = None
        self.known_mines: dict[int, frozenset[Cell]] = {}  # before each of the moves that `follow` was asked about
        self._ended, self._game, self._exploded, self._progress = ended, ended.rewound(), exploded, progress
        self._known = Solver(self._game.position(), exploded)
        self._analyses = 0

    def follow(self, asked: Set[int] = frozenset()) -> Job[None]:
        game, known = self._game, self._known
        for index, move in enumerate(self._ended.moves):
            if index in asked:
                self.known_mines[index] = frozenset(known.mines)
            if self._ended.exploded and index == len(self._ended.moves) - 1:
                yield from self._judge_loss(index)
            elif game.opened:
                yield from self._judge(index, move)
            game.play(move)
            for cell in game.just_opened:
                known.see(cell, game.board.numbers[cell])
            if game.just_opened or not index:
                known.exhaust_one_number()
            if index % _SLICE == 0:
                yield self._progress

    def _judge(self, index: int, move: Move) -> Job[None]:
        game, known = self._game, self._known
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
        yield self._progress
        analysis = Analysis(game.position(), given=frozenset(known.mines))
        if not cells <= (analysis.mines if is_flag else analysis.safe):
            yield from analysis.deepen(cells)
        if cells <= (analysis.mines if is_flag else analysis.safe):
            self._take_in(index, analysis, min(cells - known.safe))
        elif not is_flag and analysis.safe and (yield from _is_needless(analysis, cells)):
            missed = analysis.easiest(analysis.safe, min(cells))
            self._note(index, "luck", missed, pattern_of(analysis.why({missed})))

    def _judge_loss(self, index: int) -> Job[None]:
        """Ask the verdict whether the loss was avoidable, so that nothing here contradicts it."""
        judged = yield from verdict(self._ended, exploded=self._exploded)
        self.loss = judged.cause
        if judged.missed is not None:
            self._note(index, "loss", judged.missed, pattern_of(judged.explanation))

    def _take_in(self, index: int, analysis: Analysis, cell: Cell) -> None:
        argument = analysis.why({cell})
        self._note(index, "wait", cell, pattern_of(argument))
        for step in argument:
            for mark in (Mark.MINE, Mark.SAFE):
                for proved in step.marks.get(mark, ()):
                    self._known.decide(proved, is_mine=mark is Mark.MINE)
        self._known.exhaust_one_number()

    def _note(self, index: int, cause: Cause, cell: Cell, pattern: Pattern) -> None:
        self.found.append(MovePattern(index, cause, cell, pattern, self._ended.moves[index].time - self._game.time))


def _is_needless(analysis: Analysis, cells: set[Cell]) -> Job[bool]:
    """An unavoidable guess is no mistake, even while another cell is safe."""
    return not analysis.odds or (yield from grade_guess(analysis.guesses, sorted(cells))).grade == "needless"
