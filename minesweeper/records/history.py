"""All of a player's results, for history, charts and export."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal

from .counting import count_each_board_once
from .migrations import sift
from .results import Result, clock_time, order_of_play, read_result, sets_time
from .stats import Stats, row_key
from .tries import GRADED_KINDS, GradedKind

KindFilter = Literal["", "no-guess", "classic", "daily", GradedKind]

CSV_COLUMNS = (
    "ended_utc,level,kind,link,outcome,seconds,bbbv,bbbv_cleared,bbbv_per_second,clicks,zini,practice,assisted"
)


class History:
    def __init__(self) -> None:
        self.results: list[Result] = []
        self.newer = 0  # results that only a later release can read
        self.received = 0  # with the newer and the damaged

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
        """Newest first. An empty level or kind matches all; `no-guess` takes in both of its kinds, and every grade."""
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


def csv_text(results: Iterable[Result]) -> str:
    lines = [CSV_COLUMNS]
    for result in results:
        time = result["time"]
        # An imported link is anyone's text: keep it from becoming a formula in a spreadsheet.
        link = re.sub(r"[^\w/,-]|^\W+", "", result["link"])
        fields = (
            datetime.fromtimestamp(clock_time(result) // 1000, UTC).isoformat().replace("+00:00", "Z"),
            result["level"],
            result["kind"],
            f'"{link}"',
            result["outcome"],
            f"{time / 1000:.3f}",
            result["bbbv"],
            result["cleared"],
            f"{result['cleared'] * 1000 / time:.3f}" if time else "",
            result["clicks"],
            result["zini"],
            str(result["practice"]).lower(),
            str(result["assisted"]).lower(),
        )
        lines.append(",".join(map(str, fields)))
    return "\r\n".join(lines) + "\r\n"
