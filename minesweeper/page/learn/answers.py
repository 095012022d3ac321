"""Working on a task. The page holds the task and the moves so far."""

from typing import Literal, TypedDict

from ...coach.explanation import Explanation
from ...coach.patterns import Pattern
from ...core.game import FLAG, Action, Move
from ...core.grid import Cell
from ...learn import tutoring
from ...learn.attempts import Attempt
from ...learn.tasks import Goal, Task
from ...solver.odds import percent
from ...support.jobs import Job
from ...support.messages import Message, message, plural, sentences
from ..operation import operation
from ..pictures import Picture, picture_of
from ..play.announcements import refusal
from ..play.gestures import Gesture, Phase, action_for, is_due

Moves = list[tuple[Action, Cell]]


class TaskView(Picture):
    task: Task
    moves: Moves
    gauges: list[Message]  # the mines left and the clicks, where they matter
    is_solved: bool


class Judgement(TypedDict):
    view: TaskView
    outcome: Literal["nothing", "right", "wrong"]
    remark: Message | None
    explanation: Explanation


def task_view(task: Task, attempt: Attempt | None = None) -> TaskView:
    attempt = attempt or Attempt(task)
    gauges = [message("Mines left: {mines}", mines=attempt.game.mines_left)] if task["is_counted"] else []
    if attempt.goal is Goal.FEWEST:
        gauges.append(message("Clicks: {clicks} of {par}", clicks=len(attempt.moves), par=attempt.par))
    return {
        **picture_of(attempt.game),
        "picture": attempt.picture(),
        "task": task,
        "moves": [(move.action, move.cell) for move in attempt.moves],
        "gauges": gauges,
        "is_solved": attempt.is_solved,
    }


def _attempt(task: Task, moves: Moves) -> Attempt:
    return Attempt(task, (Move(action, cell) for action, cell in moves))


@operation
def answer(task: Task, moves: Moves, gesture: Gesture, phase: Phase, cell: Cell, flag_mode: bool) -> Job[Judgement]:
    """A press is judged as it lifts, as until then it may become a pan. Meanwhile its flag only shows."""
    attempt = _attempt(task, moves)
    is_pointing = attempt.goal is Goal.POINT
    move = Move(Action.FLAG if is_pointing else action_for(gesture, flag_mode, attempt.game, cell), cell)
    judged: Judgement = {"view": task_view(task, attempt), "outcome": "nothing", "remark": None, "explanation": []}
    if attempt.is_solved:
        return judged
    if phase == "down":
        if is_due(move.action, phase) and attempt.targets(move) and attempt.goal not in (Goal.POINT, Goal.NUMBER):
            picture = judged["view"]["picture"]
            judged["view"]["picture"] = picture[:cell] + FLAG + picture[cell + 1 :]
        return judged
    if idle := _why_idle(attempt, move):
        return judged | {"remark": idle}
    yield from attempt.analyse()
    if (fault := attempt.fault_in(move)) is not None:
        explanation = yield from tutoring.why_wrong(attempt, move, fault)
        return judged | {"outcome": "wrong", "remark": _fault(attempt, move, fault), "explanation": explanation}
    if attempt.goal is Goal.CHORD and move.action is Action.OPEN:
        return judged | {"remark": message("That cell is safe, but open it by a chord this time.")}
    if attempt.taught is Pattern.MINE and attempt.goal is Goal.FLAG and move.action is not Action.FLAG:
        return judged | {"remark": message("That cell is safe, but this lesson is only about flags.")}
    return _made(task, attempt, move)


def _made(task: Task, attempt: Attempt, move: Move) -> Judgement:
    explanation = tutoring.why_right(attempt, move)
    attempt.play(move)
    if attempt.is_out_of_clicks:
        fresh = Attempt(task)
        remark, step = message("Too many clicks."), tutoring.too_many_clicks(fresh)
        return {"view": task_view(task, fresh), "outcome": "wrong", "remark": remark, "explanation": [step]}
    left = plural("{count} cell to go.", "{count} cells to go.", count=len(attempt.to_do))
    remark = message("Solved!") if attempt.is_solved else sentences(message("Right."), left)
    return {"view": task_view(task, attempt), "outcome": "right", "remark": remark, "explanation": explanation}


def _why_idle(attempt: Attempt, move: Move) -> Message | None:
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
    if move.action is Action.FLAG:
        return message("That cell is safe.") if cell in attempt.analysis.safe else message("That was a guess.")
    return message("That cell is a mine.") if cell in attempt.analysis.mines else message("That was a guess.")


@operation
def task_hint(task: Task, moves: Moves) -> Job[Explanation]:
    """The next move or, once there is none, the whole answer."""
    attempt = _attempt(task, moves)
    is_solved = attempt.is_solved
    attempt = Attempt(task) if is_solved else attempt
    yield from attempt.analyse()
    return tutoring.whole_answer(attempt) if is_solved else tutoring.next_move(attempt, moves[-1][1] if moves else 0)
