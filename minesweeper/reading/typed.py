"""Rows as people type them, and as spreadsheets and solvers print them."""

import re
from contextlib import suppress

from ..errors import BoardTextError
from ..messages import message
from .contents import Contents
from .lines import SEPARATORS, doubtful_rule, row_numbers, squeezed, usual_width, without_furniture
from .spaces import with_zeros
from .stated import Stated, count_in_titles, is_statement, stated_by
from .symbols import UNOPENED, ZEROS, check_shape, contents_of, unknown_symbol

_MOST_PROSE = 3  # lines around a lone row: any more, and it is a stray line of some other text
# As ms-toollib and other solvers write them.
_CODES = {"-1": "*", "10": "#", "11": "f", "12": "#"}
_NUMBER = re.compile(r"(-?[1-9][0-9]?|0)(?:\.0*)?")
_SCIENTIFIC = re.compile(r"[0-9](\.[0-9]{0,30})?e\+0[01]")  # as NumPy saves a grid


def read(text: str) -> Contents:
    lines = without_furniture(text)
    statements = [line for line in lines if is_statement(line)]
    others = [line for line in lines if not is_statement(line)]
    width = usual_width(list(map(squeezed, others)))
    # 1x1 may be a row, with a mine in its middle.
    like_rows = {line for line in statements if re.fullmatch("[1-8x]+", squeezed(line))}
    if any(width in (0, len(squeezed(line))) for line in like_rows):
        with suppress(BoardTextError):
            kept = [line for line in lines if line in like_rows or not is_statement(line)]
            return _read(kept, stated_by([line for line in statements if line not in like_rows]))
    return _read(others, stated_by(statements))


def _read(lines: list[str], stated: Stated) -> Contents:
    lines = _decoded(lines)
    found = row_numbers(lines)
    if not found or (len(found) == 1 and sum(map(bool, map(squeezed, lines))) > 1 + _MOST_PROSE):
        raise _no_board("\n".join(lines))
    span = range(found[0], found[-1] + 1)
    rows = _rows(lines, span, stated)
    width, height = len(rows[0]), len(rows)
    if rows[0] in UNOPENED and height == 1 and not stated.size:
        raise _no_board("")  # It is a lone question mark, say.
    stated.check_size(width, height)
    count = count_in_titles(lines[: span.start], width, height) if stated.mines is None else stated.mines
    if stated.size and "h" in "".join(rows):
        rows = [row.replace("m", "f") for row in rows]  # JSMinesweeper's mark for a mine that it has found
    contents = contents_of(rows, count)
    if contents.board and stated.mines not in (None, len(contents.board.mines)):
        if contents.position:
            return Contents(position=contents.position)
        raise BoardTextError(
            message(
                "The mine count is given as {mines}, but the rows make it {found}.",
                mines=stated.mines or 0,
                found=len(contents.board.mines),
            )
        )
    return contents


def _rows(lines: list[str], span: range, stated: Stated) -> list[str]:
    written = [lines[index] for index in span if squeezed(lines[index])]
    _check_no_empty_cells(written)
    symbols = set("".join(written))
    rows = None
    if symbols & UNOPENED and symbols.isdisjoint(ZEROS) and not re.search(SEPARATORS, "".join(symbols - {" "})):
        rows = with_zeros([line if squeezed(line) or not line.strip(" ") else "" for line in lines], span, stated.size)
    rows = rows or list(map(squeezed, written))
    check_shape(rows)
    if row := doubtful_rule(rows):
        raise BoardTextError(
            message("Row {row} could be covered cells or a line. Write it as the others, or take it out.", row=row)
        )
    return rows


def _decoded(lines: list[str]) -> list[str]:
    """A grid of numbers with codes such as -1 or 10, as symbols. Any other text stays as it is."""
    bare = [
        re.sub(r"\b(np\.)?(array|u?int[0-9]+|float[0-9]+)\(|dtype=[\w.]+|^\w+ ?= ?(?=\[)", "", line) for line in lines
    ]
    bare = [row for line in bare for row in re.split(r"(?<=\])[\s,]{0,9}(?=\[)", line)]
    bare = [_SCIENTIFIC.sub(lambda number: f"{float(number[0]):g}", line) for line in bare]
    table = [[word for word in re.split(SEPARATORS, line) if word] for line in bare]
    numbers = [[_NUMBER.fullmatch(word) for word in words] for words in table]
    grid = list(filter(_is_numbers, numbers))
    like_rows = [words for words in table if re.fullmatch("[-0-9.#?h_f!*]+", "".join(words))]
    has_codes = any(each and each[1] in _CODES for row in grid for each in row)
    has_symbols = any(word in UNOPENED or word == "*" for words in like_rows for word in words)
    if not has_codes or has_symbols or 2 * len(grid) <= len(like_rows):
        return bare
    decoded, count = [], 0
    for line, words, row in zip(bare, table, numbers, strict=True):
        if _is_numbers(row):
            count += 1
            for column, (word, each) in enumerate(zip(words, row, strict=True), 1):
                if not each or (len(each[1]) > 1 and each[1] not in _CODES):
                    raise BoardTextError(unknown_symbol(count, column, word))
        decoded.append(_NUMBER.sub(lambda each: _CODES.get(each[1], each[1]), line) if _is_numbers(row) else line)
    return decoded


def _is_numbers(row: list[re.Match[str] | None]) -> bool:
    return sum(map(bool, row)) >= max(2, len(row) - 1)


def _check_no_empty_cells(lines: list[str]) -> None:
    """From a spreadsheet, an empty cell would silently move those after it to the left."""
    table = [[bool(squeezed(field)) for field in re.split("[\t,;|]", line.replace("||", " "))] for line in lines]
    if min(map(len, table)) == 1:
        return
    used = {index for fields in table for index, filled in enumerate(fields) if filled}
    for row, fields in enumerate(table, 1):
        for index, filled in enumerate(fields):
            if not filled and index in used:
                column = index - min(used) + 1
                raise BoardTextError(
                    message("Row {row}, column {column} is empty. Write a zero as . or 0.", row=row, column=column)
                )


def _no_board(text: str) -> BoardTextError:
    if "://" in text and len(text.split()) == 1:
        return BoardTextError(message("That link holds no position or layout."))
    return BoardTextError(
        message(
            "No board found. Expected rows of digits, with # (covered) and F (flag), or with * (mine) and S (start)."
        )
    )
