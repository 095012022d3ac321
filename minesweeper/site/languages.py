"""Compiles each translation into the two files that the page loads: the first view's entries, and the rest."""

import json
import unicodedata
from collections import Counter
from pathlib import Path

from . import SiteError
from .translations import Sentence, Translation, read_translations

# These sources hold whatever can show before the game's own script has loaded. That includes a saved game's name.
_FIRST_VIEW = (
    "web/index.html",
    *(f"web/js/{name}" for name in ("boot/", "engine/", "shell/", "i18n.js", "ui/labels.js", "ui/errors.js")),
    *(f"web/js/board/{name}.js" for name in ("cells", "keyboard", "view")),
    "minesweeper/generator/grades.py",
)
_GAME_NAMES = ("minesweeper/core/levels.py", "minesweeper/generator/recipe.py", "minesweeper/records/tries.py")


def compiled_languages(folder: Path, modules: Path) -> dict[str, dict[str, bytes]]:
    """Return the files' contents by language tag, and then by file name."""
    translations = read_translations(folder, modules)
    if faults := [f"{each.tag}: {fault}" for each in translations for fault in each.faults]:
        raise SiteError("\n".join(["A translation is broken.", *faults]))
    return {each.tag: _compile(each) for each in translations}


def _compile(translation: Translation) -> dict[str, bytes]:
    first = {sentence.key: texts for sentence, texts in translation.entries.items() if _is_first(sentence)}
    rest = {sentence.key: texts for sentence, texts in translation.entries.items() if sentence.key not in first}
    parts = {
        "first.json": {"entries": first, "pluralForms": translation.plural_forms, "direction": _direction(translation)},
        "rest.json": {"entries": rest},
    }
    return {name: json.dumps(part, ensure_ascii=False, separators=(",", ":")).encode() for name, part in parts.items()}


def _is_first(sentence: Sentence) -> bool:
    # The modules that name games also hold errors, which are whole sentences and can wait.
    wanted = _FIRST_VIEW if sentence.key.endswith(".") else _FIRST_VIEW + _GAME_NAMES
    return any(source.startswith(wanted) for source in sentence.sources)


def _direction(translation: Translation) -> str:
    """Tell a language's direction from its letters.

    Places, tags and keys are Latin in any language, so it is right-to-left if a third of its letters are.
    """
    letters = Counter("".join(texts[0] for texts in translation.entries.values()))
    kinds = Counter[str]()
    for letter, count in letters.items():
        kinds[unicodedata.bidirectional(letter)] += count
    return "rtl" if 2 * (kinds["R"] + kinds["AL"]) > kinds["L"] else "ltr"
