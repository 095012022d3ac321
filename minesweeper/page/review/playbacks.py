"""A game's replay, the proof of its board, and the clicks of its ZiNi.

All are playbacks. A playback has a first picture and frames, each of which lists the cells that have changed. A frame
shows the board before its move or its step, because that is what the move is judged by.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from ...coach import proof as proofs
from ...coach.explanation import Step
from ...coach.hints import opening_step
from ...coach.patterns import SINGLE_NUMBERS, Pattern
from ...core.game import Action, Game, Move, State
from ...core.grid import Cell, place
from ...core.pointer import Point
from ...core.zini import zini_clicks
from ...formats.replays.replay import Replay
from ...records.imported import ImportedResult
from ...records.saves import read_save, read_timed_save
from ...records.tries import Try
from ...solver.solution import solve_job
from ...support.jobs import Job
from ...support.messages import Message, message, plural, seconds, sentences
from ..operation import operation
from ..pictures import Picture, picture_of
from ..summaries import how_it_counts
from .replays import replay_of
from .timeline import Moments, timeline

_MOVE_SLICE, _STEP_SLICE = 1000, 25  # A job pauses after this many moves of a replay, or steps of a proof.
_PROOF_PACE = 2500  # A proof that plays by itself shows each step for this many ms.
_ZINI_PACE = 500
_EASY = (None, *SINGLE_NUMBERS, Pattern.COUNT)  # A step with any other pattern begins a hard step.


class Frame(TypedDict):
    time: int
    changes: list[tuple[Cell, str]]
    state: State
    mines_left: int
    # A frame of a replay has a `caption`, and the `cell` of the next move if there is one. One of a proof has a `step`.
    cell: NotRequired[Cell]
    caption: NotRequired[Message]
    step: NotRequired[Step]


class Playback(Picture):
    summary: Message
    board: str | None  # the key under which the page records that this board has been seen
    frames: list[Frame]
    moments: Moments | None  # of a proof. Those of a replay take longer to find.
    pointer: list[tuple[int, int, int]]  # as in core/pointer.py. It is empty if no mouse was recorded.


class _Recorder:
    def __init__(self, played: Try, first: Game) -> None:
        self._played = played
        self._first = picture_of(first)
        self._picture = self._first["picture"]
        self.frames: list[Frame] = []

    def add_frame(self, game: Game, time: int, touched: Iterable[Cell] | None = None) -> Frame:
        """If `touched` is given, only those cells are compared, which keeps the replay of a large board quick."""
        before, after = self._picture, game.picture()
        cells = range(len(after)) if touched is None else touched
        changes = [(cell, after[cell]) for cell in cells if before[cell] != after[cell]]
        self._picture = after
        self.frames.append({"time": time, "changes": changes, "state": game.state, "mines_left": game.mines_left})
        return self.frames[-1]

    def add_moves(self, game: Game, moves: Sequence[Move]) -> Job[None]:
        frame = self.add_frame(game, 0)
        for number, move in enumerate(moves, 1):
            frame["cell"], frame["caption"] = move.cell, _caption(move, game.board.width, move.cell in game.flags)
            game.play(move)
            frame = self.add_frame(game, move.time, None if game.over else game.just_opened or [move.cell])
            if number % _MOVE_SLICE == 0:
                yield message("Preparing move {number} of {total}…", number=number, total=len(moves))
        frame["caption"] = message("The end of the game.")

    def playback(self, summary: Message, moments: Moments | None = None, pointer: Sequence[Point] = ()) -> Playback:
        return {
            **self._first,
            "summary": summary,
            "board": self._played.board_key,
            "frames": self.frames,
            "moments": moments,
            "pointer": [(time, int(x), int(y)) for time, x, y in pointer],
        }


@operation
def replay(save: object, imported: ImportedResult | None) -> Job[Playback]:
    played, elapsed = read_timed_save(save)
    whole, game = replay_of(played, elapsed, imported), played.game.rewound()
    recorder = _Recorder(played, game)
    yield from recorder.add_moves(game, played.game.moves)
    return recorder.playback(sentences(_ending(whole), *how_it_counts(played)), pointer=whole.pointer)


@operation
def zini_solution(save: object) -> Job[Playback]:
    """ZiNi knows where the mines are, so it begins wherever it likes."""
    played = read_save(save)
    game = Game(replace(played.game.board, start=None))
    clicks = yield from zini_clicks(game.board)
    recorder = _Recorder(played, game)
    yield from recorder.add_moves(game, [Move(*click, index * _ZINI_PACE) for index, click in enumerate(clicks)])
    summary = plural(
        "ZiNi knows the mines, and clears this board in {count} click.",
        "ZiNi knows the mines, and clears this board in {count} clicks.",
        count=len(clicks),
    )
    return recorder.playback(summary)


@operation
def proof(save: object) -> Job[Playback]:
    played = read_save(save)
    board = played.game.board
    solution = yield from solve_job(board, deep=True)
    assert board.start is not None
    recorder = _Recorder(played, played.game.rewound())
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
    hard = [index for index, frame in enumerate(recorder.frames) if frame["step"].pattern not in _EASY]
    notes = [message("Hard step {number} of {total}.", number=index + 1, total=len(hard)) for index in range(len(hard))]
    moments = timeline(
        [(frame, "hard", note) for frame, note in zip(hard, notes, strict=True)], len(recorder.frames) - 1
    )
    return recorder.playback(_hardness(len(hard)), moments)


def _hardness(count: int) -> Message:
    if not count:
        return message("No step needs more than one number.")
    return plural("This proof has {count} hard step.", "This proof has {count} hard steps.", count=count)


def _caption(move: Move, width: int, was_flagged: bool) -> Message:
    where = place(move.cell, width)
    if move.action is Action.OPEN:
        return message("Open {place}.", place=where)
    if move.action is Action.CHORD:
        return message("Chord {place}.", place=where)
    return message("Take the flag off {place}.", place=where) if was_flagged else message("Flag {place}.", place=where)


def _ending(replay: Replay) -> Message:
    game, time, clicks = replay.game, seconds(replay.time), replay.clicks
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
        time=time,
    )
