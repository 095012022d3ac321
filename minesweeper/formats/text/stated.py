"""Reads the size and the mine count that the lines around a board state."""

import re
from typing import NamedTuple

from ...core.board import Board
from ...support.errors import BoardTextError
from ...support.messages import message

_FIGURE = "([0-9]{1,6})"
_SIZE = re.compile(rf"{_FIGURE} ?[x×] ?{_FIGURE}(?: ?[x×/:] ?{_FIGURE}|,? (?:with )?{_FIGURE} mines?)?")
_NAMED = re.compile(rf"(?:total )?(width|height|columns|rows|mines) ?[:=] ?{_FIGURE}|{_FIGURE} (mines?)")
_SIDES = {"columns": "width", "rows": "height"}
_IN_A_TITLE = re.compile(rf"\b{_FIGURE}[x×]{_FIGURE},? (?:with )?{_FIGURE} mines?\b(?! (left|remain|to go))")


class Stated(NamedTuple):
    size: tuple[int, int] | None = None
    mines: int | None = None

    def check_size(self, width: int, height: int, may_turn: bool = True) -> None:
        """Refuse rows that do not have the stated size. `may_turn` allows for people who write the height first."""
        if self.size not in (None, (width, height), (height, width) if may_turn else None):
            assert self.size
            raise BoardTextError(
                message(
                    "The size is given as {width}×{height}, but the rows make it {columns}×{rows}.",
                    width=self.size[0],
                    height=self.size[1],
                    columns=width,
                    rows=height,
                )
            )

    def check_mines(self, board: Board) -> None:
        if self.mines is not None and self.mines != len(board.mines):
            raise BoardTextError(
                message(
                    "The mine count is given as {mines}, but the rows make it {found}.",
                    mines=self.mines,
                    found=len(board.mines),
                )
            )


def _tidy(line: str) -> str:
    return " ".join(re.sub(r'[;"\[\]()]', " ", line).replace(",", ", ").replace(" ,", ",").strip(" \t,").split())


def is_statement(line: str) -> bool:
    return len(line) < 300 and bool(_SIZE.fullmatch(_tidy(line)) or _NAMED.fullmatch(_tidy(line)))


def stated_by(lines: list[str]) -> Stated:
    """Gather the figures of lines that have passed `is_statement`."""
    figures: dict[str, int] = {}
    for line in map(_tidy, lines):
        if size := _SIZE.fullmatch(line):
            said = {"width": size[1], "height": size[2], "mines": size[3] or size[4]}
        else:
            named = _NAMED.fullmatch(line)
            assert named
            said = {_SIDES.get(named[1], named[1] or "mines"): named[2] or named[3]}
        for name, digits in said.items():
            if digits and figures.setdefault(name, int(digits)) != int(digits):
                raise BoardTextError(message("The text gives two sizes or two mine counts. Give one board at a time."))
    has_size = "width" in figures and "height" in figures
    return Stated((figures["width"], figures["height"]) if has_size else None, figures.get("mines"))


def count_in_titles(titles: list[str], width: int, height: int) -> int | None:
    """Find a mine count in a title such as `Game 7: 9x9, 10 mines`, if the size there is the board's."""
    found = (_IN_A_TITLE.search(title) for title in titles)
    return next((int(each[3]) for each in found if each and (int(each[1]), int(each[2])) == (width, height)), None)
