"""What Settings does: saving a backup, and importing one."""

from functools import partial
from typing import Literal

from ..game import State
from ..records import backup, settings
from ..records.formats import Record, sift
from ..records.results import is_later, read_result
from ..records.saves import check_save
from ..records.tries import Try
from .operation import Context, operation
from .play.current import Current, InPlay, Update

# A backup's game in progress is loaded, unless it is no further than the same game here, or another is under way.
Fate = Literal["loaded", "behind", "busy"]


class ImportUpdate(Update):
    fate: Fate | None


@operation
def damaged_games(records: list[object]) -> list[int]:
    return sift(records, check_save).damaged


@operation
def invalid_settings(stored: Record) -> list[str]:
    return settings.invalid_settings(stored)


@operation
def check_settings(stored: Record) -> None:
    settings.check_settings(stored)


@operation
def read_backup(bookmark: backup.Bookmark | None, piece: str, is_last: bool) -> backup.BackupPart:
    """`bookmark` is the one that the piece before gave."""
    return backup.read_part(bookmark, piece, is_last)


@operation
def later_results(pairs: list[tuple[object, object]]) -> list[str]:
    """Each pair is one game's result here and in a backup. Gives the games for which the backup's is to be kept."""
    readable = (sift(pair, read_result).readable for pair in pairs)
    return [both[1]["id"] for both in readable if len(both) == 2 and is_later(both[1], both[0])]


@operation
def import_game(
    context: Context,
    current: InPlay,
    save: object,
    seen_here: bool,
    seen_there: dict[str, str | None],
    left: list[object],
) -> ImportUpdate:
    """Settle which game is current after an import, and whether it is still a first try.

    `save` is the backup's game in progress, or None, and `seen_here` whether this browser had seen its board.
    `seen_there` has each of their boards that the backup has seen, with the id of its game if just one showed it.
    `left` has either game as it was left.
    """
    kept = ours = Current.of(context, current)
    fate = None
    as_left = {each.played.id: each for each in sift(left, partial(Current.resumed, context)).readable}
    theirs = None if save is None else Current.resumed(context, save)
    if theirs and (theirs.played.id not in as_left or _was_carried_on(theirs, as_left)):
        fate = _fate(ours.played, theirs.played)
        if fate == "loaded":
            kept = theirs
        if theirs.played.id != ours.played.id:
            theirs.played.practice |= seen_here
        elif not kept.played.game.over:
            kept.played.practice = ours.played.practice or theirs.played.practice
            kept.played.assisted = ours.played.assisted or theirs.played.assisted
    played = kept.played
    if played.board_key in seen_there and not played.game.over:
        played.practice |= seen_there[played.board_key] != played.id
    return {**kept.update(whole=kept is not ours), "fate": fate, "reopened": _was_carried_on(kept, as_left)}


def _was_carried_on(game: Current, as_left: dict[str, Current]) -> bool:
    left = as_left.get(game.played.id)
    if left is None:
        return False
    return (len(game.played.game.moves), game.elapsed) > (len(left.played.game.moves), left.elapsed)


def _fate(ours: Try, theirs: Try) -> Fate:
    moves = ours.game.moves
    if ours.id == theirs.id:
        return "loaded" if theirs.game.moves != moves == theirs.game.moves[: len(moves)] else "behind"
    return "busy" if ours.game.state is State.PLAYING else "loaded"
