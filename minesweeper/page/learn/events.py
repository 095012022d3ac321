"""The operations on a session. Each takes its state and an event, and gives the new state, a view and a record."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypedDict

from ...coach.explanation import Step
from ...core.game import FLAG, Action, Move
from ...core.grid import Cell
from ...learn import tutoring
from ...learn.attempts import Attempt
from ...learn.tasks import Goal
from ...records.training import Activity, TrainingRecord, write_training
from ...support.jobs import Job
from ...support.messages import Message, message
from ..controls import HowToPlay
from ..lookups import StorageJob
from ..operation import Context, operation
from ..pictures import Picture, picture_of
from ..play.gestures import Gesture, Phase, action_for, is_due, is_final
from .answers import judge
from .controls import HOW_TO_PLAY
from .course import EasyGameSession, LessonSession
from .drills import DrillSession
from .guess_drills import GuessSession
from .mistakes import MistakeSession
from .rush import RushSession
from .session import Session
from .views import Feedback, TaskView

_SESSIONS: dict[str, type[Session]] = {
    each.__name__: each
    for each in (LessonSession, EasyGameSession, DrillSession, GuessSession, RushSession, MistakeSession)
}


class SessionState(TypedDict):
    """The page holds this, and never looks inside."""

    kind: str
    fields: dict[str, Any]


@dataclass
class TaskUpdate:
    state: SessionState
    view: TaskView
    board: Picture
    gauges: list[Message]  # the mines left and the clicks made, in tasks where they matter
    how_to_play: HowToPlay
    is_solved: bool
    feedback: Feedback
    record: TrainingRecord | None = None  # The page stores it before it draws.
    replaces: str | None = None  # the id of a record to delete as that one is stored
    upcoming_drills: list[str] = field(default_factory=list)
    kind: Literal["task"] = "task"


@operation
def next_task(context: Context, state: SessionState) -> StorageJob[TaskUpdate]:
    return advance(context, session_from(state))


@operation
def catch_up_task(state: SessionState) -> StorageJob[TaskUpdate]:
    """The same task, after another tab has stored a record."""
    session = session_from(state)
    yield from session.catch_up()
    return _update(session, session.attempt(), Feedback())


@operation
def task_move(
    context: Context, state: SessionState, gesture: Gesture, phase: Phase, cell: Cell, flag_mode: bool, time: int
) -> Job[TaskUpdate | None]:
    """Judge a press that came `time` ms after the task appeared. The reply is None if the press is ignored."""
    session = session_from(state)
    attempt = session.attempt()
    if attempt.is_solved or not session.accepts_move(time):
        return None
    is_pointing = attempt.goal is Goal.POINT
    move = Move(Action.FLAG if is_pointing else action_for(gesture, flag_mode, attempt.game, cell), cell)
    if not is_final(move.action, phase):
        return _preview(session, attempt, move) if phase == "down" else None
    attempt, judged = yield from judge(session.task(), attempt, move)
    session.moves = [(each.action, each.cell) for each in attempt.moves]
    activity = session.miss(time) if judged.outcome == "wrong" else session.solve(time) if attempt.is_solved else None
    update = _update(session, attempt, session.respond(judged, attempt.is_solved))
    return _with_record(context, session, update, activity)


@operation
def task_hint(context: Context, state: SessionState, time: int) -> Job[TaskUpdate]:
    """Explain a right move. That counts as a miss."""
    session = session_from(state)
    attempt = session.attempt()
    yield from attempt.analyse()
    explanation = tutoring.next_move(attempt, session.moves[-1][1] if session.moves else 0)
    activity = session.miss(time)
    return _with_record(context, session, _update(session, attempt, Feedback(explanation=explanation)), activity)


@operation
def explain_task(state: SessionState) -> Job[TaskUpdate]:
    """Explain the whole answer of a solved task, on the board as it began."""
    session = session_from(state)
    fresh = Attempt(session.task())
    yield from fresh.analyse()
    feedback = Feedback(message("Solved!"), "right", tutoring.whole_answer(fresh))
    return replace(_update(session, session.attempt(), feedback), board=_picture(fresh))


def advance(context: Context, session: Session) -> StorageJob[TaskUpdate]:
    yield from session.advance(context)
    update = _update(session, session.attempt(), session.introduction())
    return replace(update, upcoming_drills=session.upcoming_drills())


def session_from(state: SessionState) -> Session:
    return _SESSIONS[state["kind"]](**state["fields"])


def _update(session: Session, attempt: Attempt, feedback: Feedback) -> TaskUpdate:
    view, board = session.view(attempt.is_solved), _picture(attempt)
    view.instructions = _without_played_marks(view.instructions, Attempt(session.task()).picture(), board["picture"])
    state: SessionState = {"kind": type(session).__name__, "fields": vars(session)}
    return TaskUpdate(state, view, board, _gauges(attempt), HOW_TO_PLAY[attempt.goal], attempt.is_solved, feedback)


def _with_record(context: Context, session: Session, update: TaskUpdate, activity: Activity | None) -> TaskUpdate:
    if activity is None:
        return update
    record = write_training(session.record_id(session.number), context.wall, context.today, activity)
    return replace(update, record=record, replaces=session.replaced_record())


def _preview(session: Session, attempt: Attempt, move: Move) -> TaskUpdate:
    """A press may still become a pan, so it is judged only as it lifts. Until then its flag is only shown."""
    update = _update(session, attempt, Feedback())
    if is_due(move.action, "down") and attempt.targets(move) and attempt.goal not in (Goal.POINT, Goal.NUMBER):
        picture = update.board["picture"]
        update.board["picture"] = picture[: move.cell] + FLAG + picture[move.cell + 1 :]
    return update


def _picture(attempt: Attempt) -> Picture:
    return {**picture_of(attempt.game), "picture": attempt.picture()}


def _gauges(attempt: Attempt) -> list[Message]:
    gauges = [message("Mines left: {mines}", mines=attempt.game.mines_left)] if attempt.setup.is_counted else []
    if attempt.goal is Goal.FEWEST:
        gauges.append(message("Clicks: {clicks} of {par}", clicks=len(attempt.moves), par=attempt.par))
    return gauges


def _without_played_marks(step: Step, first: str, now: str) -> Step:
    """The instructions keep their marks only on the cells that are still as they began."""
    marks = {mark: [cell for cell in cells if first[cell] == now[cell]] for mark, cells in step.marks.items()}
    return replace(step, marks=marks)
