"""The operations of the viewer, which shows a game's replay or the proof of its board.

Both are playbacks. A playback has a first picture and frames, each of which lists the cells that have changed.
"""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from ..coach import proof as proofs
from ..coach.explanation import Explanation, Step
from ..coach.hints import opening_step
from ..coach.move_review import review_last_move
from ..coach.review import MomentKind, review
from ..core.game import Action, Game, Move, State
from ..core.grid import Cell, place
from ..records.saves import read_save, read_timed_save
from ..records.tries import Try
from ..solver.assess import assess
from ..solver.solution import solve_job
from ..support.jobs import Job
from ..support.messages import Message, message, plural, seconds, sentences
from .operation import operation
from .pictures import Picture, picture_of
from .summaries import how_it_counts

_MOVE_SLICE, _STEP_SLICE = 1000, 25  # A job pauses after this many moves of a replay, or steps of a proof.
_PROOF_PACE = 2500  # A proof that plays by itself shows each step for this many ms.
_MARK_PLACES = 300  # The scrubber has room for this many marks of each kind.


class Frame(TypedDict):
    time: int
    changes: list[tuple[Cell, str]]
    state: State
    # A frame of a replay has `cell` and `caption`. A frame of a proof has `step`.
    cell: NotRequired[Cell]
    caption: NotRequired[Message]
    step: NotRequired[Step]


class MomentMark(TypedDict):
    kind: MomentKind
    text: Message
    percent: float  # how far along the scrubber it lies


class MomentJump(TypedDict):
    """A button that goes to the next moment of one kind."""

    kind: MomentKind
    label: Message
    frames: list[int]


class Moments(TypedDict):
    notes: dict[int, list[Message]]  # by frame, to follow its caption
    marks: list[MomentMark]
    jumps: list[MomentJump]


class Playback(Picture):
    summary: Message
    board: str | None  # the key under which the page records that this board has been seen
    frames: list[Frame]


class MoveReview(TypedDict):
    explanation: Explanation
    before: Picture


class _Recorder:
    def __init__(self, played: Try) -> None:
        self._played = played
        self._first = picture_of(played.game.rewound())
        self._picture = self._first["picture"]
        self.frames: list[Frame] = []

    def add_frame(self, game: Game, time: int, touched: Iterable[Cell] | None = None) -> Frame:
        """If `touched` is given, only those cells are compared, which keeps the replay of a large board quick."""
        before, after = self._picture, game.picture()
        cells = range(len(after)) if touched is None else touched
        changes = [(cell, after[cell]) for cell in cells if before[cell] != after[cell]]
        self._picture = after
        self.frames.append({"time": time, "changes": changes, "state": game.state})
        return self.frames[-1]

    def playback(self, summary: Message) -> Playback:
        played = self._played
        title = message("{level}, {title}.", level=played.level_title, title=played.title)
        return {
            **self._first,
            "summary": sentences(title, summary),
            "board": played.board_key,
            "frames": self.frames,
        }


@operation
def replay(save: object) -> Job[Playback]:
    played, elapsed = read_timed_save(save)
    moves = played.game.moves
    recorder, game = _Recorder(played), played.game.rewound()
    recorder.add_frame(game, 0)["caption"] = message("Before the first move.")
    for number, move in enumerate(moves, 1):
        was_flagged = move.cell in game.flags
        game.play(move)
        frame = recorder.add_frame(game, move.time, None if game.over else game.just_opened or [move.cell])
        frame["cell"], frame["caption"] = move.cell, _caption(move, game.board.width, was_flagged)
        if number % _MOVE_SLICE == 0:
            yield message("Preparing move {number} of {total}…", number=number, total=len(moves))
    return recorder.playback(sentences(_ending(game, elapsed), *how_it_counts(played)))


@operation
def moments(save: object) -> Job[Moments]:
    """Find what is worth a second look. The replay does not wait for this, as each guess needs exact odds."""
    played = read_save(save)
    found = yield from review(played.game, played.explosions)
    notes: dict[int, list[Message]] = {}
    marks: dict[tuple[MomentKind, int], MomentMark] = {}
    frames: dict[MomentKind, list[int]] = {"hesitation": [], "wasted": [], "lucky": []}
    for moment in found:
        kind, frame = moment.kind, moment.move + 1
        share = frame / len(played.game.moves)
        notes.setdefault(frame, []).append(moment.text)
        marks[kind, round(share * _MARK_PLACES)] = {"kind": kind, "text": moment.text, "percent": share * 100}
        frames[kind].append(frame)
    jumps: list[MomentJump] = [
        {"kind": kind, "label": _jump_label(kind, len(each)), "frames": each} for kind, each in frames.items() if each
    ]
    return {"notes": notes, "marks": list(marks.values()), "jumps": jumps}


@operation
def proof(save: object) -> Job[Playback]:
    played = read_save(save)
    board = played.game.board
    solution = yield from solve_job(board, deep=True)
    found = assess(board, work_limit=0)  # The summary needs only the counts of steps, so no search is allowed.
    assert found
    assert board.start is not None
    recorder = _Recorder(played)
    recorder.add_frame(Game(board), 0)["step"] = opening_step(board, board.start)
    for number, (step, game) in enumerate(proofs.proof(board, solution), 1):
        recorder.add_frame(game, number * _PROOF_PACE)["step"] = step
        if number % _STEP_SLICE == 0:
            yield message("Preparing step {number}…", number=number)
    end = Game(board, [Move(Action.OPEN, board.start)])
    for cell, shown in enumerate(solution.position.numbers):
        if shown is not None and cell not in end.opened:
            end.play(Move(Action.OPEN, cell))
    closing = (
        message("Every safe cell is open, without one guess.")
        if solution.cleared
        else message("The coach’s logic stops here.")
    )
    recorder.add_frame(end, len(recorder.frames) * _PROOF_PACE)["step"] = Step(closing)
    return recorder.playback(proofs.difficulty(found))


@operation
def provable(save: object, frame: int) -> Job[MoveReview]:
    """What could be known before the move that a frame of a replay shows."""
    played = read_save(save)
    game = played.game.rewound(frame)
    explanation = yield from review_last_move(game, exploded=played.exploded(frame - 1))
    return {"explanation": explanation, "before": picture_of(game.rewound(-1))}


def _jump_label(kind: MomentKind, total: int) -> Message:
    return {
        "hesitation": message("Long hesitation ({total})", total=total),
        "wasted": message("Wasted click ({total})", total=total),
        "lucky": message("Lucky guess ({total})", total=total),
    }[kind]


def _caption(move: Move, width: int, was_flagged: bool) -> Message:
    where = place(move.cell, width)
    if move.action is Action.OPEN:
        return message("Open {place}.", place=where)
    if move.action is Action.CHORD:
        return message("Chord {place}.", place=where)
    return message("Take the flag off {place}.", place=where) if was_flagged else message("Flag {place}.", place=where)


def _ending(game: Game, elapsed: int) -> Message:
    time, clicks = seconds(game.time), len(game.moves)
    if game.state is State.WON:
        return plural(
            "Won in {time} with {count} click.", "Won in {time} with {count} clicks.", count=clicks, time=time
        )
    if game.state is State.LOST:
        return plural(
            "Lost in {time} with {count} click.", "Lost in {time} with {count} clicks.", count=clicks, time=time
        )
    return plural(
        "Left after {time} and {count} click.",
        "Left after {time} and {count} clicks.",
        count=clicks,
        time=seconds(elapsed),
    )
