"""Checks each translation in web/languages against the template, to find what is usable, missing or broken."""

import gettext
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .node import parsed_translations
from .sources import read_tree

TEMPLATE = "catalogue.pot"
_COUNTS = range(200)  # web/js/i18n.js brings any count into this range.
_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?")
_PLACE = re.compile(r"\{\w+(?::,?(?:\.[0-9]f)?)?\}")
_MARKED = re.compile(r"<(\w+)>([^<>]+)</\1>")


class Sentence(NamedTuple):
    """An entry of the template."""

    key: str  # This is the English text, after its context if it has one.
    english: tuple[str, ...]  # This is one text, or the singular and the plural.
    sources: tuple[str, ...]

    def __str__(self) -> str:
        context, _, text = self.key.rpartition("\x04")
        return f"{text} [{context}]" if context else text


@dataclass
class Translation:
    tag: str
    plural_forms: list[int] = field(default_factory=list)  # This gives the form to use for each count.
    entries: dict[Sentence, list[str]] = field(default_factory=dict)
    missing: list[Sentence] = field(default_factory=list)  # These sentences stay in English.
    unused: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def read_translations(folder: Path, modules: Path) -> list[Translation]:
    parsed = read_tree(parsed_translations(folder, modules))
    template = [
        Sentence(key, _english(entry), tuple(entry["comments"]["reference"].split()))
        for key, entry in _entries(json.loads(parsed.pop(f"{TEMPLATE}.json"))).items()
    ]
    return [_read(name.removesuffix(".po.json"), json.loads(data), template) for name, data in parsed.items()]


def _entries(parsed: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {
        f"{context}\x04{text}" if context else text: entry
        for context, texts in parsed["translations"].items()
        for text, entry in texts.items()
        if text
    }


def _english(entry: dict[str, Any]) -> tuple[str, ...]:
    return tuple(entry[name] for name in ("msgid", "msgid_plural") if name in entry)


def _read(name: str, parsed: dict[str, Any], template: list[Sentence]) -> Translation:
    found = Translation(name.replace("_", "-"))
    if not _TAG.fullmatch(found.tag) or found.tag == "en":
        found.faults.append("Name the file by a language other than English, like ko.po, pt_BR.po or zh_Hans.po.")
        return found
    try:
        forms, found.plural_forms = _plural_rule((parsed.get("headers") or {}).get("Plural-Forms", ""))
    except (ValueError, ArithmeticError):
        found.faults.append("Its header needs a rule that fits, like Plural-Forms: nplurals=2; plural=n != 1;")
        return found
    entries = _entries(parsed)
    for sentence in template:
        entry = entries.pop(sentence.key, None)
        is_fuzzy = entry and "fuzzy" in entry.get("comments", {}).get("flag", "")
        if not entry or is_fuzzy or not any(entry["msgstr"]) or _english(entry) != sentence.english:
            found.missing.append(sentence)
        else:
            found.entries[sentence] = entry["msgstr"]
            faults = dict.fromkeys(_faults(sentence, entry["msgstr"], forms, found.plural_forms))
            found.faults += [f'"{sentence}" {fault}.' for fault in faults]
    found.unused = [entry["msgid"] for entry in entries.values()]
    return found


def _plural_rule(header: str) -> tuple[int, list[int]]:
    rule = re.fullmatch(r"\s*nplurals\s*=\s*([0-9]+)\s*;\s*plural\s*=([^;]+);?\s*", header)
    if not rule:
        raise ValueError(header)
    forms, chosen = int(rule[1]), list(map(gettext.c2py(rule[2].strip()), _COUNTS))
    if not set(chosen) <= set(range(forms)):
        raise ValueError(header)
    return forms, chosen


def _faults(sentence: Sentence, texts: list[str], forms: int, plural_forms: list[int]) -> Iterator[str]:
    is_plural = len(sentence.english) > 1
    wanted = forms if is_plural else 1
    if len(texts) != wanted or not all(texts):
        yield f"needs {wanted} form{'s' * (wanted > 1)}, and has {sum(map(bool, texts))}"
        return
    places = [set(_PLACE.findall(text)) for text in sentence.english]
    allowed = set[str]().union(*places, ["{count}"] * is_plural)
    for form, text in enumerate(texts):
        counts = [count for count in _COUNTS if plural_forms[count] == form]
        # A form for just one count may spell it out.
        is_spelled = is_plural and len(counts) == 1
        needed = {place for place in places[-1] if not (is_spelled and place.startswith("{count"))}
        if is_plural and counts and max(counts) == 1:
            needed &= places[0]
        used = set(_PLACE.findall(text))
        yield from (f"lacks {place}" for place in sorted(needed - used))
        yield from (f"has no place {place}" for place in sorted(used - allowed))
        if re.search("[{}]", _PLACE.sub("", text)):
            yield "has a brace outside a place"
        if _marks(text) != _marks(sentence.english[-1]) or re.search(r"</?\w+>", _MARKED.sub("", text)):
            yield "needs the English's tags, in pairs and not inside each other"


def _marks(text: str) -> Counter[str]:
    return Counter(mark for mark, _ in _MARKED.findall(text))
