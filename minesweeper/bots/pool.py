"""Plays games in other processes. The standard library's pools cannot say in which game one died or hung."""

import multiprocessing
import random
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Any

from ..generator.recipe import Recipe
from ..support.errors import MinesweeperError
from .match import Match
from .processes import TICK, Processes
from .referee import Bot, crash, referee
from .reports import BotResult

LOADING_LIMIT = 60  # in seconds, unless a move may take longer
_LOADING, _LAYING = -2, -1  # A worker's stage is one of these, or else the number of moves that its game has had.


def _serve(pipe: Connection, load: Callable[[], Bot], stage: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    bot, told = None, None

    def on_turn(match: Match) -> None:
        nonlocal told
        if match.recipe is not told:  # The first click adds its cell to the link.
            told = match.recipe
            pipe.send(told.link)
        stage.value = len(match.game.moves)

    while wait([pipe, parent.sentinel]) == [pipe]:
        recipe = pipe.recv()
        try:
            bot = load() if bot is None else bot
            stage.value = _LAYING
            random.seed(recipe.link)  # A bot that draws lots then plays a board the same way in any process.
            outcome: BotResult | MinesweeperError = referee(bot, recipe, on_turn)
        except KeyboardInterrupt as error:  # Ctrl+C does not reach this process, so the bot raised it.
            outcome = BotResult((told or recipe).link, False, stage.value, crash(error))
        except MinesweeperError as error:
            outcome = error
        stage.value = _LAYING
        sys.stdout.flush()
        pipe.send(outcome)


class _Worker:
    def __init__(self, processes: Processes, load: Callable[[], Bot], time_limit: float) -> None:
        self._stage = multiprocessing.RawValue("i", _LOADING)
        self._time_limit = time_limit
        self.is_spent = False  # Its process has died, or hangs.
        self.process, self.pipe = processes.start(_serve, load, self._stage)

    def begin(self, number: int, recipe: Recipe) -> None:
        self.number, self._link = number, recipe.link
        self._seen, self._waited = _LAYING, 0.0
        with suppress(OSError):  # `result` reports a process that has died.
            self.pipe.send(recipe)

    def result(self, elapsed: float) -> BotResult | None:
        """Return the result, or `None` while the game goes on."""
        is_alive = self.process.is_alive()
        with suppress(EOFError, OSError):
            while self.pipe.poll():
                news: BotResult | MinesweeperError | str = self.pipe.recv()
                if isinstance(news, MinesweeperError):
                    raise news
                if isinstance(news, BotResult):
                    return news
                self._link = news
        stage = self._stage.value
        self._seen, self._waited = stage, self._waited + elapsed if stage == self._seen else 0
        limit = max(self._time_limit, LOADING_LIMIT) if stage == _LOADING else self._time_limit
        if is_alive and (stage == _LAYING or self._waited < limit):
            return None
        self.is_spent = True
        died = f"Its process died, with status {self.process.exitcode}."
        if stage == _LOADING:
            raise MinesweeperError(f"Cannot load the bot. {f'It took more than {limit:g} s.' if is_alive else died}")
        cause = f"Move {stage + 1} took more than the time limit of {limit:g} s." if is_alive else died
        return BotResult(self._link, False, max(stage, 0), cause)


def results(
    load: Callable[[], Bot], recipes: Iterable[Recipe], cores: int, time_limit: float
) -> Generator[BotResult, None, None]:
    """Yield each game's result, in the order of the recipes. Each process calls `load` once, to get the bot."""
    waiting, due = enumerate(recipes), 0
    early: dict[int, BotResult] = {}
    workers: list[_Worker] = []
    with closing(Processes()) as processes:
        for game in islice(waiting, cores):
            workers.append(_Worker(processes, load, time_limit))
            workers[-1].begin(*game)
        now = monotonic()
        while workers:
            wait([worker.pipe for worker in workers], TICK)
            before, now = now, monotonic()
            elapsed = min(now - before, 4 * TICK)  # A run that is suspended uses up nobody's time.
            for worker in list(workers):
                if (result := worker.result(elapsed)) is None:
                    continue
                early[worker.number], following = result, next(waiting, None)
                if worker.is_spent or not following:
                    processes.end(worker.process)
                    worker.pipe.close()
                    workers.remove(worker)
                    if following:
                        workers.append(worker := _Worker(processes, load, time_limit))
                if following:
                    worker.begin(*following)
            while due in early:
                yield early.pop(due)
                due += 1
