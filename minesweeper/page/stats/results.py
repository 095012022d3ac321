"""Reading every result is slow, so the worker keeps them, and adds the later ones."""

from ...records.history import History
from ...records.results import order_of_play, read_result
from ..lookups import Lookup, StorageJob
from ..operation import Context
from ..play.records import count_all, updated_stats


def all_results(context: Context) -> StorageJob[History]:
    """The kept results are used only if they add up to the stored stats. An import or a reset changes those."""
    stats, kept = (yield from updated_stats()), context.history
    if stats and kept:
        since = yield Lookup("since", str(kept.stats.last_ended))
        if kept.stats.count + len(since) == stats.count:
            kept.catch_up(sorted(map(read_result, since), key=order_of_play))
        if kept.stats == stats:
            return kept
    context.history = kept = None  # This frees the old copy before a new one is read.
    context.history = History(*(yield from count_all()))
    return context.history
