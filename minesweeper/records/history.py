"""All of a player's results, from which the history and the charts of a level pick."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .results import Result
from .stats import Stats, row_key


@dataclass(frozen=True)
class History:
    results: list[Result]  # in their order of play
    stats: Stats
    no_flags: dict[str, bool] = field(default_factory=dict)  # by id, for results that are too old to say

    def catch_up(self, since: list[Result]) -> None:
        self.results.extend(since)
        self.stats.add(since)


def of_row(results: Iterable[Result], key: str) -> list[Result]:
    return [result for result in results if row_key(result["level"], result["kind"]) == key]
