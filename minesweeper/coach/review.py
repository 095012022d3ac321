"""Finds the moments of a finished game that are worth a second look."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Literal

from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..solver.odds import odds_job, percent
from ..solver.rules import Solver
from ..support.errors import TooHardError
from ..support.jobs import Job
from ..support.messages import Message, message

HESITATIONS = 3
MIN_HESITATION = 1000  # ms
_SLICE = 500  # The job pauses after this many moves that need no reasoning.
_WORK_LIMIT = 40_000  # A game can need odds at every move, so each gets less than a hint does.
_PERHAPS = message("Perhaps a lucky guess: the three rules did not prove it, and exact odds were out of reach.")

MomentKind = Literal["loss", "wrong-flag", "lucky", "hesitation", "wasted"]


@dataclass(frozen=True)
class Moment:
    move: int
    kind: MomentKind
    text: Message


def review(played: Game, explosions: Sequence[tuple[Cell, int]] = ()) -> Job[list[Moment]]:
    """List the loss, the wrong flags, the lucky guesses, the longest hesitations and the wasted clicks, in their order.

    `explosions` holds each mine that the player saw go off, with the number of moves that had been made by then.
    """
    moments = _hesitations(played.moves)
    game = played.rewound()
    solver = Solver(game.position())
    for index, move in enumerate(played.moves):
        for mine in {mine for mine, after in explosions if after == index} - solver.mines:
            solver.decide(mine, is_mine=True)
        targets = game.targets(move)
        survived = game.opened and targets and played.board.mines.isdisjoint(targets)
        is_doubtful = survived and not solver.safe.issuperset(targets)
        if is_doubtful and (luck := (yield from _luck(solver, targets))):
            moments.append(Moment(index, "lucky", luck))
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
    return sorted(moments, key=lambda moment: moment.move)


def luck_in(game: Game, move: Move, exploded: Set[Cell] = frozenset()) -> Job[Message | None]:
    """Return what to say of a move that is about to be made, if it is certainly a guess and will be lucky."""
    targets = game.targets(move)
    if not (game.opened and targets and game.board.mines.isdisjoint(targets)):
        return None
    luck = yield from _luck(Solver(game.position(), exploded), targets)
    return None if luck is _PERHAPS else luck


def _hesitations(moves: list[Move]) -> list[Moment]:
    waits = sorted(((moves[i].time - moves[i - 1].time, i) for i in range(1, len(moves))), reverse=True)
    return [
        Moment(index, "hesitation", message("A hesitation of {seconds:.1f} s.", seconds=wait / 1000))
        for wait, index in waits[:HESITATIONS]
        if wait >= MIN_HESITATION
    ]


def _luck(solver: Solver, targets: list[Cell]) -> Job[Message | None]:
    """Return what to say of opening these safe cells, or `None` if they could be proved safe."""
    solver.exhaust()
    if solver.safe.issuperset(targets):
        return None
    try:
        odds = yield from odds_job(solver, _WORK_LIMIT)
    except TooHardError:
        return _PERHAPS
    riskiest = max(targets, key=odds.mined.__getitem__)
    if not odds.mined[riskiest]:
        return None
    return message("A lucky guess, with a mine chance of {chance}%.", chance=percent(odds, riskiest))
