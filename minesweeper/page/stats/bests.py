"""A level's records besides its best times: the best 3BV/s, the best efficiency, and the best time without flags."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.game import has_no_flags
from ...records.history import of_row
from ...records.results import GameFigures, clock_time, sets_time
from ...support.messages import Message, message, numeral, seconds
from ..lookups import StorageJob
from ..operation import Context, operation
from ..summaries import whole_percent
from .games import stored_game
from .results import all_results


@dataclass(frozen=True)
class Best:
    name: Message
    value: Message
    id: str
    ended: int


@operation
def bests(context: Context, row: str) -> StorageJob[list[Best]]:
    history = yield from all_results(context)
    wins, known = of_row(filter(sets_time, history.results), row), history.no_flags
    for win in sorted(wins, key=lambda win: win["time"]):
        # An older result does not say whether it had flags, so its game is read.
        if win["no_flags"] is None and win["id"] not in known:
            game = yield from stored_game(win["id"])
            known[win["id"]] = game is not None and has_no_flags(game)
        if win["no_flags"] or known.get(win["id"]):
            return bests_of(wins, win)
    return bests_of(wins, None)


def bests_of(wins: Sequence[GameFigures], bare: GameFigures | None) -> list[Best]:
    """The wins must all set a time, and `bare` is the quickest without flags. Of equal records, the first stands."""
    if not wins:
        return []
    quickest = max(wins, key=lambda win: win["bbbv"] / win["time"])
    leanest = max(wins, key=lambda win: win["bbbv"] / (win["clicks"] or 1))
    percent = whole_percent(leanest["bbbv"], leanest["clicks"] or 1)
    found = [
        (message("3BV/s"), numeral(1000 * quickest["bbbv"] / quickest["time"], ".3f"), quickest),
        (message("Efficiency"), message("{percent}%", percent=percent), leanest),
    ]
    if bare:
        found.append((message("Time without flags"), seconds(bare["time"]), bare))
    return [Best(name, value, win["id"], clock_time(win)) for name, value, win in found]
