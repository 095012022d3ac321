"""Draws a grid of cells as text for a terminal, and as SVG for a notebook.

A cell is a symbol of `Game.picture`, `.` for a zero, or any longer label, which is written on a covered cell.
"""

from collections.abc import Sequence
from typing import TypeVar

Cells = TypeVar("Cells", bound=Sequence[object])

_SIDE = 24
_OPEN, _COVERED, _INK, _RED = "#f4f5fb", "#bcc6f0", "#1b2140", "#c3262e"
_DIGIT_INKS = dict(
    zip("12345678", ("#1559c9", "#177336", _RED, "#5630a8", "#8c3d10", "#0a6d74", _INK, "#5b6379"), strict=True)
)
_FLAG = f'<path d="M9 6v12" stroke="{_INK}"/><path d="M9.5 6l8 3.5-8 3.5z" fill="{_RED}"/>'
_MINE = f'<circle cx="12" cy="12" r="5.5" fill="{_INK}"/><path d="M12 4v16M4 12h16" stroke="{_INK}"/>'
_SHAPES = {
    "#": "",
    "F": _FLAG,
    "W": f'{_FLAG}<path d="M5 5l14 14M19 5L5 19" stroke="{_INK}"/>',
    "*": _MINE,
    "X": f'<rect width="23" height="23" fill="{_RED}"/>{_MINE}',
    "S": '<circle cx="12" cy="12" r="5" fill="none" stroke="#17794a" stroke-width="3"/>',
}


def rows_of(cells: Cells, width: int) -> list[Cells]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]  # type: ignore[misc]


def heading(width: int, height: int, mines: int | None) -> str:
    """
    >>> heading(9, 9, 1), heading(9, 9, None)
    ('9x9, 1 mine', '9x9')
    """
    return f"{width}x{height}" + ("" if mines is None else f", {mines} mine{'s' * (mines != 1)}")


def as_text(title: str, cells: Sequence[str], width: int) -> str:
    widest = max(map(len, cells))
    return "\n".join([title, *(" ".join(cell.rjust(widest) for cell in row) for row in rows_of(cells, width))])


def as_svg(title: str, cells: Sequence[str], width: int) -> str:
    across, down = width * _SIDE, len(cells) // width * _SIDE
    drawn = "".join(
        f'<g transform="translate({index % width * _SIDE} {index // width * _SIDE})">{_drawn(cell)}</g>'
        for index, cell in enumerate(cells)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {across} {down}" '
        f'role="img" font-family="sans-serif" text-anchor="middle"><title>{title}</title>{drawn}</svg>'
    )


def _drawn(cell: str) -> str:
    is_open = cell in _DIGIT_INKS or cell in ("0", ".")
    tile = f'<rect width="23" height="23" rx="2" fill="{_OPEN if is_open else _COVERED}"/>'
    if cell in _DIGIT_INKS:
        return f'{tile}<text x="11.5" y="17" font-size="15" font-weight="bold" fill="{_DIGIT_INKS[cell]}">{cell}</text>'
    if is_open or cell in _SHAPES:
        return tile + _SHAPES.get(cell, "")
    label = cell.replace("<", "&lt;").replace(">", "&gt;")
    return f'{tile}<text x="11.5" y="15" font-size="8.5" fill="{_INK}">{label}</text>'


class Drawn:
    """A base class that makes an object show as a grid in `print` and in a notebook."""

    def _drawing(self) -> tuple[str, Sequence[str], int]:
        """Return a title, the cells in row order, and the width."""
        raise NotImplementedError

    def __str__(self) -> str:
        return as_text(*self._drawing())

    def _repr_svg_(self) -> str:
        return as_svg(*self._drawing())
