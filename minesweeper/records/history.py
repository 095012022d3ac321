"""All of a player's results, from which History and the charts pick."""

from dataclasses import dataclass
from typing import Literal

from .results import Result, sets_time
from .stats import Stats, row_key
from .tries import GRADED_KINDS, GradedKind

KindFilter = Literal["", "no-guess", "classic", "daily", GradedKind]


@dataclass(frozen=True)
class History:
    results: list[Result]  # in their order of play
    stats: Stats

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
