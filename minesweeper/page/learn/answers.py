"""Judging one move in a task, and wording the verdict."""

from ...coach.patterns import Pattern
from ...core.game import Action, Move
from ...core.grid import Cell
from ...learn import tutoring
from ...learn.attempts import Attempt
from ...learn.tasks import Goal, Task
from ...solver.odds import percent
from ...support.jobs import Job
from ...support.messages import Message, message, plural, sentences
from ..play.announcements import refusal
from .views import Feedback


def judge(task: Task, attempt: Attempt, move: Move) -> Job[tuple[Attempt, Feedback]]:
    """Make a move if it is right. This gives the attempt as it then stands, and what to say."""
    if idle := _why_idle(attempt, move):
        return attempt, Feedback(idle)
    yield from attempt.analyse()
    if (fault := attempt.fault_in(move)) is not None:
        explanation = yield from tutoring.why_wrong(attempt, move, fault)
        return attempt, Feedback(_fault(attempt, move, fault), "wrong", explanation)
    if attempt.goal is Goal.CHORD and move.action is Action.OPEN:
        return attempt, Feedback(message("That cell is safe, but open it by a chord this time."))
    if attempt.taught is Pattern.MINE and attempt.goal is Goal.FLAG and move.action is not Action.FLAG:
        return attempt, Feedback(message("That cell is safe, but this lesson is only about flags."))
    explanation = tutoring.why_right(attempt, move)
    attempt.play(move)
    if attempt.is_out_of_clicks:
        fresh = Attempt(task)
        return fresh, Feedback(message("Too many clicks."), "wrong", [tutoring.too_many_clicks(fresh)])
    left = plural("{count} cell to go.", "{count} cells to go.", count=len(attempt.to_do))
    status = message("Solved!") if attempt.is_solved else sentences(message("Right."), left)
    return attempt, Feedback(status, "right", explanation)


def _why_idle(attempt: Attempt, move: Move) -> Message | None:
    """Why a move does nothing, or None if it does something."""
    game, cell = attempt.game, move.cell
    if attempt.goal is Goal.NUMBER:
        return message("Open a cell. Flags come later.") if move.action is not Action.OPEN else None
    if attempt.targets(move):
        return None
    if cell in attempt.found:
        return message("That mine is found already.")
    if cell in attempt.ticked:
        return message("That cell is marked safe already.")
    is_chord = move.action is Action.CHORD and _knows_chords(attempt)
    return refusal(game, move) if is_chord or cell in game.flags else message("That cell is open. Pick a covered one.")


def _knows_chords(attempt: Attempt) -> bool:
    return attempt.goal is Goal.CHORD or attempt.taught.rank > Pattern.SATISFIED.rank


def _fault(attempt: Attempt, move: Move, cell: Cell) -> Message:
    if attempt.goal is Goal.NUMBER:
        return message("Not that one.")
    if attempt.goal is Goal.SAFEST and move.action is not Action.FLAG and (odds := attempt.analysis.odds):
        return message("That cell has a mine chance of {chance}%. Another is safer.", chance=percent(odds, cell))
    if attempt.goal is Goal.BEST and move.action is not Action.FLAG and cell not in attempt.analysis.mines:
        return message("Another guess wins more often.")
    if move.action is Action.FLAG:
        return message("That cell is safe.") if cell in attempt.analysis.safe else message("That was a guess.")
    return message("That cell is a mine.") if cell in attempt.analysis.mines else message("That was a guess.")
