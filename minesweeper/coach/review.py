"""Finds the moments of a finished game that are worth a second look."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Literal

from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..solver.guesses import Guesses
from ..solver.odds import odds_job
from ..solver.rules import Solver
from ..support.errors import TooHardError
from ..support.jobs import Job
from ..support.messages import Message, message
from .guess_grades import GradedGuess, GuessGrade, described, grade_guess

_SLICE = 500  # The job pauses after this many moves that need no reasoning.
_WORK_LIMIT = 40_000  # A game can need odds at every move, so each gets less than a hint does.
_PERHAPS = message("Perhaps a lucky guess: the three rules did not prove it, and exact odds were out of reach.")

MomentKind = Literal["loss", "wrong-flag", GuessGrade, "lucky", "pause", "wasted"]


@dataclass(frozen=True)
class Moment:
    move: int
    kind: MomentKind
    text: Message
    risk: float = 0  # of a guess: the chance of a mine


def review(played: Game, explosions: Sequence[tuple[Cell, int]] = ()) -> Job[list[Moment]]:
    """List the loss, the wrong flags, the guesses and the wasted clicks, in their order.

    `explosions` holds each mine that the player saw go off, with the number of moves that had been made by then.
    """
    moments: list[Moment] = []
    game = played.rewound()
    solver = Solver(game.position())
    for index, move in enumerate(played.moves):
        for mine in {mine for mine, after in explosions if after == index} - solver.mines:
            solver.decide(mine, is_mine=True)
        targets = game.targets(move)
        is_doubtful = game.opened and not solver.safe.issuperset(targets)
        if is_doubtful and (guess := (yield from _guess(game, solver, targets))):
            moments.append(Moment(index, *guess))
        if not game.play(move):
            moments.append(Moment(index, "wasted", message("A wasted click: it changed nothing.")))
        elif move.action is Action.FLAG and move.cell not in game.flags:
            moments.append(Moment(index, "wasted", message("A wasted click: it took a flag back.")))
        elif move.action is Action.FLAG and game.opened and move.cell not in played.board.mines:
            moments.append(Moment(index, "wrong-flag", message("A wrong flag: that cell holds no mine.")))
        elif game.exploded:
            moments.append(Moment(index, "loss", message("This move lost the game.")))
        for cell in game.just_opened:
            solver.see(cell, game.board.numbers[cell])
        if is_doubtful or index % _SLICE == 0:
            yield message("Reviewing move {number} of {total}…", number=index + 1, total=len(played.moves))
    return moments


def luck_in(game: Game, move: Move, exploded: Set[Cell] = frozenset()) -> Job[GradedGuess | None]:
    """Grade a move that is about to be made, if it is certainly a guess and will be lucky."""
    targets = game.targets(move)
    if not (game.opened and targets and game.board.mines.isdisjoint(targets)):
        return None
    try:
        return (yield from _graded(game, Solver(game.position(), exploded), targets))
    except TooHardError:
        return None


def _guess(game: Game, solver: Solver, targets: list[Cell]) -> Job[tuple[MomentKind, Message, float] | None]:
    try:
        guess = yield from _graded(game, solver, targets)
    except TooHardError:
        return ("lucky", _PERHAPS, 0) if game.board.mines.isdisjoint(targets) else None
    return guess and (guess.grade, described(guess), guess.risk)


def _graded(game: Game, solver: Solver, targets: list[Cell]) -> Job[GradedGuess | None]:
    """Grade opening these cells, unless they were certainly safe, or one was certainly a mine."""
    solver.exhaust()
    if solver.safe.issuperset(targets):
        return None
    odds = yield from odds_job(solver, _WORK_LIMIT)
    if not 0 < max(odds.mined[cell] for cell in targets) < odds.layouts:
        return None
    return (yield from grade_guess(Guesses(game.position(), odds), targets))
