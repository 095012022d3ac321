"""Tables, and targets that say whether they were met."""

import os
import platform
from collections.abc import Sequence


def table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\nPython {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in row) + " |")
    print()


def target(name: str, measured: float, most: float) -> None:
    shown = measured if isinstance(measured, int) else f"{measured:.3g}"
    print(f"{'met   ' if measured <= most else 'MISSED'} {name}: {shown} (at most {most:g})")


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
