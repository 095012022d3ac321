"""The `minesweeper` command."""

import os
import sys
from collections.abc import Sequence

from ..errors import MinesweeperError
from ..site import SiteError
from .arguments import parse

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    # Messages hold × and ’, which an old code page must not turn into a crash.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except (MinesweeperError, SiteError) as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return BAD_INPUT if isinstance(error, MinesweeperError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    return 0
