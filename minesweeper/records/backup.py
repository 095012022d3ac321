"""The backup file. All of it is checked before any of it is used."""

import json
import re

from ..errors import RecordError
from ..jobs import Job
from .formats import Record, checked
from .results import check_result
from .saves import check_save, read_save
from .settings import check_settings

FORMAT = 1
MAX_BYTES = 250_000_000  # About 80,000 Expert games.
HEADER = {"app": "minesweeper", "format": FORMAT}
_SLICE = 500
_NOT_A_BACKUP = "The file is not a Minesweeper backup."
_MAX_DEPTH = 20
_TO_NEXT_BRACKET = re.compile(r"""(?:[^][{}"]++|"(?:[^"\\]++|\\.?)*+"?)*+(.?)""", re.DOTALL)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(f"The file is too large for a backup: the limit is {MAX_BYTES // 10**6} MB.")


def read_backup(text: str) -> Job[Record]:
    """A backup's `results`, `games`, `seen` boards, `settings` and `current` game."""
    if not re.match(r"[\ufeff\s]*[{[]", text):
        raise RecordError(_NOT_A_BACKUP)
    _check_depth(text)
    try:
        parsed = json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise RecordError(
            f"The file is not a whole backup: its JSON breaks at line {error.lineno}, column {error.colno}."
        ) from None
    except ValueError:
        raise RecordError("The file is not a backup: it holds too long a number.") from None
    if not isinstance(parsed, dict) or parsed.get("app") != HEADER["app"]:
        raise RecordError(_NOT_A_BACKUP)
    backup = checked(parsed, "The backup", FORMAT, dict.fromkeys(("results", "games", "seen"), (list,)))
    for name, noun, check in (("results", "Result", check_result), ("games", "Game", check_save)):
        for number, record in enumerate(backup[name], 1):
            check(record, f"{noun} {number} in the backup")
            if number % _SLICE == 0:
                yield f"Checking {noun.lower()} {number:,} of {len(backup[name]):,}…"
    if not all(isinstance(board, str) for board in backup["seen"]):
        raise RecordError('The backup has no valid "seen".')
    current = backup.get("current")
    in_progress = current is not None and (match := read_save(current)).started and not match.game.over
    return {
        "results": backup["results"],
        "games": backup["games"],
        "seen": sorted({*backup["seen"], *(result["board"] for result in backup["results"])}),
        "settings": check_settings(backup["settings"]) if backup.get("settings") is not None else {},
        "current": current if in_progress else None,
    }


def _check_depth(text: str) -> None:
    """In a browser, deep JSON overflows the stack and ends Python, where it would otherwise raise."""
    depth = 0
    for match in _TO_NEXT_BRACKET.finditer(text):
        depth += 1 if match[1] in ("[", "{") else -1
        if depth > _MAX_DEPTH:
            raise RecordError("The file is not a backup: its JSON is nested too deeply.")
