"""The pencil: cells that a player supposes to be mines or safe, and what the numbers would then lack.

It reads only a picture, so it cannot give away a mine. It takes every flag for one.
"""

from typing import Literal, TypedDict

from .game import COVERED, FLAG, MINE
from .grid import Cell, neighbours

PencilMark = Literal["mines", "safe"]


class Pencil(TypedDict):
    """The cells that are marked "mine if" and "safe if"."""

    mines: list[Cell]
    safe: list[Cell]


class Sketch(Pencil):
    """The marks, and what follows for each number that touches one."""

    lacks: dict[Cell, int]
    unmet: list[Cell]  # These have too many mines, or too few cells left for those that they lack.


def no_marks() -> Pencil:
    return {"mines": [], "safe": []}


def mark_on(pencil: Pencil, cell: Cell) -> PencilMark | None:
    return "mines" if cell in pencil["mines"] else "safe" if cell in pencil["safe"] else None


def with_mark(pencil: Pencil, cell: Cell, mark: PencilMark | None) -> Pencil:
    changed: Pencil = {"mines": sorted({*pencil["mines"]} - {cell}), "safe": sorted({*pencil["safe"]} - {cell})}
    if mark:
        changed[mark] = sorted([*changed[mark], cell])
    return changed


def on_covered_cells(pencil: Pencil, picture: str) -> Pencil:
    """A mark goes when its cell is opened or flagged."""

    def kept(cells: list[Cell]) -> list[Cell]:
        return [cell for cell in cells if picture[cell : cell + 1] == COVERED]

    return {"mines": kept(pencil["mines"]), "safe": kept(pencil["safe"])}


def is_sound(stored: object, picture: str) -> bool:
    """Say whether stored data is a pencil whose marks lie on different covered cells of this picture."""
    match stored:
        case {"mines": list(mines), "safe": list(safe)} if all(type(cell) is int for cell in mines + safe):
            covered = {cell for cell in mines + safe if 0 <= cell < len(picture) and picture[cell] == COVERED}
            return len(covered) == len(mines + safe)
    return False


def sketch(pencil: Pencil, picture: str, width: int) -> Sketch:
    """
    >>> sketch({"mines": [0], "safe": [2]}, "###112", 3)
    {'mines': [0], 'safe': [2], 'lacks': {3: 0, 4: 0, 5: 2}, 'unmet': [5]}
    """
    mines, marked = set(pencil["mines"]), {*pencil["mines"], *pencil["safe"]}
    around = neighbours(width, len(picture) // width)
    lacks, unmet = {}, []
    for cell in sorted({near for each in marked for near in around[each] if picture[near].isdigit()}):
        lacks[cell] = int(picture[cell]) - sum(near in mines or picture[near] in (FLAG, MINE) for near in around[cell])
        if not 0 <= lacks[cell] <= sum(picture[near] == COVERED and near not in marked for near in around[cell]):
            unmet.append(cell)
    return {"mines": pencil["mines"], "safe": pencil["safe"], "lacks": lacks, "unmet": unmet}
