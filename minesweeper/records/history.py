"""All of a player's results. The stats are counted from them, and History and the charts pick from them."""

from collections.abc import Sequence
from typing import Literal

from .counting import count_each_board_once
from .migrations import sift
from .results import Result, order_of_play, read_result, sets_time
from .stats import Stats, row_key
from .tries import GRADED_KINDS, GradedKind

KindFilter = Literal["", "no-guess", "classic", "daily", GradedKind]


class History:
    def __init__(self) -> None:
        self.results: list[Result] = []
        self.newer = 0  # results that only a later release can read
        self.received = 0  # all records, including the newer and the damaged ones

    def add(self, records: Sequence[object]) -> list[int]:
        """Take in stored records, and return the indexes of the damaged ones."""
        readable, damaged, newer = sift(records, read_result)
        self.results += readable
        self.newer += newer
        self.received += len(records)
        return damaged

    def close(self) -> Stats:
        """Put the results in order, and add them up."""
        self.results.sort(key=order_of_play)
        count_each_board_once(self.results)
        stats = Stats()
        stats.add(self.results)
        return stats

    def matching(self, level: str, kind: KindFilter) -> list[Result]:
        """The results, newest first. An empty level or kind matches all, and `no-guess` includes every grade."""
        kinds = ("marked", "anywhere", *GRADED_KINDS) if kind == "no-guess" else (kind,)
        return [
            result
            for result in reversed(self.results)
            if level in ("", result["level"]) and (not kind or result["kind"] in kinds)
        ]

    def timed_wins(self, key: str) -> list[Result]:
        return [
            result for result in self.results if sets_time(result) and row_key(result["level"], result["kind"]) == key
        ]
