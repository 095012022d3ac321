"""Reads cells that are written as numbers, as spreadsheets and solvers print them."""

import re

from ...support.errors import BoardTextError
from .lines import DATE, words_of
from .symbols import EMPTY, MINES, UNOPENED, unknown_symbol

# These are ms-toollib's codes. A lost game is read as it stood before the last move, so its shown mines are covered.
_CODES = {"-1": "*"} | dict.fromkeys(("10", "12", "15", "16", "17", "18"), "#") | dict.fromkeys(("11", "14"), "f")
_NUMBER = re.compile("-?[1-9][0-9]?|0")
_DECIMAL = re.compile(r"(-?[1-9][0-9]?|0)\.0*")
_LIKE_A_ROW = re.compile(rf"(?!{DATE}$|-+$|\?+$)[-0-9.#?hu_f!*]+")  # A date or a ruled line does not count as a row.
_SCIENTIFIC = re.compile(r"[0-9](\.[0-9]{0,30})?e\+0[01]")  # NumPy saves a grid in this notation.


def with_whole_numbers(line: str) -> str:
    """Write 1.0 as 1, on a line where each cell stands alone. Elsewhere, 1.0 is three cells."""
    line = _SCIENTIFIC.sub(lambda number: f"{float(number[0]):g}", line)
    words = words_of(line)
    others = [word for word in words if not _DECIMAL.fullmatch(word)]
    if len(words) < max(2, len(others) + 1) or any(len(word) > 1 and not _NUMBER.fullmatch(word) for word in others):
        return line
    line = _DECIMAL.sub(r"\1", line)
    # Commas keep the spaces from being read as zeros.
    return line if re.search("[\t,;|]", line) else ",".join(line.split())


def decoded(lines: list[str]) -> list[str]:
    """Turn a grid of numbers with codes such as -1 or 10 into symbols. Leave any other text as it is."""
    table = list(map(words_of, lines))
    grid = [index for index, words in enumerate(table) if _is_numbers(words, lines[index])]
    like_rows = [words for words in table if _LIKE_A_ROW.fullmatch("".join(words))]
    symbols = {symbol for words in like_rows for word in words if not _NUMBER.fullmatch(word) for symbol in word}
    has_codes = any(word in _CODES for index in grid for word in table[index])
    if not has_codes or not symbols.isdisjoint(UNOPENED | set(MINES)) or 2 * len(grid) <= len(like_rows):
        return lines
    lines = list(lines)
    for row, index in enumerate(grid, 1):
        for column, word in enumerate(table[index], 1):
            if word not in _CODES and not re.fullmatch("[0-8]", word):
                raise BoardTextError(unknown_symbol(row, column, word))
        lines[index] = _NUMBER.sub(lambda number: _CODES.get(number[0], number[0]), lines[index]).replace(" ", "")
    return lines


def _is_numbers(words: list[str], line: str) -> bool:
    count = sum(word == EMPTY or bool(_NUMBER.fullmatch(word)) for word in words)
    return count >= max(2, len(words) - 1) or (count == len(words) == 1 and "[" in line)
