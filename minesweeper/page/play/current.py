"""The current game: as it comes with a request, and as it goes back in an update."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from ...coach.hints import Hint
from ...efficiency import zini_job
from ...game import State
from ...grid import Cell
from ...jobs import Job, finish
from ...messages import Message
from ...records.left import LeftGame, latest_left, slot_of
from ...records.results import Result, write_result
from ...records.saves import Save, read_save, read_timed_save, write_save
from ...records.tries import Try
from ..operation import Context
from .ending import Figures, figures, row_of
from .views import Race, View, race_view, view


class InPlay(TypedDict):
    save: Save
    origin: int  # the play clock's reading at the game's time 0


class Ended(TypedDict):
    result: Result
    save: Save
    left: dict[str, LeftGame]  # its slot, if it can be carried on


class SeenBoard(TypedDict):
    board: str
    game: str | None  # the id of the game that showed it, or None if it was watched


class Update(InPlay):
    view: View
    # To store with the game.
    seen: NotRequired[SeenBoard]
    ended: NotRequired[Ended]
    reopened: NotRequired[bool]  # It had been left, and that result no longer stands.
    # Only in a whole update, as they do not change from move to move.
    slot: NotRequired[str]
    row: NotRequired[str | None]  # of the stats
    day: NotRequired[str | None]  # of a Daily
    race: NotRequired[Race | None]
    figures: NotRequired[Figures]
    # What came of this request.
    played: NotRequired[Cell]
    provisional: NotRequired[bool]  # The press is still down, and may yet take its move back.
    announcement: NotRequired[Message]
    point_to_start: NotRequired[bool]
    hint: NotRequired[Hint]
    luck: NotRequired[Message]


@dataclass
class Current:
    context: Context
    played: Try
    origin: int

    @classmethod
    def of(cls, context: Context, in_play: InPlay) -> "Current":
        """Reading a save replays every move, so the last try is used again if it is this very one.

        It is taken out meanwhile: work that fails or is cancelled may leave it half changed.
        """
        last, context.last_try = context.last_try, None
        played = last[1] if last and last[0] == in_play["save"] else read_save(in_play["save"])
        return cls(context, played, in_play["origin"])

    @classmethod
    def resumed(cls, context: Context, save: object, elapsed: int = 0) -> "Current":
        played, saved = read_timed_save(save)
        return cls(context, played, context.now - max(elapsed, saved))

    @property
    def elapsed(self) -> int:
        game = self.played.game
        return max(self.context.now - self.origin, game.time) if game.state is State.PLAYING else game.time

    def update(self, *, whole: bool = False) -> Update:
        played = self.played
        update: Update = {"save": write_save(played, self.elapsed), "origin": self.origin, "view": view(played)}
        if whole:
            update["race"], update["row"] = race_view(played), row_of(played)
            update["day"] = played.daily_date.isoformat() if played.daily_date else None
            if played.recipe:
                update["slot"] = slot_of(played.recipe.size.slug, played.kind == "daily")
            if played.game.over:
                update["figures"] = figures(played, finish(zini_of(self.context, played)))
        self.context.last_try = update["save"], played
        return update

    def ended(self) -> Ended | None:
        """What to keep of a game that is over, or being left. One with no recipe leaves nothing."""
        if not self.played.recipe:
            return None
        zini = finish(zini_of(self.context, self.played))
        result = write_result(self.played, ended=self.context.wall, elapsed=self.elapsed, zini=zini)
        return {"result": result, "save": write_save(self.played, self.elapsed), "left": latest_left([result])}

    def left(self) -> Ended | None:
        return self.ended() if self.played.game.state is State.PLAYING else None


def zini_of(context: Context, played: Try) -> Job[int]:
    """Worked out once a board."""
    board = played.game.board
    if context.last_zini and context.last_zini[0] == board:
        return context.last_zini[1]
    zini = yield from zini_job(board)
    context.last_zini = board, zini
    return zini
