"""Writes the values that the page needs before Python is up, or uses without asking it."""

import json

from minesweeper.coach.patterns import PATTERN_TITLES
from minesweeper.core import levels, pointer
from minesweeper.formats import reader
from minesweeper.formats.replays import recording
from minesweeper.generator import grades, recipe
from minesweeper.page.pictures import SYMBOLS
from minesweeper.records import backup, left, migrations, progress, settings, training

from .protocol import HEADER


def constants() -> str:
    values = {
        "SYMBOLS": SYMBOLS,
        "LEVELS": {
            name: {"title": levels.size_title(size), "width": size.width, "height": size.height, "mines": size.mines}
            for name, size in levels.LEVELS.items()
        },
        "GRADES": {grade.value: title for grade, title in grades.GRADE_TITLES.items()},
        "PATTERNS": {pattern.value: title for pattern, title in PATTERN_TITLES.items()},
        "STUDY_PREFIX": training.STUDY_PREFIX,
        "LAYOUT_SLOT": left.LAYOUT_SLOT,
        "DAILY_LEVEL": recipe.DAILY_LEVEL,
        "LIMITS": {
            "minSide": levels.MIN_SIDE,
            "maxWidth": levels.MAX_WIDTH,
            "maxHeight": levels.MAX_HEIGHT,
            "boardBytes": reader.MAX_BYTES,
            "replayBytes": recording.MAX_BYTES,
        },
        "SETTINGS": {
            name: {"key": each.stored_as or name, "default": each.default, "choices": each.choices}
            for name, each in settings.SETTINGS.items()
        },
        "CELL_SIZES": settings.CELL_SIZES,
        "BACKUP_MEMBERS": backup.MEMBERS,
        "CELL_PIXELS": pointer.CELL_PIXELS,
        "MAX_NUMBER": migrations.MAX_NUMBER,
        "AVERAGE_WINDOW": progress.WINDOW,
    }
    return HEADER + "".join(f"\nexport const {name} = {_written(value)};\n" for name, value in values.items())


def _written(value: object) -> str:
    if not isinstance(value, dict):
        return json.dumps(value)
    return (
        "{\n"
        + "".join(f"  {json.dumps(key)}: {json.dumps(each, default=vars)},\n" for key, each in value.items())
        + "}"
    )
