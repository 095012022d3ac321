"""Which lines of a text are the rows of a board. A faulty row must count as a row, to be named, and not as a title."""

import re

from .symbols import COVERED, MINES, SYMBOLS, UNOPENED

SEPARATORS = r"""[\s,;|"'\[\](){}]"""
_TITLES = re.compile(
    r"\W*(minesweeper|mines|board|layout|position|puzzle|game|title|example|help|thanks"
    r"|beginner|intermediate|expert|huge|custom|easy|medium|hard)\W*"
)
# A fence for code, the line under a table's first row, and the border of a box.
_FURNITURE = re.compile(r"```\w*|~~~+|\|?( ?:?-{2,}+:? ?\|)++( ?:?-{2,}+:?)?|\+([-=]++\+)++|[\u2500-\u257f ]+")


def squeezed(line: str) -> str:
    return re.sub(SEPARATORS, "", line)


def without_furniture(text: str) -> list[str]:
    lines = (re.sub(r"^(> ?)+|^\s*+`(?!`)|(?<!`)`$", "", line) for line in text.split("\n"))
    return [re.sub("[\u2502\u2503\u2551]", "|", line) for line in lines if not _FURNITURE.fullmatch(line.strip())]


def is_prose(line: str) -> bool:
    return bool(_TITLES.fullmatch(line)) or any(
        len(set(word) - SYMBOLS) > 1 and (len(word) > 2 or not word.isascii())
        for word in re.findall(r"[^\W\d_]+", line)
    )


def usual_width(rows: list[str]) -> int:
    """Of rows without their separators."""
    lengths = [len(row) for row in rows if row and SYMBOLS.issuperset(row) and not _is_rule(row)]
    lengths = lengths or [len(row) for row in rows if row and SYMBOLS.issuperset(row)]
    return sorted(lengths)[len(lengths) // 2] if lengths else 0


def row_numbers(lines: list[str]) -> list[int]:
    """The indexes of the lines that are rows, or meant to be."""
    rows = list(map(squeezed, lines))
    width = usual_width(rows)
    found = [index for index, row in enumerate(rows) if row and _is_row(lines[index], row, width)]
    used = set().union(*(rows[index] for index in found if not _is_rule(rows[index])))
    if used.isdisjoint(UNOPENED | set(MINES)):
        return found
    # A rule of dashes, say, on a board that writes its covered cells another way.
    return [
        index for index in found if len(rows[index]) == width or not _is_rule(rows[index]) or rows[index][0] in used
    ]


def doubtful_rule(rows: list[str]) -> int | None:
    """The number of a row that is all dashes, on a board that writes its covered cells another way."""
    used = set().union(*(row for row in rows if not _is_rule(row) or row[0] not in "-_"))
    if used.isdisjoint(COVERED):
        return None
    return next((number for number, row in enumerate(rows, 1) if _is_rule(row) and row[0] not in used), None)


def _is_rule(row: str) -> bool:
    return len(row) > 2 and row[0] in "-_=~#?!" and len(set(row)) == 1


def _is_row(line: str, row: str, width: int) -> bool:
    words = [word for word in re.split(SEPARATORS, line) if word]
    if is_prose(line):
        return len(row) == width and len(words) == 1 and not _TITLES.fullmatch(line) and not row.endswith(":")
    if len(row) == width:
        return True
    if re.fullmatch(r"\W*([0-9]+[x×][0-9]+([x×:/][0-9]+)?|[0-9]{4}-[0-9-]+)|#[0-9a-z]{5}", row) and not (
        set(row) <= set("#012345678f") and abs(len(row) - width) == 1
    ):
        return False
    share = sum(symbol in SYMBOLS for symbol in row) / len(row)
    is_spaced_as_cells = len(words) in (1, len(row))
    return share >= 0.75 or (share > 0 and is_spaced_as_cells and abs(len(row) - width) == 1)
