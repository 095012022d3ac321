"""`minesweeper review` reports on other programs' replays."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from ..core.drawing import heading
from ..formats.replays.reader import parse_replay
from ..formats.replays.recording import MAX_BYTES
from ..formats.replays.replay import Replay
from ..report import Report, report_job
from ..support.errors import ReplayError
from ..support.jobs import finish
from .output import counted
from .terminal import one_line

SOME_FAILED = 2
_FIGURES = ("outcome", "time", "bbbv", "cleared", "left", "right", "chord", "bbbv_per_second", "ioe", "correctness")
_MORE_FIGURES = ("throughput", "path", "openings", "islands", "is_first_try", "player", "program")


def run(arguments: Namespace) -> int:
    """A file that cannot be read is told of, and stops no other."""
    status, has_printed = 0, False
    for name in arguments.files:
        try:
            replay = parse_replay(_read(name))
        except ReplayError as error:
            print(f"minesweeper: {one_line(name)}: {one_line(error)}", file=sys.stderr)
            status = SOME_FAILED
            continue
        report = finish(report_job(replay))
        if arguments.json:
            print(json.dumps(_as_json(name, replay, report)), flush=True)
        else:
            print("\n" * has_printed + "\n".join(_as_lines(name, replay, report)), flush=True)
        has_printed = True
    return status


def _read(name: str) -> bytes:
    try:
        with open(0, "rb") if name == "-" else Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ReplayError(f"It cannot be read: {error.strerror}.") from None


def _as_json(name: str, replay: Replay, report: Report) -> dict[str, object]:
    board, moves = replay.board, replay.game.moves

    def place(cell: int | None) -> dict[str, int] | None:
        return None if cell is None else {"row": cell // board.width + 1, "column": cell % board.width + 1}

    return {
        "file": name,
        "width": board.width,
        "height": board.height,
        "mines": len(board.mines),
        "rows": board.rows(),
        **{figure: getattr(replay, figure) for figure in (*_FIGURES, *_MORE_FIGURES)},
        "date": replay.date and replay.date.isoformat(),
        "zini": report.zini,
        "report": {
            "advice": [
                {"text": str(each.text), "move": None if each.move is None else each.move + 1, "drill": each.drill}
                for each in report.advice
            ],
            "split": report.split._asdict(),
            "pace": report.pace,
            "patterns": {each.pattern: {"moves": len(each.moves), "time": each.thinking} for each in report.patterns},
            "pauses": [
                {name: getattr(each, name) for name in ("start", "length", "safe", "distance", "pattern")}
                | {"move": each.move + 1, "nearest": place(each.cell), "text": str(each.text)}
                for each in report.pauses
            ],
            "guesses": [
                {"move": each.move + 1, "time": moves[each.move].time, "cell": place(moves[each.move].cell)}
                | {"grade": "unknown" if each.kind == "lucky" else each.kind, "text": str(each.text)}
                for each in report.guesses
            ],
        },
    }


def _as_lines(name: str, replay: Replay, report: Report) -> list[str]:
    board, moves, split = replay.board, replay.game.moves, report.split
    source = ", ".join(filter(None, (replay.player, replay.program, f"{replay.date:%Y-%m-%d}" if replay.date else "")))
    size = heading(board.width, board.height, len(board.mines))
    lines = [
        one_line(f"{name}: {source}" if source else name),
        f"{size}: {replay.outcome}, {replay.time / 1000:.3f} s" + ", not a first try" * (not replay.is_first_try),
    ]
    for each in report.advice:
        ways = [f"move {each.move + 1}"] if each.move is not None else []
        ways += [f"#{each.drill}"] if each.drill else []
        lines.append(f"* {each.text}" + (f" ({', '.join(ways)})" if ways else ""))
    lines += [
        f"Thinking {split.thinking / 1000:.1f} s, travel {split.travel / 1000:.1f} s, "
        f"wasted clicks {split.wasted / 1000:.1f} s",
        f"3BV {replay.cleared}/{replay.bbbv}, {replay.bbbv_per_second or 0:.3f} 3BV/s, ZiNi {report.zini}, "
        f"{counted(replay.openings, 'opening')}, {counted(replay.islands, 'island')}",
        f"{replay.left} left, {replay.right} right, {replay.chord} chord; IOE {replay.ioe:.3f}, "
        f"correctness {replay.correctness:.3f}, throughput {replay.throughput:.3f}, path {replay.path:.0f}",
    ]
    moments = [(each.start, each.move, each.text) for each in report.pauses]
    moments += [(moves[each.move].time, each.move, each.text) for each in report.guesses]
    moments.sort(key=lambda each: each[:2])
    return lines + [f"{time / 1000:7.1f} s, move {move + 1}: {text}" for time, move, text in moments]
