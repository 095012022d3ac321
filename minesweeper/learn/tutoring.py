"""What the coach says during a task: why a move was wrong, what to do next, and why the answer holds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ..coach.analysis import Analysis
from ..coach.counterexample import counterexample
from ..coach.explanation import Explanation, Mark, Step, marked
from ..coach.guessing import advice, outlook
from ..core.game import Action, Move
from ..core.grid import Cell, distance
from ..solver.odds import percent
from ..support.jobs import Job, finish
from ..support.messages import Message, message, plural, sentences
from .attempts import Attempt
from .fewest import shortest_win
from .tasks import CHOICES, Goal


def why_wrong(attempt: Attempt, move: Move, cell: Cell) -> Job[Explanation]:
    """Show a layout in which the move fails. Then prove it wrong or, if it was a guess, show a right move."""
    if attempt.goal is Goal.NUMBER:
        step, count = count_around(attempt, cell), attempt.figure
        wanted = plural(
            "Open a cell that touches {count} mine.", "Open a cell that touches {count} mines.", count=count
        )
        return [
            replace(step, text=sentences(step.text, wanted if count else message("Open a cell that touches none.")))
        ]
    analysis, is_flag = attempt.analysis, move.action is Action.FLAG
    if attempt.goal is Goal.BEST and not is_flag and cell not in analysis.mines:
        told = yield from outlook(analysis.guesses, cell, is_stuck=True)
        text = message(
            "<fault>That cell</fault> has a mine chance of {chance}%.", chance=percent(analysis.guesses.odds, cell)
        )
        return [marked(sentences(text, told), analysis.width, {Mark.FAULT: [cell]}), *next_move(attempt, cell)]
    layout = yield from counterexample(analysis, cell, has_mine=not is_flag)
    if cell in (analysis.safe if is_flag else analysis.mines):
        if Mark.SUPPOSED in layout.marks:
            layout = replace(layout, text=sentences(layout.text, message("So does every other layout.")))
        argument = analysis.why({cell}, opened=set() if is_flag else {cell})
        if _is_taught(attempt, argument):
            return [layout, *argument]
    return [layout, *next_move(attempt, cell)]


def why_right(attempt: Attempt, move: Move) -> Explanation:
    """Explain a right move before it is made. Most goals need no explanation, as the board shows the effect."""
    if attempt.goal is Goal.NUMBER:
        return [count_around(attempt, move.cell)]
    if attempt.goal not in CHOICES or move.action is Action.FLAG:
        return []
    analysis, cell = attempt.analysis, attempt.targets(move)[0]
    if attempt.goal is Goal.BEST:
        return best_guess(attempt, cell)
    if cell not in analysis.safe:
        return [safest(analysis, cell)]
    text = message("<safe>This cell</safe> is certainly safe. The next steps show why.")
    return [marked(text, analysis.width, {Mark.SAFE: [cell]}), *analysis.why({cell})]


def count_around(attempt: Attempt, cell: Cell) -> Step:
    board = attempt.game.board
    mines = board.mines.intersection(board.neighbours[cell])
    if cell in board.mines:
        text = message("<fault>That</fault> is a mine. Opening one loses the game.")
        return marked(text, board.width, {Mark.FAULT: [cell]})
    text = plural(
        "<best>That cell</best> touches <known>{count} mine</known>, so its number is {count}.",
        "<best>That cell</best> touches <known>{count} mines</known>, so its number is {count}.",
        count=len(mines),
    )
    blank = message("<best>That cell</best> touches no mine, so it has no number.")
    return marked(text if mines else blank, board.width, {Mark.BEST: [cell], Mark.KNOWN: mines})


def next_move(attempt: Attempt, focus: Cell) -> Explanation:
    board, goal = attempt.game.board, attempt.goal
    if goal is Goal.NUMBER:
        cells = (cell for cell, number in enumerate(board.numbers) if number == attempt.figure)
        return [count_around(attempt, next(cell for cell in cells if cell not in board.mines))]
    if goal is Goal.FEWEST:
        return [_shortest_step(attempt)]
    analysis = attempt.analysis
    if goal is Goal.BEST:
        return best_guess(attempt, finish(analysis.guesses.best()))
    if goal is Goal.SAFEST and not analysis.safe:
        return [
            safest(analysis, min(analysis.guesses.odds.safest(), key=lambda cell: distance(cell, focus, board.width)))
        ]
    arguments = _arguments(attempt, focus)
    first = next(arguments)
    return next((each for each in chain([first], arguments) if _is_taught(attempt, each)), first)


def _arguments(attempt: Attempt, focus: Cell) -> Iterator[Explanation]:
    """Yield an argument for each cell that is left to do, easiest first.

    Once the player has flagged a pattern's mine, the rest is a reduced pattern, which may not have been taught yet.
    So a second round ignores the player's flags, and explains each pattern whole.
    """
    for is_whole in (False, True):
        analysis = attempt.analysis_given(attempt.setup.given) if is_whole else attempt.analysis
        wanted = (attempt.to_do or analysis.safe) & (analysis.safe | analysis.mines)
        wanted = wanted & attempt.game.flags or wanted
        while wanted:
            wanted.remove(cell := analysis.easiest(wanted, focus))
            yield analysis.why({cell}, retell_flags=is_whole)


def safest(analysis: Analysis, cell: Cell) -> Step:
    assert analysis.odds
    text = message(
        "No cell is safer than <best>this one</best>, which has a mine chance of {chance}%.",
        chance=percent(analysis.odds, cell),
    )
    return analysis.with_odds(marked(text, analysis.width, {Mark.BEST: [cell]}))


def best_guess(attempt: Attempt, cell: Cell) -> Explanation:
    analysis, wins = attempt.analysis, attempt.wins
    text = plural(
        "{count} layout fits. <wins>A cell’s figure</wins> is how many it wins with best play.",
        "{count} layouts fit. <wins>A cell’s figure</wins> is how many of them it wins with best play.",
        count=analysis.guesses.odds.layouts,
    )
    counted = marked(text, analysis.width, {Mark.WINS: wins}, {each: str(count) for each, count in wins.items()})
    return [analysis.with_odds(finish(advice(analysis.guesses, cell))), counted]


def whole_answer(attempt: Attempt) -> Explanation:
    """Explain every cell that the task asks for. The attempt must have no moves yet."""
    return attempt.analysis.why(attempt.aim or attempt.setup.answer)


def too_many_clicks(fresh: Attempt) -> Step:
    used = plural("This board takes {count} click.", "This board takes {count} clicks.", count=fresh.par)
    return _shortest_step(fresh, sentences(used, message("Here it is again.")))


def _shortest_step(attempt: Attempt, lead: Message | None = None) -> Step:
    game = attempt.game
    move = shortest_win(attempt.setup, frozenset(game.opened), frozenset(game.flags))[0]
    text = {
        Action.OPEN: message("Best now: open <best>this cell</best>."),
        Action.FLAG: message("Best now: flag <best>this mine</best>, for a chord."),
        Action.CHORD: message("Best now: chord <best>this number</best>."),
    }[move.action]
    return marked(sentences(lead, text), game.board.width, {Mark.BEST: [move.cell]})


def _is_taught(attempt: Attempt, argument: Explanation) -> bool:
    return all(step.pattern.rank <= attempt.taught.rank for step in argument if step.pattern)
