"""Reads Metasweeper's `.board`: lines of `name: value`, the layout under `[real]` and the position under `[view]`."""

import re

from ...support.errors import BoardTextError
from ..contents import Contents
from ..text.emoji import as_symbols
from ..text.meanings import BEFORE_THE_LOSS
from ..text.stated import is_statement, stated_by
from ..text.symbols import UNOPENED, check_numbers, check_shape, layout_of, position_of, unknown_symbol

_ALLOWED = {"real": "012345678*💣", "view": "012345678uf?#x@⬜🚩❓❌💥💣"}


def read(text: str) -> Contents | None:
    """Return `None` if the text is in another format."""
    head, *parts = re.split(r"(?m)^[ \t]*\[(real|view)\][ \t]*$", as_symbols(text))
    if not parts:
        return None
    stated = stated_by(list(filter(is_statement, head.split("\n"))))
    sections: dict[str, list[str]] = {}
    for name, part in zip(parts[::2], parts[1::2], strict=True):
        rows = sections[name] = sections.get(name, []) + part.replace(" ", "").replace("```", "").split()
        check_shape(rows)
        for row, line in enumerate(rows, 1):
            for column, symbol in enumerate(line, 1):
                if symbol not in _ALLOWED[name]:
                    raise BoardTextError(unknown_symbol(row, column, symbol))
        stated.check_size(len(rows[0]), len(rows), may_turn=False)
        stated = stated._replace(size=(len(rows[0]), len(rows)))
    view = [row.translate(BEFORE_THE_LOSS) for row in sections.get("view", ())]
    if "real" not in sections:
        return Contents(position=position_of(view, stated.mines))
    board, seen = layout_of(sections["real"]), "".join(view)
    stated.check_mines(board)
    check_numbers(board, seen)
    if opened := [cell for cell, symbol in enumerate(seen) if symbol.isdigit() and cell in board.mines]:
        row, column = divmod(opened[0], board.width)
        raise BoardTextError(unknown_symbol(row + 1, column + 1, seen[opened[0]]))
    is_under_way = len(board.mines) < sum(symbol in UNOPENED for symbol in seen) < len(seen)
    return Contents(board, position_of(view, len(board.mines)) if is_under_way else None)
