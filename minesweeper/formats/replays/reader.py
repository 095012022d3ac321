"""The one reader of replays. It tells the formats apart by their content, and never by a file's name."""

from collections.abc import Sequence
from itertools import accumulate
from operator import sub

from ...core.game import Game, State
from ...core.pointer import CELL_PIXELS, Point, path_length
from ...support.checks import require
from ...support.errors import ReplayError, SizeError
from ...support.messages import message, sentences
from ..binary import other_kind
from . import avf, evf, mvf, rawvf, rmv
from .kinds import replay_kind
from .mouse import Mouse
from .recording import CUT, MAX_BYTES, Recording, check_length, damaged
from .replay import Replay

_READERS = {"AVF": avf.read, "EVF": evf.read, "MVF": mvf.read, "RMV": rmv.read, "RAWVF": rawvf.read}
_ROUNDING = 10  # A stated time within this many ms of the events' is the game's own score, and so is taken.
_MOST_BACKWARDS = 1000  # A clock that goes back by more than this many ms is damage.


def parse_replay(data: bytes | str) -> Replay:
    r"""Read a replay in AVF, EVF, MVF, RMV or RAWVF.

    >>> replay = parse_replay("Board:\n*00\nEvents:\n0.0 lc (24 8)\n0.0 lr (24 8)\n1.4 lc (40 8)\n1.5 lr (40 8)")
    >>> replay.outcome, replay.time, replay.left, replay.path
    ('won', 1500, 2, 16.0)
    """
    require(data, (bytes, bytearray, str), "data")
    data = data[: MAX_BYTES + 1].encode(errors="replace") if isinstance(data, str) else bytes(data[: MAX_BYTES + 1])
    if not (kind := replay_kind(data)):
        raise _no_replay(data)
    if len(data) > MAX_BYTES:
        raise ReplayError(message("That is too long for a replay: the limit is {most:,} bytes.", most=MAX_BYTES))
    try:
        return _played(_READERS[kind](data))
    except SizeError as error:
        raise ReplayError(error.message) from None


def _no_replay(data: bytes) -> ReplayError:
    if not data:
        return ReplayError(message("The file is empty."))
    kind = other_kind(data)
    said = message("That is a {kind} file, and not a replay.", kind=kind) if kind else message("That is not a replay.")
    if kind in ("ZIP", "gzip"):
        return ReplayError(sentences(said, message("Unpack it first.")))
    advice = message("If it is text, save it as UTF-8.") if data.startswith((b"\xff\xfe", b"\xfe\xff")) else None
    return ReplayError(sentences(said, message("Review reads AVF, EVF, MVF, RMV and RAWVF files."), advice))


def _played(recording: Recording) -> Replay:
    check_length(len(recording.events))
    if not recording.cell_size:
        raise damaged(message("Its header cannot be read."))
    times = _in_order(recording.times)
    for has_marks in (False, True) if recording.has_marks is None else (recording.has_marks,):
        mouse = Mouse(recording, has_marks)
        mouse.play()
        if mouse.game.state is State.WON or not recording.is_won:
            break
    else:
        raise damaged(message("It says that the game was won, but its clicks do not win."))
    game = mouse.game
    if recording.must_end and not game.over:
        raise ReplayError(CUT)
    if game.state is State.READY:
        raise ReplayError(message("No cell is opened in that replay."))
    _take_score(game, recording.time)
    pointer = _pointer(recording, times, mouse.first)
    return Replay(
        game,
        game.time if game.over else max(times[-1] - times[mouse.first], game.time),
        *mouse.clicks,
        pointer=pointer,
        path=path_length(pointer),
        is_first_try=recording.is_first_try,
        player=recording.player,
        program=recording.program,
        date=recording.date,
    )


def _in_order(times: Sequence[int]) -> Sequence[int]:
    if list(times) == sorted(times):
        return times
    ordered = list(accumulate(times, max))
    if max(map(sub, ordered, times)) > _MOST_BACKWARDS:
        raise damaged(message("Its clock runs backwards."))
    return ordered


def _take_score(game: Game, score: int | None) -> None:
    moves = game.moves
    if game.over and game.time and score and abs(score - game.time) <= _ROUNDING and score >= moves[-2].time:
        moves[-1] = moves[-1]._replace(time=score)


def _pointer(recording: Recording, times: Sequence[int], first: int) -> list[Point]:
    """The pointer from the first open cell on."""
    origin, side, board = times[first], recording.cell_size, recording.board
    xs, ys = recording.xs[first:], recording.ys[first:]
    points: list[Point] = list(zip([time - origin for time in times[first:]], xs, ys, strict=True))
    width, height = board.width * side, board.height * side
    if recording.hides_outside:
        points = [point for point in points if 0 <= point[1] < width and 0 <= point[2] < height]
    scale = CELL_PIXELS / side
    return points if side == CELL_PIXELS else [(time, x * scale, y * scale) for time, x, y in points]
