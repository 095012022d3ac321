"""Continues a hint when the player acts on one of its steps."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from ..core.game import Action, Game
from ..core.grid import Cell
from ..support.jobs import Job
from .analysis import Analysis
from .explanation import Mark
from .hints import Hint, hint_for


def rest_of_hint(
    game: Game, steps: Sequence[Mapping[Mark, Sequence[Cell]]], reached: int, *, exploded: Set[Cell] = frozenset()
) -> Job[Hint | None]:
    """Return the rest of a hint, if the game's last move acted on it and left some of it to do.

    `steps` holds the marks of each of its steps, and `reached` is the step that the player was reading. The rest is
    argued afresh, because the move has changed what the numbers still need.
    """
    if game.over or not _acts_on(game, _marked(steps, Mark.MINE), _marked(steps, Mark.SAFE)):
        return None
    aim = (_marked(steps[-1:], Mark.SAFE) - game.opened) | (_marked(steps[-1:], Mark.MINE) - game.flags)
    if not aim:
        return None
    analysis = Analysis(game.position(), game.flags, exploded)
    yield from analysis.judge_flags() if all(map(analysis.has_argument, aim)) else analysis.deepen(aim)
    if not (aim := aim & (analysis.safe | analysis.mines)):  # A search may pass its limit this time.
        return None
    rest = hint_for(game, analysis, analysis.easiest(aim & game.flags or aim, game.moves[-1].cell))
    read = _marked(steps[:reached], Mark.MINE) | _marked(steps[:reached], Mark.SAFE)
    read |= game.flags & analysis.mines
    unread = (index for index, step in enumerate(rest.why) if not read.issuperset(step.proved))
    return replace(rest, where=None, start=next(unread, 0))


def _acts_on(game: Game, mines: Set[Cell], safe: Set[Cell]) -> bool:
    action, cell, _ = game.moves[-1]
    if action is Action.FLAG:
        return cell in (mines if cell in game.flags else safe)
    return not safe.isdisjoint(game.just_opened)


def _marked(steps: Sequence[Mapping[Mark, Sequence[Cell]]], mark: Mark) -> set[Cell]:
    return {cell for marks in steps for cell in marks.get(mark, ())}
