"""What goes with the current game but is not saved with it: Undo, offers of left games, and the address."""

from typing import TypedDict

from ...core.game import State
from ...generator.grades import Grade
from ...records.tries import ChosenKind
from ...support.messages import Message

TODAYS_DAILY = "#daily"  # It stays in the address bar as it is, so that a bookmark always opens today's board.


class GameSettings(TypedDict):
    """The settings that say what a new game is."""

    level: str
    kind: ChosenKind
    grade: Grade
    custom: str


class ChangedSettings(TypedDict, total=False):
    level: str
    kind: ChosenKind
    grade: Grade
    custom: str
    has_won: bool


class LeftOffer(TypedDict):
    """A left game that the player can have back."""

    id: str
    text: Message


class Undo(LeftOffer):
    # As they were before the game was left. None if it was left to carry on another game, which is no slip of the
    # hand: Undo then simply leaves that game again.
    settings: GameSettings | None
    is_restart: bool  # It was left after one click.


class Visit(TypedDict):
    undo: Undo | None
    offers: list[LeftOffer]
    address: str  # from its `#`, or empty


def new_visit() -> Visit:
    return {"undo": None, "offers": [], "address": ""}


def after_move(visit: Visit, before: State, after: State) -> Visit:
    """Undo outlasts the first click, which a fast hand may make unawares. By the second, the player has moved on."""
    is_first_click = before is State.READY and after in (State.READY, State.PLAYING)
    return visit if is_first_click else {**visit, "undo": None, "offers": []}
