"""Judges a move of a replay by what the player could see before it."""

from collections.abc import Set

from ..core.game import Game
from ..core.grid import Cell
from ..support.jobs import Job
from ..support.messages import message
from .analysis import Analysis
from .explanation import Explanation, Mark, joined, marked
from .guess_grades import better_cell, grade_guess
from .hints import hint
from .verdict import verdict


def review_last_move(after: Game, *, exploded: Set[Cell] = frozenset()) -> Job[Explanation]:
    """Explain the game's last move on the board as it stood before. The player knew the mines that had `exploded`."""
    if after.exploded:
        return (yield from verdict(after, exploded=exploded)).explanation
    before = after.rewound(-1)
    if not before.opened:
        return (yield from hint(before)).why
    move, width = after.moves[-1], after.board.width
    targets = set(before.targets(move))
    analysis = Analysis(before.position(), before.flags, exploded)
    yield from analysis.judge_flags() if targets <= analysis.safe else analysis.deepen(targets)
    played = {Mark.PLAYED: [move.cell]}
    if targets and targets <= analysis.safe:
        return [
            marked(message("<played>This move</played> was certainly safe."), width, played),
            *analysis.why(targets),
        ]
    if move.cell in after.flags - before.flags:
        yield from analysis.deepen({move.cell})
        if move.cell in analysis.mines | analysis.safe:
            is_right = move.cell in analysis.mines
            text = (
                message("<played>This flag</played> was certainly right.")
                if is_right
                else message("<played>This flag</played> was certainly wrong.")
            )
            return [marked(text, width, played), *analysis.why({move.cell})]
        targets = {move.cell}
    elif targets and analysis.odds:
        guess = yield from grade_guess(analysis.guesses, sorted(targets))
        if guess.grade != "needless":
            step = marked(message("<played>This move</played> was a guess."), width, played)
            better = yield from better_cell(analysis.guesses, guess)
            return [joined(step, better) if better else step]
    if not targets:
        text = message("<played>This move</played> opened nothing.")
    elif analysis.odds:
        text = message("<played>This move</played> was a guess.")
    else:
        text = message("<played>This move</played> may have been a guess.")
    return [marked(text, width, played), *(yield from hint(before, exploded=exploded)).why]
