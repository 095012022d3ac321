"""The current game: as it comes with a request, and as it goes back in an update."""

from dataclasses import dataclass, field, replace
from typing import NotRequired, TypedDict

from ...coach.hints import Hint
from ...core.game import State
from ...core.grid import Cell
from ...core.zini import zini_job
from ...records import counting
from ...records.counting import Sighting, sighting
from ...records.left import LeftGame, slots_taken
from ...records.results import Result, write_result
from ...records.saves import Save, read_save, read_timed_save, write_save
from ...records.tries import Try
from ...support.jobs import Job, finish
from ...support.messages import Message
from ..operation import Context
from .ending import ResultCard, result_card, row_of
from .views import Race, View, race_view, view
from .visit import ChangedSettings, Visit, new_visit


class InPlay(TypedDict):
    save: Save
    origin: int  # the play clock's reading at the game's time 0
    visit: Visit


class Ended(TypedDict):
    result: Result | None  # A set-up board has none.
    save: Save
    left: dict[str, LeftGame]  # the slots that now name it, if it can be carried on
    sighting: Sighting | None


class Update(InPlay):
    view: View
    # What to store with the game.
    is_stored: NotRequired[bool]  # The game has not changed, so there is nothing to write.
    settings: NotRequired[ChangedSettings]
    watched: NotRequired[str]  # a board whose replay or proof is being shown
    ended: NotRequired[Ended]
    slots: NotRequired[dict[str, LeftGame]]  # These replace a left game's offer when it has gone on as practice.
    reopened: NotRequired[bool]  # It had been left, and that result no longer stands.
    # These do not change from move to move, so only a whole update has them.
    row: NotRequired[str | None]  # of the stats
    day: NotRequired[str | None]  # of a Daily
    race: NotRequired[Race | None]
    card: NotRequired[ResultCard]
    # What came of this request.
    played: NotRequired[Cell]
    provisional: NotRequired[bool]  # The press is still down, and may yet take its move back.
    announcement: NotRequired[Message]
    point_to_start: NotRequired[bool]
    hint: NotRequired[Hint]
    luck: NotRequired[Message]
    remark: NotRequired[Message]  # a line for the panel, on clearing the obvious


@dataclass
class Current:
    context: Context
    played: Try
    origin: int
    visit: Visit = field(default_factory=new_visit)

    @classmethod
    def of(cls, context: Context, in_play: InPlay) -> "Current":
        """Reading a save replays every move, so the game from the last request is used again if it is the same.

        It is taken out of the context meanwhile, as work that fails or is cancelled may leave it half changed.
        """
        last, context.last_try = context.last_try, None
        played = last[1] if last and last[0] == in_play["save"] else read_save(in_play["save"])
        return cls(context, played, in_play["origin"], in_play["visit"])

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
        save = write_save(played, self.elapsed)
        update: Update = {"save": save, "origin": self.origin, "visit": self.visit, "view": view(played)}
        if whole:
            update["race"], update["row"] = race_view(played), row_of(played)
            update["day"] = played.daily_date.isoformat() if played.daily_date else None
            if played.game.over:
                update["card"] = result_card(played, finish(zini_of(self.context, played)))
        self.context.last_try = update["save"], played
        return update

    def ended(self) -> Ended | None:
        """What to store of a game that is over, or being left. A set-up board is stored only while it can go on."""
        played, result = self.played, None
        if played.recipe:
            zini = finish(zini_of(self.context, played))
            result = write_result(played, ended=self.context.wall, elapsed=self.elapsed, zini=zini)
        elif played.game.over or not played.game.moves:
            return None
        left = {} if played.game.over else slots_taken(played, self.context.wall)
        return {"result": result, "save": write_save(played, self.elapsed), "left": left, "sighting": sighting(played)}

    def left(self) -> Ended | None:
        return self.ended() if self.played.game.state is State.PLAYING else None

    def rechecked(self, is_seen: bool, result: Result | None, new_id: str, *, whole: bool = False) -> Update:
        """The update after its board has been seen elsewhere, or its result has come from another browser."""
        if self.played.game.over:
            return self.update(whole=whole)
        played, to_leave = counting.rechecked(self.played, is_seen, result, new_id)
        ended = to_leave and replace(self, played=to_leave).left()
        update = replace(self, played=played).update(whole=whole or played.id != self.played.id)
        if ended:
            update["ended"] = {**ended, "sighting": None}  # Its board is stored as seen already.
        return update


def zini_of(context: Context, played: Try) -> Job[int]:
    """ZiNi is slow to work out, so the last board's is remembered."""
    board = played.game.board
    if context.last_zini and context.last_zini[0] == board:
        return context.last_zini[1]
    zini = yield from zini_job(board)
    context.last_zini = board, zini
    return zini
