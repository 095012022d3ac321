"""What the Settings page offers. The settings themselves are declared in records/settings.py."""

from typing import TypedDict

from ..records.settings import SETTINGS, THEMES
from .forms import FormOption
from .operation import operation


class SettingsForm(TypedDict):
    themes: list[FormOption]
    switches: list[FormOption]  # The value of each is its setting's name.


@operation
def settings_form() -> SettingsForm:
    return {
        "themes": [{"value": name, "label": label} for name, label in THEMES.items()],
        "switches": [
            {"value": name, "label": each.label, "note": each.note} for name, each in SETTINGS.items() if each.label
        ],
    }
