"""Studying finished games, so that their mistakes can be drilled."""

from typing import TypedDict

from ...learn.study import study
from ...records import training
from ...records.results import Outcome
from ...records.saves import read_save
from ...records.training import STUDY_PREFIX, TrainingRecord, write_training
from ...support.jobs import Job
from ..operation import Context, operation


class EndedGame(TypedDict):
    id: str
    ended: int
    outcome: Outcome


@operation
def games_to_study(latest: list[EndedGame], record_ids: list[str]) -> list[EndedGame]:
    """A game lacks a study if it came in a backup, or if the next game began too soon. A left game needs none."""
    stored = set(record_ids)
    return [game for game in latest if game["outcome"] != "left" and STUDY_PREFIX + game["id"] not in stored]


@operation
def study_game(context: Context, save: object, ended: int | None) -> Job[TrainingRecord]:
    """`ended` is when the game ended, or None if it has just done so."""
    played, at, today = read_save(save), context.wall if ended is None else ended, context.today
    return write_training(STUDY_PREFIX + played.id, at, played.day or today, (yield from study(played)))


@operation
def outdated_studies(times: dict[str, object]) -> list[str]:
    """The ids of the studies to delete. `times` has the `at` of each stored study, by its id."""
    return training.outdated_studies(times)
