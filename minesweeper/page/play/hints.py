"""Before a hint and after it: what it would cost, and what becomes of it when the player moves."""

from ...coach.continuation import rest_of_hint
from ...coach.explanation import Mark
from ...coach.hints import Hint
from ...core.grid import Cell
from ...records.saves import read_save
from ...support.jobs import Job
from ...support.messages import Message, message
from ..operation import operation


@operation
def assistance_warning(save: object, is_hint: bool) -> Message | None:
    """The warning to show before a hint or clearing the obvious, if that would keep a Daily from adding to the run."""
    played = read_save(save)
    if (
        played.started
        and played.daily_date
        and played.daily_date == played.day
        and not (played.practice or played.assisted)
    ):
        if is_hint:
            return message("With a hint, this Daily will not count for your run of days. Press Hint again to take it.")
        return message("With this help, the Daily will not count for your run of days. Press again to take it.")
    return None


@operation
def continue_hint(save: object, steps: list[dict[Mark, list[Cell]]], reached: int) -> Job[Hint | None]:
    """`steps` are the marks of the hint's argument. There is no hint if the last move has ended it."""
    played = read_save(save)
    return rest_of_hint(played.game, steps, reached, exploded=played.exploded())
