"""Tells what one line of a text looks like: cells, prose, a ruled line or a border."""

import re

from .symbols import SYMBOLS

SEPARATORS = r"""[\s,;|"'\[\](){}]"""
FRAME = "|\"'[](){},;"
_TITLES = re.compile(
    r"\W*(minesweeper|mines|board|layout|position|puzzle|game|title|example|help|thanks|sep"
    r"|beginner|intermediate|expert|huge|custom|easy|medium|hard)\W*"
)
DATE = "20[0-9]{2}-[0-9]{2}-[0-9]{2}"
LETTERS = r"[^\W\d_]+"
# This matches a fence of tildes, the line under a table's first row, the border of a box, and an axis.
_BORDER = re.compile(
    r"~~~+|(?=.*\|)\|?( ?:?-{2,}+:? ?\|?)++|\|:-+:?\||\+( ?[-=][-= ]*+\+)++|-*+\+-{3,}|(?=.*[─━═])[\u2500-\u257f |]+"
)


def squeezed(line: str) -> str:
    return re.sub(SEPARATORS, "", line)


def words_of(line: str) -> list[str]:
    return [word for word in re.split(SEPARATORS, line) if word]


def unframed(line: str) -> str:
    """Return what lies between a row's bars, brackets or quotation marks, keeping its spaces."""
    return line.strip().strip(FRAME) if line.lstrip().startswith(tuple(FRAME)) else line


def without_markdown(text: str) -> list[str]:
    """Split a text into lines, without Markdown's quotation marks, code marks, fences and empty table headings."""
    # Beside rows that are not quoted, a > is a faulty cell.
    if not any(is_plain(squeezed(line)) for line in text.split("\n")):
        text = re.sub("(?m)^(> ?)++(?=.)|^(> ?){1,2}$", "", text)
    text = re.sub(r"(?m)^ *+`(?!`)|(?<!`)`$", "", re.sub("[│┃║]", "|", text))
    text = re.sub(r"(?m)^[| ]++\n(?=\| ?:?--)", "", text)
    return [line for line in text.split("\n") if not re.fullmatch(r"```\w*", line.strip())]


def is_border(line: str) -> bool:
    return bool(_BORDER.fullmatch(line.strip()))


def is_plain(row: str) -> bool:
    """Say whether a row holds only cells, and is neither a ruled line nor a date."""
    return bool(row) and SYMBOLS.issuperset(row) and not is_rule(row) and not re.fullmatch(DATE, row)


def is_spaced(line: str) -> bool:
    return all(len(word) == 1 for word in words_of(line))


def is_rule(row: str) -> bool:
    return len(row) > 2 and row[0] in "-_=~#?!" and len(set(row)) == 1


def is_title(line: str) -> bool:
    return bool(_TITLES.fullmatch(line))


def is_prose(line: str) -> bool:
    return is_title(line) or any(
        len(set(word) - SYMBOLS) > 1 and (len(word) > 2 or not word.isascii()) for word in re.findall(LETTERS, line)
    )


def usual_width(rows: list[str]) -> int:
    """Return the median length of the lines that look like rows. They must have lost their separators."""
    lengths = [len(row) for row in rows if is_plain(row)]
    lengths = lengths or [len(row) for row in rows if row and SYMBOLS.issuperset(row)]
    return sorted(lengths)[len(lengths) // 2] if lengths else 0
