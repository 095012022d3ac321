"""Results as a CSV file, for a spreadsheet."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from .results import Result, clock_time

CSV_COLUMNS = (
    "ended_utc,level,kind,link,outcome,seconds,bbbv,bbbv_cleared,bbbv_per_second,clicks,zini,practice,assisted"
)


def csv_text(results: Iterable[Result]) -> str:
    lines = [CSV_COLUMNS]
    for result in results:
        time = result["time"]
        # An imported link can hold any text, and a spreadsheet must not take it for a formula.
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
