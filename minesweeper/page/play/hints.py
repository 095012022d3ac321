"""What becomes of the hint on show when the player moves."""

from ...coach.explanation import Mark
from ...coach.going_on import go_on
from ...coach.hints import Hint
from ...grid import Cell
from ...jobs import Job
from ...records.saves import read_save
from ..operation import operation


@operation
def continue_hint(save: object, steps: list[dict[Mark, list[Cell]]], reached: int) -> Job[Hint | None]:
    """`steps` are the marks of the hint's argument. There is no hint if the last move has ended it."""
    played = read_save(save)
    return go_on(played.game, steps, reached, exploded=played.exploded())
