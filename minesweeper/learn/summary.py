"""The trainer's progress as it is stored. It is only a cache, and is counted again if it cannot be read.

Its fields travel as one text with a checksum. That is quicker than thousands of small values, and needs no other check.
"""

import json
from datetime import date
from zlib import crc32

from ..records.migrations import NUMBER, TEXT, Format, Record, invalid
from ..support.messages import message
from .progress import Repetition, TrainingProgress


def _add_puzzles(summary: Record) -> Record:
    """This changes no field. The higher version keeps an older release from reading a summary that has puzzles."""
    return summary


SUMMARY = Format(
    {"count": NUMBER, "last_at": NUMBER, "fields": TEXT, "check": NUMBER},
    too_new=message("Some of your training comes from a newer release of the game."),
    migrations=[_add_puzzles],
)
_SETS = ("lessons", "missed", "rated", "puzzle_days")
_PLAIN = ("rating", "best_rush", "last_rush", "times", "puzzles")


def write_summary(progress: TrainingProgress) -> Record:
    fields = {name: getattr(progress, name) for name in _PLAIN}
    fields |= {name: sorted(getattr(progress, name)) for name in _SETS}
    fields["repetitions"] = [
        (each.mistake, each.tries, each.easy, each.due and each.due.isoformat())
        for each in progress.repetitions.values()
        if each.tries
    ]
    text = json.dumps(fields, separators=(",", ":"))
    counts = {"count": progress.count, "last_at": progress.last_at}
    return {"format": SUMMARY.version, **counts, "fields": text, "check": crc32(text.encode())}


def read_summary(record: object) -> TrainingProgress:
    stored = SUMMARY.migrate(record)
    if crc32(stored["fields"].encode(errors="replace")) != stored["check"]:
        raise invalid("check")
    fields = json.loads(stored["fields"])
    fields |= {name: set(fields.get(name, ())) for name in _SETS}
    fields["repetitions"] = {
        mistake["rows"]: Repetition(mistake, tries, easy, due and date.fromisoformat(due))
        for mistake, tries, easy, due in fields["repetitions"]
    }
    return TrainingProgress(stored["count"], stored["last_at"], **fields)
