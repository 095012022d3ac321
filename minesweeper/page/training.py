"""The player's progress. It is read afresh whenever it is needed, so it includes what other tabs have done."""

from typing import Any

from ..learn.progress import TrainingProgress
from ..learn.summary import read_summary, write_summary
from ..records.migrations import Record, sift
from ..records.training import STUDY_PREFIX, TrainingRecord, read_training
from ..support.errors import MinesweeperError
from .lookups import Lookup, StorageJob, Write, read_all


def read_progress(*, with_studies: bool = False) -> StorageJob[TrainingProgress]:
    """Every record is read only if the stored summary cannot be brought up to date."""
    progress = (yield from _updated()) or (yield from _count_all())
    if with_studies:
        stored = yield from stored_studies()
        found = sift(stored, read_training)
        if found.damaged:
            yield Write(damaged=("training", [stored[index]["id"] for index in found.damaged]))
        progress.add_studies(found.readable)
        progress.newer += found.newer
    return progress


def stored_studies() -> StorageJob[list[Record]]:
    """The studies as they are stored. Ids are in order, so one batch from the prefix on holds them all."""
    batch = yield Lookup("training", STUDY_PREFIX)
    return [each for each in batch["records"] if str(each["id"]).startswith(STUDY_PREFIX)]


def _updated() -> StorageJob[TrainingProgress | None]:
    """Add the latest records to the stored summary. Return None unless that accounts for every record."""
    found = yield Lookup("progress")
    if not found:
        return None
    try:
        progress = read_summary(found["stored"]) if found["stored"] else TrainingProgress()
        progress.add(map(read_training, found["since"]))
    except MinesweeperError:
        return None
    if progress.count != found["count"]:
        return None
    if found["since"]:
        yield Write(progress=write_summary(progress))
    return progress


def _count_all() -> StorageJob[TrainingProgress]:
    progress = TrainingProgress()
    records, progress.newer = yield from read_all("training", _unless_study)
    progress.add(filter(None, records))
    # A summary that leaves out newer records is not stored, or the release that can read those would take it for whole.
    if not progress.newer:
        yield Write(progress=write_summary(progress))
    return progress


def _unless_study(record: Any) -> TrainingRecord | None:
    return None if str(record["id"]).startswith(STUDY_PREFIX) else read_training(record)
