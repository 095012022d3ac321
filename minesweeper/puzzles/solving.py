"""Judges a move in a puzzle, and gives hints. Both use only what the player sees."""

from ..coach.analysis import Analysis
from ..coach.counterexample import counterexample
from ..coach.explanation import Explanation, Mark, Step
from ..coach.hints import where_to_look
from ..coach.patterns import Pattern
from ..core.game import Action, Game, Move
from ..core.grid import Cell
from ..core.pencil import on_covered_cells
from ..records.puzzle_saves import PuzzleTry
from ..solver.rules import Solver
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
    plain = _analysis(game)
    # A sum is far easier to follow once the obvious mines are out of it, so those are told first.
    solver = Solver(game.position(), game.flags)
    solver.exhaust_one_number()
    analysis = plain if solver.safe else Analysis(game.position(), game.flags, solver.mines)
    aim = played.hinted - game.opened - analysis.given
    yield from analysis.deepen(aim)
    if not (aim := aim & (analysis.safe | analysis.mines)):
        aim, played.hints = _next_aim(analysis, min(game.opened)), played.hints + 1
    played.hinted, why = aim, analysis.why(aim)
    obvious = _marked(why, Mark.KNOWN) & analysis.given - game.flags
    return [where_to_look(game, next(filter(_is_hard, why), why[-1])), *plain.why(obvious), *why]


def _next_aim(analysis: Analysis, focus: Cell) -> frozenset[Cell]:
    """A hint gives away one hard step. If the next safe cell takes more, it leads only to the mines of the first."""
    easiest = {analysis.easiest(analysis.safe, focus)}
    why, needed = analysis.why(easiest), analysis.reasons.leading_to(easiest)
    hard = [index for index, step in enumerate(why) if _is_hard(step)]
    why = why[: hard[1]] if len(hard) > 1 else why
    return _marked(why, Mark.SAFE) & needed or _marked(why, Mark.MINE) & needed


def _marked(steps: Explanation, mark: Mark) -> frozenset[Cell]:
    return frozenset(cell for step in steps for cell in step.marks.get(mark, ()))


def _analysis(game: Game) -> Analysis:
    return Analysis(game.position(), game.flags, frozenset(game.flags))


def _is_hard(step: Step) -> bool:
    return step.pattern is not None and step.pattern.rank > Pattern.SATISFIED.rank
