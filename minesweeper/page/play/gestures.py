"""Which move an input means. Making the move is the game's business."""

from typing import Literal

from ...game import Action, Game
from ...grid import Cell

Gesture = Literal["main", "other", "dig", "open", "flag", "chord"]


def action_for(gesture: Gesture, flag_mode: bool, game: Game, cell: Cell) -> Action:
    """`main` is a click or tap, `other` a right click or long press, `dig` is Space or Enter."""
    if gesture in ("main", "dig") and cell in game.opened:
        return Action.CHORD
    if gesture == "main":
        # The start cannot be flagged, so in flag mode a tap on it can only mean one thing.
        return Action.FLAG if flag_mode and cell != game.board.start else Action.OPEN
    if gesture == "other":
        return Action.OPEN if flag_mode else Action.FLAG
    return Action.OPEN if gesture == "dig" else Action(gesture)
