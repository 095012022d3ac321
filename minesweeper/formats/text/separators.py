"""Handles what stands between the cells: brackets, bars, commas and tabs."""

import re
from math import gcd

from ...core.grid import MAX_SIDE
from ...support.errors import BoardTextError
from .lines import FRAME, squeezed
from .symbols import EMPTY, unknown_symbol

_WRAPPERS = r"\b(np\.)?(array|u?int[0-9]+|float[0-9]+)\(|dtype=[\w.]+|^\w+ ?= ?(?=\[)"
_JOINT = r"(?<=\])[ ,]{0,9}(?=\[)"
_BRACKETED_CELLS = re.compile(r"\[?(\[ *+(-1|1[0-9]|[^\s\[\]])? *\][ ,]*){2,}+\]?,?")


def one_row_a_line(lines: list[str]) -> list[str]:
    """Put each row on a line of its own.

    A program's lists may hold several rows on a line, and some people put each cell in brackets, as in `[#][1]`.
    """
    lines = [re.sub(_WRAPPERS, "", line) for line in lines]
    is_one_list = [line.lstrip()[:2] for line in lines if re.search(_JOINT, line)] == ["[["]
    rows = []
    for line in lines:
        if _BRACKETED_CELLS.fullmatch(line.strip()) and not is_one_list:
            rows.append("".join(f"| {cell} " for cell in re.findall(r"\[([^\[\]]*)\]", line)) + "|")
        else:
            rows += re.split(_JOINT, line, maxsplit=MAX_SIDE)  # Any more are too many anyway.
    return rows


def with_empty_cells(line: str) -> str:
    """Mark each blank field of a table. A row or a column of them would otherwise pass for spacing."""
    if line.count("|") == 2 or "||" in line:
        return line
    return re.sub(r'([,;\t|])(?:" "| +)(?=\1)|^[\[(]?(?:" "| +)(?=[,;])', rf"\1{EMPTY}", line)


def check_fields(lines: list[str]) -> None:
    """Refuse a field that is empty or holds several cells, because it would silently move the cells after it."""
    table = [[squeezed(field) for field in re.split("[\t,;|]", line.replace("||", " "))] for line in lines]
    used = {index for fields in table for index, field in enumerate(fields) if field}
    first = min(used)
    columns = slice(first, max(used) + 1, gcd(*(index - first for index in used)) or 1)
    for row, fields in enumerate(table if min(map(len, table)) > 1 else (), 1):
        for column, field in enumerate(fields[columns], 1):
            if not field:
                raise BoardTextError(unknown_symbol(row, column, EMPTY))
    for row, line in enumerate(lines, 1):
        if "(1)" in line and line.count("(") < len(squeezed(line)):  # A spreadsheet may show -1 as (1).
            raise BoardTextError(unknown_symbol(row, len(squeezed(line.partition("(1)")[0])) + 1, "(1)"))
        splits = ([field.strip(FRAME + " \t") for field in line.split(mark) if squeezed(field)] for mark in ";\t,")
        for column, field in enumerate(next((fields for fields in splits if len(fields) > 1), ()), 1):
            if len(squeezed(field)) > 1 and " " not in field:
                raise BoardTextError(unknown_symbol(row, column, field))
