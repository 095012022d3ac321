"""A hint in three steps: where to look, why, and the move."""

from dataclasses import dataclass

from ..game import Action, Game, State
from ..grid import Cell, place
from ..jobs import Job
from ..messages import message
from ..solver import Deduction, Solver, nearest
from .analysis import TOO_HARD, Analysis
from .explanation import Explanation, Mark, plain
from .sentences import explain, mines_counted


@dataclass(frozen=True)
class Hint:
    """A hint with no moves has only `why`."""

    where: Explanation | None
    why: Explanation
    moves: tuple[tuple[Action, Cell], ...] = ()
    guess: bool = False


def hint(game: Game) -> Job[Hint]:
    """The easiest deduction near the player's last move. Flags count only once they are proved."""
    if game.state is State.READY:
        return _first_move(game)
    focus = game.moves[-1].cell if game.moves else min(game.opened)
    analysis = Analysis(game.position())
    if wrong := game.flags & analysis.proved.safe:
        flag = analysis.closest(wrong, focus)
        return _wrong_flag(game, flag, analysis.why(flag, fault=True))
    if analysis.proved.safe:
        return _by_rules(game, analysis, focus)
    odds = yield from analysis.odds()
    if odds is None:
        return Hint(None, plain(TOO_HARD))
    if wrong := {flag for flag in game.flags if odds.mined[flag] == 0}:
        flag = analysis.closest(wrong, focus)
        return _wrong_flag(game, flag, analysis.by_odds(odds, flag, fault=True))
    cell = analysis.best_guess(odds, focus, game.flags)
    guess = odds.mined[cell] > 0
    lead = (
        message("A guess is forced.") if guess else message("The three rules stop here, but deeper reasoning does not.")
    )
    unflag = ((Action.FLAG, cell),) if cell in game.flags else ()
    where = _look_around(game, (cell,)).after(lead)
    return Hint(where, analysis.by_odds(odds, cell).after(lead), (*unflag, (Action.OPEN, cell)), guess)


def _first_move(game: Game) -> Hint:
    start = game.board.start
    if start is None:
        return Hint(None, plain(message("Open any cell. The first one and its neighbours never hold a mine.")))
    why = Explanation(
        message("Open the marked start. It and its neighbours hold no mine."),
        message(
            "Open the start, at {place}. It and its neighbours hold no mine.", place=place(start, game.board.width)
        ),
        {start: Mark.BEST},
    )
    return Hint(None, why, ((Action.OPEN, start),))


def _wrong_flag(game: Game, flag: Cell, reason: Explanation) -> Hint:
    where = _look_around(game, (flag,)).after(message("One of your flags is wrong."))
    why = reason.after(
        message("The outlined flag is wrong."),
        message("The flag at {place} is wrong.", place=place(flag, game.board.width)),
    )
    return Hint(where, why, ((Action.FLAG, flag),))


def _by_rules(game: Game, analysis: Analysis, focus: Cell) -> Hint:
    """Aim at a cell to open, and take as read the mines that one number shows at a glance."""
    solver = Solver(analysis.position)
    evident = {mine: step for step in solver.one_number() for mine in step.mines}
    proved_flags = game.flags & analysis.proved.mines
    for mine in proved_flags | evident.keys():
        solver.decide(mine, is_mine=True)
    step = nearest(_simplest(solver), focus, solver.width)
    unflagged = sorted(mines_counted(step, solver) - game.flags)
    uses_flags = len(proved_flags) * 2 >= len(evident)
    if unflagged and uses_flags:
        solver = Solver(analysis.position)
        for mine in proved_flags:
            solver.decide(mine, is_mine=True)
        step = nearest([each for each in solver.one_number() if unflagged[0] in each.mines], focus, solver.width)
        unflagged = []
    witnesses = {evident[mine].clues[0] for mine in unflagged} if step.clues else set()
    moves = [(Action.OPEN, cell) for cell in sorted(step.safe)]
    if uses_flags or not moves:
        moves = [(Action.FLAG, cell) for cell in sorted(step.mines)] + moves
    where = _look_around(game, step.clues) if step.clues else plain(message("Count the mines that are left."))
    return Hint(where, explain(step, solver, witnesses), tuple(moves))


def _simplest(solver: Solver) -> list[Deduction]:
    """The easiest steps that open a cell or, failing those, that find a mine."""
    if found := list(solver.one_number()):
        return found
    found = list(solver.two_numbers())
    return [step for step in found if step.safe] or list(solver.mine_total()) or found


def _look_around(game: Game, cells: tuple[Cell, ...]) -> Explanation:
    area = {near for cell in cells for near in (cell, *game.board.neighbours[cell])}
    spoken = message("Look around {place}.", place=place(cells[0], game.board.width))
    return Explanation(message("Look at the highlighted cells."), spoken, dict.fromkeys(area, Mark.AREA))
