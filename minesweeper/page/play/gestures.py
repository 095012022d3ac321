"""Which moves an input means. `core/game.py` then makes them."""

from typing import Literal, TypedDict

from ...core.game import Action, Game
from ...core.grid import Cell

# `main` is a click or tap, `other` a right click, `hold` a finger's or pen's long press, and `dig` is Space or Enter.
Gesture = Literal["main", "other", "hold", "dig", "open", "flag", "chord"]
# A press may come in two parts. A flag can be taken back, so it goes at `down`; any other move waits for `up`.
# A long press that the system ends is `dropped`: its flag stays, and it makes no other move.
Phase = Literal["whole", "down", "up", "dropped"]


class InputSettings(TypedDict):
    """The settings that change what comes of an input."""

    flag_mode: bool
    point_out_luck: bool


def action_for(gesture: Gesture, flag_mode: bool, game: Game, cell: Cell) -> Action:
    # In flag mode a right click does all that a click does with the shovel.
    chords = gesture in ("main", "hold", "dig") or (gesture == "other" and flag_mode)
    if chords and cell in game.opened:
        return Action.CHORD
    if gesture == "main":
        # On a cell that would begin the game, a tap can only mean one thing.
        begins = not game.opened and game.board.start in (None, cell) and cell not in game.flags
        return Action.FLAG if flag_mode and not begins else Action.OPEN
    if gesture in ("other", "hold"):
        return Action.OPEN if flag_mode else Action.FLAG
    return Action.OPEN if gesture == "dig" else Action(gesture)


def is_due(action: Action, phase: Phase) -> bool:
    return phase in ("whole", "down" if action is Action.FLAG else "up")


def is_final(action: Action, phase: Phase) -> bool:
    """Where a move is judged, even a flag waits for the end of its press, which may still become a pan."""
    return phase in ("whole", "up") or (phase == "dropped" and action is Action.FLAG)
