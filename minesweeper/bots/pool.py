"""Plays games on several cores. The standard library's pools cannot say in which game a process died."""

import multiprocessing
import pickle
import signal
import sys
from collections.abc import Iterable, Iterator
from multiprocessing.connection import Connection, wait

from ..generator.recipe import Recipe
from .referee import Bot, BotFault, Outcome, referee


def _can_fork() -> bool:
    """Only Linux forks safely. A forked process needs no pickle, so its bot may be a lambda or come from a notebook."""
    return sys.platform == "linux"


def can_share(bot: Bot) -> bool:
    """Say whether another process can be given this bot."""
    if _can_fork():
        return True
    try:
        pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return getattr(bot, "__module__", None) != "__main__" or hasattr(sys.modules["__main__"], "__file__")


def _serve(bot: Bot, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process, which then ends the others.
    parent = multiprocessing.parent_process()
    assert parent
    while wait([pipe, parent.sentinel]) == [pipe]:
        outcome = referee(bot, pipe.recv(), pipe.send)
        sys.stdout.flush()
        pipe.send(outcome)


class _Worker:
    def __init__(self, bot: Bot) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        context = multiprocessing.get_context("fork") if _can_fork() else multiprocessing.get_context("spawn")
        self.process = context.Process(target=_serve, args=(bot, theirs), daemon=True)
        self.process.start()
        theirs.close()
        self.number, self.link = 0, ""

    def begin(self, number: int, recipe: Recipe) -> None:
        self.number, self.link = number, recipe.link
        self.pipe.send(recipe)

    def outcome(self) -> Outcome | None:
        """Read the process's next message, and return the outcome, or `None` while the game goes on."""
        try:
            news: Outcome | str = self.pipe.recv()
        except (EOFError, ConnectionError):
            self.process.join()
            return BotFault(self.link, f"Its process died, with status {self.process.exitcode}.")
        if isinstance(news, str):
            self.link = news
            return None
        return news

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def outcomes(bot: Bot, recipes: Iterable[Recipe], cores: int) -> Iterator[tuple[int, Outcome]]:
    """Yield each game's number and outcome, in the order in which the games end."""
    waiting = enumerate(recipes)
    workers: list[_Worker] = []
    try:
        for _, game in zip(range(cores), waiting, strict=False):
            workers.append(_Worker(bot))
            workers[-1].begin(*game)
        while workers:
            ready = wait([worker.pipe for worker in workers])
            for worker in [worker for worker in workers if worker.pipe in ready]:
                if (outcome := worker.outcome()) is None:
                    continue
                yield worker.number, outcome
                following = next(waiting, None)
                if not following or not worker.process.is_alive():
                    worker.end()
                    workers.remove(worker)
                    if following:
                        workers.append(worker := _Worker(bot))
                if following:
                    worker.begin(*following)
    finally:
        for worker in workers:
            worker.end()
