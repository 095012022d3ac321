"""A slower CPU for the whole browser. DevTools' own throttle leaves workers, and so Python, at full speed."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_RUN = 0.005  # seconds between stops


def _descendants() -> list[int]:
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,args="], text=True)
    rows = [line.split(None, 2) for line in listing.splitlines()]
    family = [str(os.getpid())]
    for parent in family:
        family += [pid for pid, its_parent, _ in rows if its_parent == parent]
    return [int(pid) for pid, _, command in rows if pid in family and "--type=renderer" in command]


@contextmanager
def slowed(factor: int) -> Iterator[None]:
    """Let the renderers that this process started run for only one part in `factor` of the time."""
    done = threading.Event()

    def pulse() -> None:
        renderers, listed = _descendants(), time.monotonic()
        while not done.is_set():
            for action, seconds in ((signal.SIGSTOP, _RUN * (factor - 1)), (signal.SIGCONT, _RUN)):
                for pid in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(pid, action)
                if action == signal.SIGSTOP and time.monotonic() - listed > 1:
                    renderers, listed = list({*renderers, *_descendants()}), time.monotonic()
                time.sleep(seconds)

    thread = threading.Thread(target=pulse)
    if factor > 1:
        thread.start()
    try:
        yield
    finally:
        done.set()
        if factor > 1:
            thread.join()
