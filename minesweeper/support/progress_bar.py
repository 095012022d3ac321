"""A progress bar on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

_WIDTH = 30
_LONGEST_LINE = 72


class Verbatim(str):
    """Text whose control characters are meant for the terminal. The command escapes those of any other text."""

    def __str__(self) -> "Verbatim":
        return self  # Without this, `print` would turn it into a plain string.


def is_watched() -> bool:
    """Say whether a person can see the progress, in a terminal or a notebook."""
    return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)


def with_progress(items: Iterable[Item], total: int, label: str, shown: bool) -> Iterator[Item]:
    if not shown:
        yield from items
        return
    try:
        for done, item in enumerate(items, 1):
            if done % max(1, total // 200) == 0:
                line = f"{label} [{'#' * (_WIDTH * done // total):<{_WIDTH}}] {done}/{total}"
                print(Verbatim(f"\r{line}"), end="", file=sys.stderr, flush=True)
            yield item
    finally:
        erase_progress()


def erase_progress() -> None:
    print(Verbatim(f"\r{' ' * _LONGEST_LINE}\r"), end="", file=sys.stderr, flush=True)
