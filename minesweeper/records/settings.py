"""The player's settings, as a backup carries them."""

from ..errors import RecordError, SizeError
from ..levels import parse_size
from .formats import Record, checked

FORMAT = 1
_SIZES = ("level", "custom")
_CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("system", "light", "dark", "classic"),
    "kind": ("marked", "anywhere", "classic"),
    "mode": ("shovel", "flag"),
    "cell_size": (0, *range(24, 65)),
    "lesson_offered": (False, True),
    "backup_offered": (False, True),
}


def check_settings(record: object) -> Record:
    """The settings that are present, each of which must be valid."""
    stored = checked(record, "The backup’s settings", FORMAT, {})
    known = {name: stored[name] for name in (*_CHOICES, *_SIZES) if name in stored}
    for name, value in known.items():
        if not _is_valid(name, value):
            raise RecordError(f'The backup’s setting "{name}" is not valid.')
    return known


def sound_settings(stored: Record) -> Record:
    return {"format": FORMAT} | {name: value for name, value in stored.items() if _is_valid(name, value)}


def _is_valid(name: str, value: object) -> bool:
    if name in _SIZES:
        try:
            return isinstance(value, str) and bool(parse_size(value))
        except SizeError:
            return False
    return any(value == choice and type(value) is type(choice) for choice in _CHOICES.get(name, ()))
