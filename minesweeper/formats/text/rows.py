"""Finds which lines of a text are the rows of a board.

A faulty row must still count as a row, so that an error names it. It must not be skipped as if it were a title.
"""

import re

from .lines import (
    DATE,
    LETTERS,
    is_border,
    is_plain,
    is_prose,
    is_rule,
    is_spaced,
    is_title,
    squeezed,
    unframed,
    usual_width,
    words_of,
)
from .symbols import COVERED, MINES, SYMBOLS, UNOPENED, ZEROS

_DATE_OR_SIZE = re.compile(DATE + r"|\W*+[0-9]++[x×][0-9]+([x×:/][0-9]+)?")
_NAME_OR_FIGURE = re.compile(r"#[0-9a-z]{5}|[0-9]++([:/][0-9:/]+|%)\??")
_CODE = re.compile(r"-?[0-9]{1,2}(\.0*)?")


def find_rows(lines: list[str]) -> tuple[list[str], list[int]]:
    """Return the lines without any borders, and the indexes of those that are rows or were meant to be."""
    shape = _Shape([line for line in lines if not is_border(line)])
    shape = shape if shape.width else _Shape(lines)
    lines = [line for line in lines if not is_border(line) or shape.could_be_row(line)]
    return lines, [index for index, line in enumerate(lines) if squeezed(line) and shape.is_row(line)]


class _Shape:
    """What the lines that are plainly rows have in common."""

    def __init__(self, lines: list[str]) -> None:
        plain = [line for line in lines if is_plain(squeezed(line))]
        rows = list(map(squeezed, lines))
        self.width = usual_width(rows)
        self.used = set(squeezed("".join(plain))).union(
            *(row for row in rows if len(row) == self.width and is_rule(row))
        )
        self.has_zeros = not self.used.isdisjoint(ZEROS)
        self.is_spaced = all(map(is_spaced, plain))
        # Where spaces may be zeros, rows have any number of symbols, and only their lengths tell.
        is_layout = self.used.isdisjoint(UNOPENED) and not self.used.isdisjoint(MINES)
        gapped = [] if self.has_zeros or is_layout else plain
        self.lengths = {len(unframed(line)) for line in gapped}
        self.is_ragged = len({len(squeezed(line)) for line in gapped}) > 1

    def could_be_row(self, border: str) -> bool:
        row = squeezed(border)
        if row.endswith("-") and len(row) <= self.width + 1:
            return True
        return self._is_as_wide(border) if set(row) in ({"-"}, {"~"}) else len(row) == self.width

    def is_row(self, line: str) -> bool:
        row, width = squeezed(line), self.width
        if is_prose(line):
            is_one_word = len(words_of(line)) == 1 and not is_title(line) and not row.endswith(":")
            return (is_one_word and len(row) == width) or self._holds_row(line) or self._has_word_for_a_cell(line)
        if len(row) == width or _DATE_OR_SIZE.fullmatch(row):
            return len(row) == width
        strange = [symbol for symbol in row if symbol not in SYMBOLS]
        share, is_near = 1 - len(strange) / len(row), abs(len(row) - width) == 1
        has_word = re.search(r"[^\W\d_]{2}", line)
        if self._is_as_wide(line) and not (has_word and len(words_of(line)) > 1):
            return True
        if is_rule(row):
            # It is only a line if the board writes such cells another way.
            is_spare = strange or (row[0] in "-_" and self.has_zeros) or self.is_spaced > is_spaced(line)
            return row[0] in self.used or self.used.isdisjoint(COVERED + MINES) or (is_near and not is_spare)
        if _NAME_OR_FIGURE.fullmatch(row):
            return (is_near and len(strange) < 2) or (not strange and self.used.isdisjoint(MINES))
        if set(row) <= set("—–"):  # A word processor makes one of two or three hyphens.
            return len(row) <= width + 1 <= 3 * len(row) + 1
        if any(map(str.isalpha, strange)) and (has_word or not self.is_ragged):
            return share >= 0.75 or (share > 0 and is_near and len(words_of(line)) in (1, len(row)))
        return share > 0 or is_near or self.is_ragged

    def _is_as_wide(self, line: str) -> bool:
        is_as_long = len(unframed(line)) in self.lengths and is_spaced(line) >= self.is_spaced
        return is_as_long or len(squeezed(line)) == self.width

    def _has_word_for_a_cell(self, line: str) -> bool:
        """Say whether a line is a row with a word in place of one cell, such as a spreadsheet's NaN or #N/A."""
        words = words_of(line)
        return len(words) == self.width > 3 and sum(word not in SYMBOLS for word in words) == 1

    def _holds_row(self, line: str) -> bool:
        """Say whether there is a whole row among a line's words, as in `0012# <- here`."""
        width, words = self.width, words_of(line.replace(":", " "))
        if len(words) == 1:
            words = [re.sub(LETTERS, lambda run: run[0] * SYMBOLS.issuperset(run[0]), words[0])]
        usual = SYMBOLS if self.used.isdisjoint(COVERED + MINES) else self.used.union("012345678f")
        run = 0
        for at, word in enumerate(words):
            run = run + 1 if word in SYMBOLS or _CODE.fullmatch(word) else 0
            # Many a title holds a short number, or begins with Markdown's ###.
            is_whole = len(word) == width and set(word) <= (usual if at or set(word) == {"#"} else SYMBOLS)
            is_figure = _DATE_OR_SIZE.fullmatch(word) or (word.isdigit() and width < (5 if at else 3))
            if run >= max(width, 3) or (is_whole and not is_figure):
                return width > 0
        inside, end = unframed(line), min(self.lengths, default=0)
        return end > 2 and SYMBOLS.issuperset(squeezed(inside[:end])) and not inside[end : end + 1].isalnum()
