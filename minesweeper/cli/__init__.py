"""The `minesweeper` command."""

import os
import sys
from collections.abc import Sequence
from typing import TextIO

from ..site import SiteError
from ..support.errors import MinesweeperError
from .arguments import parse
from .terminal import escaping, one_line

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    # A stream that the shell closed is None.
    has_output = sys.stdout is not None
    with escaping(_writable(sys.stdout), _writable(sys.stderr)):
        return _run(sys.argv[1:] if argv is None else argv, has_output)


def _run(argv: Sequence[str], has_output: bool) -> int:
    try:
        try:
            arguments = parse(argv)
            if arguments.prints and not has_output:
                return _complain("Standard output is closed, so nothing can be printed.", 1)
            status: int = arguments.run(arguments) or 0
        finally:
            sys.stdout.flush()  # This also runs when --help exits.
    except MinesweeperError as error:
        return _complain(one_line(error), BAD_INPUT)
    except SiteError as error:
        return _complain(error, 1)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _silence(sys.stdout)
        return PIPE_CLOSED if isinstance(error, BrokenPipeError) else _complain(error, 1)
    return status


def _writable(stream: TextIO | None) -> TextIO:
    stream = stream or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    # Messages hold × and ’, which an old code page must not turn into a crash.
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(errors="replace")
    return stream


def _complain(cause: object, status: int) -> int:
    try:
        print(f"minesweeper: {cause}", file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)
    return status


def _silence(stream: TextIO) -> None:
    """Send a failed stream to nowhere. Python flushes it once more as it exits, and would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
