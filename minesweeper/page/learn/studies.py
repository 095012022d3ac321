"""Studying finished games, so that their mistakes can be drilled."""

from contextlib import suppress

from ...learn.study import study
from ...records.results import clock_time
from ...records.saves import read_save
from ...records.training import STUDY_PREFIX, TrainingRecord, outdated_studies, write_training
from ...support.errors import MinesweeperError
from ..lookups import Lookup, StorageJob, Write
from ..operation import Context, operation
from ..play.records import current_stats
from ..training import stored_studies


@operation
def study_game(context: Context, save: object, ended: int | None) -> StorageJob[TrainingRecord]:
    """Study a game, and store the study. `ended` is when the game ended, or None if it has just done so."""
    played, at, today = read_save(save), context.wall if ended is None else ended, context.today
    record = write_training(STUDY_PREFIX + played.id, at, played.day or today, (yield from study(played)))
    times = {record["id"]: record["at"]} | (yield from _study_times())
    yield Write(training=(dict(record), outdated_studies(times)))
    return record


@operation
def study_latest_games(context: Context) -> StorageJob[bool]:
    """Study those of the latest games that have no study, and tell whether there were any.

    A game lacks a study if it came in a backup, or if the next game began too soon. A left game needs none.
    """
    latest, studied = (yield from current_stats()).latest, (yield from _study_times())
    ended = [
        each for each in reversed(latest) if each["outcome"] != "left" and STUDY_PREFIX + each["id"] not in studied
    ]
    return (yield from study_games(context, [(result["id"], clock_time(result)) for result in ended]))


@operation
def study_games(context: Context, games: list[tuple[str, int]]) -> StorageJob[bool]:
    """Each is a stored game's id, and when it ended. Tell whether any could be studied."""
    has_studied = False
    for game_id, ended in games:
        # A game that cannot be read is skipped here. Its replay tells the player what is wrong with it.
        with suppress(MinesweeperError):
            yield from study_game(context, (yield Lookup("save", game_id)), ended)
            has_studied = True
    return has_studied


def _study_times() -> StorageJob[dict[str, object]]:
    """The `at` of each stored study, by its id."""
    return {each["id"]: each.get("at") for each in (yield from stored_studies())}
