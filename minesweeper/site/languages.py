"""Each translation in web/languages, compiled to the JSON that the page loads."""

import gettext
import json
import re
from pathlib import Path

from . import SiteError
from .node import parsed_translations
from .sources import read_tree

_COUNTS = 200  # web/js/words.js brings any count into this range.


def compiled_languages(folder: Path, modules: Path) -> dict[str, bytes]:
    """By language tag, in lower case: `pt_BR.po` is `pt-br`."""
    if not any(folder.glob("*.po")):
        return {}
    parsed = read_tree(parsed_translations(folder, modules))
    return {Path(name).stem.lower().replace("_", "-"): _compile(Path(name).stem, data) for name, data in parsed.items()}


def _compile(name: str, data: bytes) -> bytes:
    parsed = json.loads(data)
    rule = re.search(r"plural=([^;]+)", parsed["headers"].get("Plural-Forms", ""))
    if not rule:
        raise SiteError(f"{name}.po has no Plural-Forms in its header.")
    entries = {
        f"{context}\x04{text}" if context else text: entry["msgstr"]
        for context, texts in parsed["translations"].items()
        for text, entry in texts.items()
        if text and all(entry["msgstr"]) and "fuzzy" not in entry.get("comments", {}).get("flag", "")
    }
    forms = list(map(gettext.c2py(rule[1]), range(_COUNTS)))
    return json.dumps({"entries": entries, "pluralForms": forms}, ensure_ascii=False, separators=(",", ":")).encode()
