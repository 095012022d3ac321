"""The report on a game, as the page lays it out."""

from dataclasses import dataclass

from ...coach.patterns import PATTERN_TITLES
from ...formats.replays.replay import Replay
from ...records.imported import ImportedResult
from ...records.saves import read_timed_save
from ...report import Report, report_job
from ...report.advice import Advice, drill_for
from ...report.pauses import Pause
from ...support.jobs import Job
from ...support.messages import NO_FIGURE, Message, dotted, message, numeral, plural
from ..operation import operation
from ..play.ending import MEANINGS, Figure
from .replays import replay_of
from .timeline import MarkKind, Moments, timeline


@dataclass(frozen=True)
class Pace:
    values: list[float]  # 3BV/s, at even steps
    time: int
    summary: Message


@dataclass(frozen=True)
class Share:
    """A part of the game's time."""

    name: Message
    figures: Message
    percent: float
    drill: str | None = None


@dataclass(frozen=True)
class ReportedGuess:
    move: int
    time: int
    kind: MarkKind
    text: Message


@dataclass(frozen=True)
class ReportView:
    moments: Moments
    advice: list[Advice]
    pace: Pace | None
    pauses: list[Pause]
    split: list[Share]
    patterns: list[Share]
    guesses: list[ReportedGuess]
    figures: list[Figure]


@operation
def report(save: object, imported: ImportedResult | None) -> Job[ReportView]:
    """The replay does not wait for this, as each guess needs exact odds."""
    played, elapsed = read_timed_save(save)
    replay, moves, time = replay_of(played, elapsed, imported), played.game.moves, played.game.time
    found = yield from report_job(replay, played.explosions)
    names = message("Thinking"), message("Travel"), message("Wasted clicks")
    return ReportView(
        _moments(found, len(moves)),
        found.advice,
        _pace(found.pace, time),
        found.pauses,
        [_share(name, part, time) for name, part in zip(names, found.split, strict=True) if time],
        _patterns(found, time) if time else [],
        [ReportedGuess(each.move, moves[each.move].time, each.kind, each.text) for each in found.guesses],
        _figures(replay, found.zini),
    )


def _moments(found: Report, last_frame: int) -> Moments:
    """A pause that ended in the loss leaves the board and the caption to the verdict."""
    moments = timeline([(each.move, each.kind, each.text) for each in found.moments], last_frame)
    losses = {each.move: each.text for each in found.moments if each.kind == "loss"}
    for pause in found.pauses:
        if pause.move in losses:
            length = message("A pause of {seconds:.1f} s.", seconds=pause.length / 1000)
            moments["notes"][pause.move] = [length, losses[pause.move]]
        else:
            moments["pauses"][pause.move] = pause.cell
    return moments


def _pace(values: list[float], time: int) -> Pace | None:
    if not values:
        return None
    summary = message("From {least:.1f} to {most:.1f} 3BV/s.", least=min(values), most=max(values))
    return Pace(values, time, summary)


def _share(name: Message, part: int, whole: int, more: Message | None = None, drill: str | None = None) -> Share:
    percent = 100 * part / whole
    more = more or message("{percent}%", percent=round(percent))
    return Share(name, dotted(message("{seconds:.1f} s", seconds=part / 1000), more), round(percent, 1), drill)


def _patterns(found: Report, time: int) -> list[Share]:
    """Each bar is a share of the whole game, as those of the split are."""
    return [
        _share(
            PATTERN_TITLES[pattern],
            thinking,
            time,
            plural("{count:,} time", "{count:,} times", count=len(moves)),
            drill_for(pattern),
        )
        for pattern, moves, thinking in found.patterns
    ]


def _figures(replay: Replay, zini: int) -> list[Figure]:
    rate, path = replay.bbbv_per_second, replay.path
    done = message("{cleared}/{bbbv}", cleared=replay.cleared, bbbv=replay.bbbv)
    figures = [
        (message("3BV"), numeral(replay.bbbv) if replay.outcome == "won" else done, MEANINGS["bbbv"]),
        (message("3BV/s"), NO_FIGURE if rate is None else numeral(rate, ".3f"), MEANINGS["rate"]),
        (message("ZiNi"), numeral(zini), MEANINGS["zini"]),
        (message("IOE"), numeral(replay.ioe, ".3f"), message("3BV for each click. It is the efficiency.")),
        (
            message("Correctness"),
            numeral(replay.correctness, ".3f"),
            message("The share of clicks that did something."),
        ),
        (message("Throughput"), numeral(replay.throughput, ".3f"), message("3BV for each click that did something.")),
        (message("Left clicks"), numeral(replay.left), message("They open a cell.")),
        (message("Right clicks"), numeral(replay.right), message("They place a flag, or take one off.")),
        (message("Chords"), numeral(replay.chord), message("They open around a number.")),
        (
            message("Path"),
            NO_FIGURE if path is None else numeral(round(path), ","),
            message("How far the mouse went, in pixels, with 16 to a cell."),
        ),
        (message("Openings"), numeral(replay.openings), message("Connected areas of zeros.")),
        (message("Islands"), numeral(replay.islands), message("Connected groups of numbers that border no opening.")),
    ]
    return [{"name": name, "value": value, "meaning": meaning} for name, value, meaning in figures]
