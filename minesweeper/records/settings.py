"""The player's settings."""

from ..errors import RecordError
from ..levels import parse_size
from .fields import Record, checked

FORMAT = 1
_CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("system", "light", "dark", "classic"),
    "kind": ("marked", "anywhere", "classic"),
    "mode": ("shovel", "flag"),
    "cell_size": (0, *range(24, 65)),
    "lesson_offered": (False, True),
}


def check_settings(record: object) -> Record:
    """The settings that are present, each of which must be valid."""
    stored = checked(record, "The backup’s settings", FORMAT, {})
    for name, choices in _CHOICES.items():
        if name in stored and (stored[name] not in choices or type(stored[name]) is not type(choices[0])):
            raise RecordError(f'The backup’s setting "{name}" is not valid.')
    for name in ("level", "custom"):
        if name in stored:
            parse_size(str(stored[name]))
    return {name: stored[name] for name in (*_CHOICES, "level", "custom") if name in stored}
