"""Every setting, with its default and its choices. The page's table is generated from this one.

A new setting is one more line in `SETTINGS`. If it is made with `_switch`, it gets a switch in the Settings page.
The page reads settings before Python is up, so it holds their migrations: see web/js/storage/migrations.js.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, get_args

from ..core.levels import parse_size
from ..generator.grades import Grade
from ..support.errors import SizeError
from ..support.messages import Message, in_context, message
from .migrations import Record
from .tries import ChosenKind

CELL_SIZES = (16, 20, 24, 28, 32, 36, 40, 48, 56)  # in px: those that Settings offers

# Each but `system` has its colours in web/styles/themes.
THEMES = {
    "system": in_context("a theme", "System"),
    "light": in_context("a theme", "Light"),
    "dark": in_context("a theme", "Dark"),
    "classic": in_context("a theme", "Classic"),
}


class Setting(NamedTuple):
    default: str | int | bool
    choices: tuple[str | int | bool, ...] | None  # None for any text that `allows` takes
    stored_as: str | None = None  # its key in storage, if that differs from its name
    allows: Callable[[str], bool] | None = None
    label: Message | None = None  # of its switch in the Settings page
    note: Message | None = None  # under that label


def _switch(label: Message, note: Message | None = None, *, default: bool = False) -> Setting:
    return Setting(default, (False, True), label=label, note=note)


def _is_size(text: str) -> bool:
    try:
        return bool(parse_size(text))
    except SizeError:
        return False


def _is_language(text: str) -> bool:
    """Any tag is valid, as a backup may come from a site with more languages. The page then follows the browser."""
    return re.fullmatch(r"system|[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", text) is not None


SETTINGS = {
    "language": Setting("system", None, allows=_is_language),
    "theme": Setting("system", tuple(THEMES)),
    "kind": Setting("marked", get_args(ChosenKind)),
    "grade": Setting("normal", tuple(grade.value for grade in Grade)),
    "mode": Setting("shovel", ("shovel", "flag")),
    "cell_size": Setting(0, (0, *range(min(CELL_SIZES), 65))),
    "long_press": Setting(320, (200, 250, 320, 400, 500, 700)),  # in ms. The default is ahead of the system's own.
    "sound": _switch(message("Sound")),
    "vibration": _switch(message("Vibrate on a long press"), default=True),
    "flag_on_press": _switch(message("Flag on press"), message("Without waiting for the button or finger to lift.")),
    "point_out_luck": _switch(
        message("Point out lucky guesses"), message("As they happen. That makes the game assisted.")
    ),
    "hide_timer": _switch(message("Hide the timer"), message("Until the game ends.")),
    "live_figures": _switch(
        message("Live figures"), message("3BV, 3BV/s and efficiency while you play. They give nothing away.")
    ),
    "level": Setting("beginner", None, allows=_is_size),
    "custom": Setting("20x12x40", None, allows=_is_size),
    "lesson_taken": Setting(False, (False, True), stored_as="lesson_offered"),
    "has_won": Setting(False, (False, True), stored_as="backup_offered"),
}
_BY_KEY = {setting.stored_as or name: setting for name, setting in SETTINGS.items()}


def invalid_settings(stored: Record) -> list[str]:
    return [key for key in _BY_KEY if key in stored and not _is_valid(key, stored[key])]


def _is_valid(key: str, value: object) -> bool:
    setting = _BY_KEY[key]
    if setting.allows:
        return isinstance(value, str) and setting.allows(value)
    return any(value == choice and type(value) is type(choice) for choice in setting.choices or ())
