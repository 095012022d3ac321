"""Makes standard output and error safe, so that an argument, a file or a bot cannot steer the terminal."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from ..support.progress_bar import Verbatim

# This is every control character but the tab and the line feed, and the marks that reorder a line.
_CONTROL = "\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"


def one_line(text: object) -> str:
    return _escaped(str(text), "\t\n")


def _escaped(text: str, characters: str) -> str:
    """Spell out these characters as JSON does, so that JSON stays valid."""
    return re.sub(f"[{characters}]", lambda found: f"\\u{ord(found[0]):04x}", text)


class _Escaping:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(text if isinstance(text, Verbatim) else _escaped(text, _CONTROL))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def escaping(output: TextIO, errors: TextIO) -> Iterator[None]:
    """Print to these streams, with control characters spelled out in all but `Verbatim` text."""
    with redirect_stdout(cast(TextIO, _Escaping(output))), redirect_stderr(cast(TextIO, _Escaping(errors))):
        yield


def escape_output() -> None:
    """Do that for the rest of this process."""
    sys.stdout, sys.stderr = (cast(TextIO, _Escaping(stream)) for stream in (sys.stdout, sys.stderr))
