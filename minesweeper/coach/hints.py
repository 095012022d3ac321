"""Makes hints. A hint has three parts: where to look, why, and the move."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from ..core.board import Board
from ..core.game import Action, Game, State
from ..core.grid import Cell
from ..support.jobs import Job
from ..support.messages import Message, message, sentences
from .analysis import TOO_HARD, Analysis
from .explanation import Explanation, Mark, Step, joined, look_around, marked
from .guessing import advice, chosen_guess
from .patterns import Pattern


@dataclass(frozen=True)
class Hint:
    """A hint with no moves has only `why`. A hint that continues after a move may `start` past its first step."""

    where: Step | None
    why: Explanation
    moves: tuple[tuple[Action, Cell], ...] = ()
    guess: bool = False
    start: int = 0


def hint(game: Game, *, exploded: Set[Cell] = frozenset()) -> Job[Hint]:
    """Find the easiest deduction near the player's last move. Flags count only once they are proved.

    `exploded` holds the mines that the player hit before carrying on with the game, and therefore knows.
    """
    if game.state is State.READY:
        return _first_move(game)
    focus = game.moves[-1].cell if game.moves else min(game.opened)
    analysis = Analysis(game.position(), game.flags, exploded)
    by_rules = set(analysis.mines)
    yield from analysis.judge_flags() if analysis.safe else analysis.deepen()
    if safe := game.flags & analysis.safe or analysis.safe:
        return hint_for(game, analysis, analysis.easiest(safe, focus))
    if hidden := analysis.mines - by_rules - game.flags:
        # A player would hardly spot these mines, and they change the odds of a guess.
        return hint_for(game, analysis, analysis.easiest(hidden, focus))
    return (yield from _guess(game, analysis))


def hint_for(game: Game, analysis: Analysis, cell: Cell) -> Hint:
    """Make the hint for a safe cell, or for a mine that has no flag."""
    why = analysis.why({cell})
    if cell in game.flags:
        return Hint(_where(game, [cell], message("One of your flags is wrong.")), why, ((Action.FLAG, cell),))
    if cell in analysis.safe:
        return _safe_cell(game, analysis, why)
    where = _where(game, _read(why[-1]), message("No cell is certainly safe, but there is a mine to find."))
    return Hint(where, why, tuple((Action.FLAG, mine) for mine in why[-1].marks[Mark.MINE] if mine not in game.flags))


def _first_move(game: Game) -> Hint:
    start = game.board.start
    if start is None:
        return Hint(None, [Step(message("Open any cell. The first one never holds a mine."))])
    return Hint(None, [opening_step(game.board, start)], ((Action.OPEN, start),))


def opening_step(board: Board, start: Cell) -> Step:
    if board.numbers[start]:
        text = message("Open <best>the start</best>. It holds no mine.")
    else:
        text = message("Open <best>the start</best>. It and its neighbours hold no mine.")
    return marked(text, board.width, {Mark.BEST: [start]})


def _safe_cell(game: Game, analysis: Analysis, why: Explanation) -> Hint:
    """Make the hint for a safe cell. If the player uses flags, its moves also flag the argument's mines."""
    reasons = analysis.reasons
    evident = sum(reasons.is_evident(used) for used in reasons.sum_for.values())
    uses_flags = len(game.flags & analysis.mines - analysis.given) * 2 >= evident
    mines = {mine for step in why for mine in step.marks.get(Mark.MINE, ())} - game.flags if uses_flags else set()
    moves = [(Action.FLAG, mine) for mine in sorted(mines)]
    moves += [(Action.OPEN, each) for each in why[-1].marks[Mark.SAFE] if each not in game.flags]
    return Hint(where_to_look(game, why[-1]), why, tuple(moves))


def where_to_look(game: Game, step: Step) -> Step:
    if step.pattern is Pattern.COUNT:
        return Step(message("Count the mines that are left."))
    return _where(game, _read(step))


def _guess(game: Game, analysis: Analysis) -> Job[Hint]:
    if analysis.odds is None:
        return Hint(None, [Step(TOO_HARD)])
    cell = yield from chosen_guess(analysis.guesses, game.flags)
    unflag = ((Action.FLAG, cell),) if cell in game.flags else ()
    why = joined(Step(message("A guess is forced.")), (yield from advice(analysis.guesses, cell)))
    return Hint(None, [analysis.with_odds(why)], (*unflag, (Action.OPEN, cell)), guess=True)


def _read(step: Step) -> list[Cell]:
    """Return the numbers that a step reads. If it reads none, return the cells that it proves."""
    marks = step.marks
    return [*marks.get(Mark.CLUE, ()), *marks.get(Mark.OTHER, ())] or marks.get(Mark.SAFE) or marks[Mark.MINE]


def _where(game: Game, cells: Sequence[Cell], lead: Message | None = None) -> Step:
    area = {near for cell in cells for near in (cell, *game.board.neighbours[cell])}
    text = sentences(lead, message("Look at <area>the highlighted cells</area>."))
    return look_around(text, game.board.width, area, cells[0])
