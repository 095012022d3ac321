"""How the player does at each pattern: in drills for Puzzles, and in the games of one level for Stats."""

from dataclasses import dataclass

from ...coach.patterns import PATTERN_TITLES, Pattern
from ...learn.course import lesson_named
from ...learn.diagrams import DIAGRAMS
from ...learn.guess_drills import GUESS_TITLE
from ...learn.progress import TrainingProgress
from ...records.migrations import readable
from ...records.results import read_result
from ...records.stats import row_key
from ...records.training import PatternScore
from ...support.messages import Message, dotted, message, plural
from ..lookups import Lookup, StorageJob
from ..operation import operation
from ..summaries import whole_percent
from ..training import read_progress
from .views import TrainerLink, to


@dataclass(frozen=True)
class Skill:
    percent: int  # how often the player was right
    figures: Message  # that, and how long it took
    count: Message  # how many times the pattern came up


@dataclass(frozen=True)
class PatternRow:
    title: Message
    diagram: str
    drill: TrainerLink
    skill: Skill | None


@operation
def patterns_in_games(row: str) -> StorageJob[list[PatternRow]]:
    """The patterns that have come up in the studied games of one row of the stats."""
    studies, of_row = (yield from read_progress(with_studies=True)).studies, TrainingProgress()
    for game, studied in studies.items():
        result = readable((yield Lookup("result", game)), read_result) if studied["patterns"] else None
        if result and row_key(result["level"], result["kind"]) == row:
            of_row.studies[game] = studied
    return [found for each in Pattern if (found := pattern_row(each, of_row.in_games(each))).skill]


def pattern_row(pattern: Pattern, score: PatternScore) -> PatternRow:
    diagram = DIAGRAMS.get(pattern) or DIAGRAMS[lesson_named(pattern).name]
    return PatternRow(PATTERN_TITLES[pattern], diagram, to("drills", pattern=pattern), _skill(score))


def guess_row(score: PatternScore) -> PatternRow:
    return PatternRow(GUESS_TITLE, DIAGRAMS["best-guess"], to("guess_drills"), _skill(score))


def _skill(score: PatternScore) -> Skill | None:
    right, count = score["right"], score["right"] + score["wrong"]
    if not count:
        return None
    percent = whole_percent(right, count)
    time = message("{seconds:.1f} s", seconds=score["time"] // right / 1000) if right else None
    figures = dotted(message("{percent}% right", percent=percent), time)
    return Skill(percent, figures, plural("{count:,} time", "{count:,} times", count=count))
