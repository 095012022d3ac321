"""Removes the numbers or letters that label the rows and the columns.

Numbers that count along a whole edge fit no layout, so they are never the cells of a possible position.
Letters along one edge may be covered cells that someone has named, so they need more to show that they are labels.
"""

import re
from itertools import pairwise

from ...support.errors import BoardTextError
from ...support.messages import message, quoted
from .lines import SEPARATORS, is_border, is_prose, squeezed, words_of
from .stated import Stated

_LABEL = re.compile(rf"{SEPARATORS}*+([0-9]{{1,3}}|[a-z])([:.]?{SEPARATORS}++|:)(?=.)")
_SURE = 5  # This many numbers in counting order are surely labels, and not mistyped cells.


def without_labels(lines: list[str], stated: Stated) -> tuple[list[str], Stated]:
    """Return the lines without their labels. Labels for the columns also state the size, if nothing else has."""
    body = [index for index, line in enumerate(lines) if _may_be_row(line)]
    if not body or (stated.size and stated.size[0] * stated.size[1] == sum(len(squeezed(lines[at])) for at in body)):
        return lines, stated
    columns = _column_labels(lines[body[0]]) or _column_labels(lines[body[-1]])
    is_sure = len(columns) >= _SURE and "a" not in columns
    headings = [at for at in {body[0], body[-1]} if columns and _column_labels(lines[at]) == columns]
    rows = [at for at in body if at not in headings]
    labels = [label for at in rows if (label := _LABEL.match(lines[at]))]
    cut = None
    if rows and len(labels) == len(rows):
        # A heading leaves the corner empty. Without that, it could be a row that has lost a cell.
        has_heading = any(lines[at].find(columns[0]) > labels[0].start(1) for at in headings)
        cut = _cut_off(labels, has_heading or is_sure or "a" in columns)
    if cut is None and not (rows and is_sure and len(words_of(lines[headings[0]])) > 1):
        return lines, stated
    changed = dict(zip(rows, cut or (), strict=False)) | dict.fromkeys(headings)
    kept = (changed.get(index, line) for index, line in enumerate(lines))
    size = stated.size or ((len(columns), len(rows)) if columns else None)
    return [line for line in kept if line is not None], stated._replace(size=size)


def _may_be_row(line: str) -> bool:
    return bool(squeezed(line)) and not (is_prose(line) or is_border(line) or re.fullmatch(" *[-+_=]{4,} *", line))


def _column_labels(line: str) -> list[str]:
    words = words_of(line)
    labels = list(words[0]) if len(words) == 1 else words
    return labels if len(labels) > 1 and labels[0] in ("0", "1", "a") and _counts(labels, 1) else []


def _counts(labels: list[str], step: int) -> bool:
    if all(re.fullmatch("[a-z]", label) for label in labels):
        return all(ord(then) - ord(first) == step for first, then in pairwise(labels))
    return all(re.fullmatch("[0-9]{1,3}", label) for label in labels) and all(
        int(then) in (int(first) + step, (int(first) + step) % 10 if len(first) == 1 else None)
        for first, then in pairwise(labels)
    )


def _cut_off(labels: list[re.Match[str]], has_heading: bool) -> list[str] | None:
    """Return the rows without their labels, or `None` if what looked like labels are cells."""
    names = [label[1] for label in labels]
    is_set_off = len(names) > 1 and all(map(_is_set_off, labels))
    counts = _counts(names, 1) or _counts(names, -1)
    # 10, 11 and 12 are codes for cells too.
    is_run = counts and len(names) > 2 and min(map(len, names)) == 1
    if counts and (has_heading or is_set_off or (is_run and len(names) >= _SURE and names[0].isdigit())):
        # Spaces that are zeros must stay in line.
        end = max(label.end(1) for label in labels) + min(len(label[2]) for label in labels)
        return [label.string[min(end, label.end()) :] for label in labels]
    if is_run or is_set_off:
        raise BoardTextError(
            message(
                "The {symbol} that begins row 1 could be a label or a cell. Take out any labels, and give the size, "
                "as in 9x9.",
                symbol=quoted(names[0]),
            )
        )
    return None


def _is_set_off(label: re.Match[str]) -> bool:
    """Say whether a label is set off from its row by a mark that does not also separate the cells."""
    cells = label.string[label.end() :].strip(" |")
    return len(squeezed(cells)) > 2 and not set(label[2]) <= set(cells) - {"."}
