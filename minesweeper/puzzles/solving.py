"""Judges a move in a puzzle, and gives hints. Both use only what the player sees."""

from ..coach.analysis import Analysis
from ..coach.counterexample import counterexample
from ..coach.explanation import Explanation, Mark, Step
from ..coach.hints import where_to_look
from ..coach.patterns import Pattern
from ..core.game import Action, Game, Move
from ..core.pencil import on_covered_cells
from ..records.puzzle_saves import PuzzleTry
from ..support.jobs import Job


def play_if_proved(played: PuzzleTry, move: Move) -> Job[Step | None]:
    """Make a move on a covered cell, or a chord, if every layout agrees with it. Otherwise count a slip.

    A slip is answered with a layout that goes against it. Trying the same cell again is the same slip.
    """
    game, cell = played.game, move.cell
    # Every flag was proved, so every chord is.
    if move.action is not Action.CHORD:
        analysis, is_flag = _analysis(game), move.action is Action.FLAG
        yield from analysis.find_certain()
        if cell not in (analysis.mines if is_flag else analysis.safe):
            played.slips += cell not in played.slipped
            played.slipped |= {cell}
            return (yield from counterexample(analysis, cell, has_mine=not is_flag))
    game.play(move)
    played.slipped, played.pencil = frozenset(), on_covered_cells(played.pencil, game.picture())
    return None


def take_hint(played: PuzzleTry) -> Job[Explanation]:
    """Give where to look, and then the argument. A hint is given again for nothing until it is acted on."""
    game = played.game
    analysis, aim = _analysis(game), played.hinted - game.opened - game.flags
    yield from analysis.deepen(aim)
    if aim := aim & (analysis.safe | analysis.mines):
        why = analysis.why(aim)
    else:
        why = _up_to_second_hard_step(analysis.why({analysis.easiest(analysis.safe, min(game.opened))}))
        safe, mines = ({cell for step in why for cell in step.marks.get(mark, ())} for mark in (Mark.SAFE, Mark.MINE))
        played.hinted, played.hints = frozenset(safe or mines), played.hints + 1
    return [where_to_look(game, next(filter(_is_hard, why), why[-1])), *why]


def _analysis(game: Game) -> Analysis:
    return Analysis(game.position(), game.flags, frozenset(game.flags))


def _is_hard(step: Step) -> bool:
    return step.pattern is not None and step.pattern.rank > Pattern.SATISFIED.rank


def _up_to_second_hard_step(why: Explanation) -> Explanation:
    """A hint gives away one hard step, even if the next safe cell takes several."""
    hard = [index for index, step in enumerate(why) if _is_hard(step)]
    return why[: hard[1]] if len(hard) > 1 else why
