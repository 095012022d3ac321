"""Interprets the spaces in a position that writes no zero. They either separate the cells or are the zeros.

A zero opens its neighbours, so a space beside a covered cell is unlikely to be one.
"""

from collections.abc import Iterable
from itertools import takewhile
from math import gcd

from ...core.grid import MAX_SIDE, neighbours
from ...support.errors import BoardTextError
from ...support.messages import message
from .lines import is_rule, is_spaced
from .symbols import UNOPENED

_MOST_COLUMNS = 8 * MAX_SIDE


def with_zeros(lines: list[str], span: range, size: tuple[int, int] | None) -> list[str] | None:
    """Return the rows with their spaces as zeros, or `None` if the spaces mean nothing.

    `span` covers the lines from the first symbol to the last.
    """
    written = [lines[index] for index in span if lines[index].strip()]
    if len(written) > MAX_SIDE or max(map(len, written)) > _MOST_COLUMNS:
        return None
    used = {column for line in written for column, symbol in enumerate(line) if symbol != " "}
    stride = gcd(*(column - min(used) for column in used)) or 1
    columns = range(min(used), max(used) + 1, stride)
    rows = ["".join(line[column : column + 1] for column in columns) for line in written]
    has_zeros = any(" " in row for row in rows)
    is_even = len({len(row.replace(" ", "")) for row in rows}) == 1
    is_cut = len(set(map(len, rows))) > 1  # Editors trim the spaces that end a line.
    rows = [row.ljust(len(columns)) for row in rows]
    if has_zeros and _has_zero_beside_covered(rows):
        if is_even and any(len(word) > 1 for line in written for word in line.split()):
            raise _two_readings(next(number for number, row in enumerate(rows, 1) if " " in row))
        if is_even or is_cut or stride > 1 or all(is_spaced(line) or is_rule(line) for line in written):
            return None
    elif is_cut and not has_zeros:
        return None
    if size != (len(columns), len(rows)):
        rows = _with_margins(rows, written, columns, size, has_zeros)
        rows = _with_blank_rows(rows, lines, span, size, has_zeros)
    return [row.replace(" ", "0") for row in rows]


def unpadded(lines: list[str], span: range) -> list[str]:
    """A space inside each wall of a box is padding, if a covered cell lies beside it."""
    written = [lines[index] for index in span if lines[index].strip()]
    is_padded = all(line[0] == line[-1] == " " for line in written)
    if is_padded and any(line[1] in UNOPENED or line[-2] in UNOPENED for line in written):
        return [line[1:-1] for line in lines]
    return lines


def _has_zero_beside_covered(rows: list[str]) -> bool:
    symbols, around = "".join(rows), neighbours(len(rows[0]), len(rows))
    return any(
        symbols[near] in UNOPENED for cell, symbol in enumerate(symbols) if symbol == " " for near in around[cell]
    )


def _with_margins(
    rows: list[str], written: list[str], columns: range, size: tuple[int, int] | None, has_zeros: bool
) -> list[str]:
    """Spaces before or after every row are columns of zeros, unless they lie beside a covered cell."""
    left = columns.start // columns.step if UNOPENED.isdisjoint(row[0] for row in rows) else 0
    right = max(min(map(len, written)) - columns.stop, 0) // columns.step
    if size:
        left = min(left, max(size[0] - len(columns), 0))
        right = size[0] - len(columns) - left if has_zeros or left or right else 0
    if not UNOPENED.isdisjoint(row[-1] for row in rows):
        right = 0
    if (left or right) and not (has_zeros or size):
        raise _two_readings(1)
    return [" " * left + row + " " * min(right, MAX_SIDE) for row in rows]


def _with_blank_rows(
    rows: list[str], lines: list[str], span: range, size: tuple[int, int] | None, has_zeros: bool
) -> list[str]:
    """A blank line away from covered cells is a row of zeros, if it is as long as a row or the size calls for it."""
    width, lacking = len(rows[0]), size[1] - len(rows) if size else 0
    lengths = {len(lines[index]) for index in span if lines[index].strip()}
    if size and lacking <= 0:
        return rows

    def zero_rows(after: Iterable[str], beside: list[str], is_between: bool) -> list[str]:
        blanks = list(takewhile(lambda line: not line.strip(), after)) if UNOPENED.isdisjoint("".join(beside)) else []
        is_likely = lacking > 0 or (is_between and has_zeros and len(span) < 2 * len(rows) - 1)
        return [" " * width for line in blanks if is_likely or len(line) == max(lengths)]

    whole = zero_rows(reversed(lines[: span.start]), rows[:1], is_between=False)
    for number, index in enumerate(index for index in span if lines[index].strip()):
        whole += [rows[number], *zero_rows(lines[index + 1 :], rows[number : number + 2], number + 1 < len(rows))]
    return whole


def _two_readings(row: int) -> BoardTextError:
    return BoardTextError(
        message(
            "The spaces in row {row} could be zeros, or only spaces. Write each zero as 0, or take them out.", row=row
        )
    )
