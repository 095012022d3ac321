"""Starts and ends the processes in which bots play, so that none outlives the run."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

TICK = 0.05  # in seconds: how often a process looks at the others


def can_fork() -> bool:
    """Only Linux forks safely. A forked process needs no pickle, so its bot may be a lambda or come from a notebook."""
    return sys.platform == "linux"


def can_share(bot: object) -> bool:
    """Say whether another process can be given this bot."""
    if multiprocessing.current_process().daemon:
        return False
    if can_fork():
        return True
    try:
        pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return getattr(bot, "__module__", None) != "__main__" or hasattr(sys.modules["__main__"], "__file__")


class Processes:
    """Each process leads a group, which holds whatever it starts. A guard kills the groups if this process dies.

    Only another process can do that, as this one may be killed outright while a bot is deaf to everything.
    """

    def __init__(self) -> None:
        self._running: set[BaseProcess] = set()
        self._guard, self._to_guard = _start(_guard, os.getpid())

    def start(self, job: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Connection]:
        """The job is given a pipe, and then the arguments."""
        process, pipe = _start(job, *arguments)
        self._running.add(process)
        self._tell_guard()
        return process, pipe

    def end(self, process: BaseProcess) -> None:
        assert process.pid
        _kill_group(process.pid)
        process.kill()
        process.join()
        self._running.remove(process)
        self._tell_guard()

    def close(self) -> None:
        for process in list(self._running):
            self.end(process)
        self._guard.kill()
        self._guard.join()
        self._to_guard.close()

    def _tell_guard(self) -> None:
        self._to_guard.send([process.pid for process in self._running])


def _start(job: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Connection]:
    ours, theirs = multiprocessing.Pipe()
    context = multiprocessing.get_context("fork") if can_fork() else multiprocessing.get_context("spawn")
    # It is no daemon, because a daemon may not start processes of its own.
    process = context.Process(target=_lead, args=(job, theirs, *arguments))
    process.start()
    theirs.close()
    return process, ours


def _lead(job: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process, which then ends the others.
    if hasattr(os, "setsid"):
        os.setsid()
    os.dup2(2, 1)  # Whatever is printed, by a subprocess too, must stay out of the report.
    sys.stdout = sys.stderr
    job(*arguments)


def _guard(pipe: Connection, parent: int) -> None:
    leaders: list[int] = []
    with suppress(EOFError, OSError):
        # A forked process holds both ends of the pipe, so its parent's death does not close it.
        while os.getppid() == parent or pipe.poll():
            if pipe.poll(TICK):
                leaders = pipe.recv()
    for leader in leaders:
        _kill_group(leader)


def _kill_group(leader: int) -> None:
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(leader, signal.SIGKILL)
        else:
            os.kill(leader, signal.SIGTERM)
