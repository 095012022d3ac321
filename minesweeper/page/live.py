"""The figures that a player may have on show during a game.

Whether a number counts towards the 3BV tells whether a covered zero lies beside it, and a projected time tells how much
3BV is left. So in a game that counts, the 3BV is counted from the open cells alone, and there is no projection.
"""

from typing import TypedDict

from ..core.game import Game
from ..core.grid import count_groups
from ..records.saves import Save, read_save
from .operation import Context, operation


class LiveFigures(TypedDict):
    cleared: int
    bbbv: int | None  # of the whole board, if the player may know it
    clicks: int


@operation
def live_figures(context: Context, save: Save) -> LiveFigures:
    last = context.last_try
    played = last[1] if last and last[0] == save else read_save(save)
    game = played.game
    if game.over or (played.practice and played.started):
        return {"cleared": game.cleared, "bbbv": game.to_clear, "clicks": len(game.moves)}
    return {"cleared": _bbbv_in_view(game), "bbbv": None, "clicks": len(game.moves)}


def _bbbv_in_view(game: Game) -> int:
    """The open areas of zeros, and the open numbers that touch none. An opening can later take such a number in."""
    around = game.board.neighbours
    zeros = {cell for cell in game.opened if not game.board.numbers[cell]}
    count = sum(zeros.isdisjoint(around[cell]) for cell in game.opened - zeros)
    return count + count_groups(zeros, around)
