"""Plays bots over seeded boards. A bot is a function from a position to a move: see docs/bots.md."""

import os
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from math import inf

from ..core.levels import Size
from ..core.position import FirstClick
from ..formats.links import parse_link
from ..generator.grades import Grade
from ..generator.recipe import Recipe
from ..generator.seeds import seed_series
from ..support.checks import refuse, require_number, shown, whole
from ..support.errors import MinesweeperError
from ..support.progress_bar import is_watched, with_progress
from .match import recipe_for
from .referee import Bot, referee
from .reports import BotComparison, BotFault, BotReport, BotResult

MOST_GAMES = 1_000_000
MOST_CORES = 256
TIME_LIMIT = 10  # in seconds, for one move


@dataclass(frozen=True)
class Loader:
    """Stands for a bot that each process loads for itself, so that none of its code runs in this one."""

    load: Callable[[], Bot]


@dataclass(frozen=True)
class Run:
    """A series of boards, and how to play them."""

    recipe: Recipe
    games: int
    cores: int | None
    time_limit: float | None
    progress: bool | None = None
    in_process: bool = False
    on_result: Callable[[BotResult], object] = lambda _: None

    def __post_init__(self) -> None:
        object.__setattr__(self, "games", _counted(self.games, "games", MOST_GAMES))
        if self.cores is not None:
            object.__setattr__(self, "cores", _counted(self.cores, "cores", MOST_CORES))
        if self.time_limit is not None:
            require_number(self.time_limit, "time_limit")
            if self.time_limit <= 0:
                raise MinesweeperError(f"`time_limit` must be more than 0 seconds, not {shown(self.time_limit)}.")

    def play(self, bot: Bot | Loader) -> BotReport:
        seeds = islice(seed_series(self.recipe.seed), self.games)
        return self._report(bot, (replace(self.recipe, seed=seed) for seed in seeds))

    def compare(self, first: Bot | Loader, second: Bot | Loader) -> BotComparison:
        """A classic board depends on its first cell, so the second bot begins where the first did."""
        report = self.play(first)
        return BotComparison(report, self._report(second, (parse_link(each.link) for each in report.results)))

    def _report(self, bot: Bot | Loader, recipes: Iterable[Recipe]) -> BotReport:
        recipe, results = self.recipe, []
        is_shown = is_watched() if self.progress is None else self.progress
        with closing(self._results(bot, recipes)) as played:
            for result in with_progress(played, self.games, recipe.size.title, is_shown):
                results.append(result)
                self.on_result(result)
        faults = tuple(BotFault(each.link, each.fault) for each in results if each.fault)
        wins = sum(each.won for each in results)
        kind = recipe.size, recipe.seed, recipe.classic, recipe.grade
        return BotReport(*kind, self.games, wins, faults, recipe.first_click, tuple(results))

    def _results(self, bot: Bot | Loader, recipes: Iterable[Recipe]) -> Generator[BotResult, None, None]:
        if not self.in_process and sys.platform != "emscripten":
            from . import pool, processes  # Pyodide has no processes.

            # Without fork, a new process runs the caller's script again, which a script for one core need not expect.
            is_wanted = isinstance(bot, Loader) or self.cores != 1 or processes.can_fork()
            if is_wanted and processes.can_share(bot):
                load = bot.load if isinstance(bot, Loader) else partial(_itself, bot)
                return pool.results(load, recipes, self.cores or os.cpu_count() or 1, self.time_limit or inf)
            if self.cores not in (None, 1):
                raise MinesweeperError("Here, a bot for several cores must be a function at the top of a file.")
        loaded = bot.load() if isinstance(bot, Loader) else bot
        return (referee(loaded, recipe) for recipe in recipes)


def play_bot(
    bot: Bot,
    size: Size | str = "expert",
    *,
    games: int = 1000,
    seed: str = "AAAAA",
    classic: bool = True,
    grade: Grade | str = Grade.NORMAL,
    first_click: FirstClick | str = FirstClick.OPENING,
    cores: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    progress: bool | None = None,
    in_process: bool = False,
) -> BotReport:
    """Play a bot, and report its games. By default, use every core and show progress in a terminal or a notebook."""
    _require_bot(bot, "bot")
    recipe = recipe_for(size, seed, classic, grade, first_click)
    return Run(recipe, games, cores, time_limit, progress, in_process).play(bot)


def compare_bots(
    first: Bot,
    second: Bot,
    size: Size | str = "expert",
    *,
    games: int = 1000,
    seed: str = "AAAAA",
    classic: bool = True,
    grade: Grade | str = Grade.NORMAL,
    first_click: FirstClick | str = FirstClick.OPENING,
    cores: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    progress: bool | None = None,
    in_process: bool = False,
) -> BotComparison:
    """Play two bots on the same boards. The options are those of `play_bot`."""
    _require_bot(first, "first")
    _require_bot(second, "second")
    recipe = recipe_for(size, seed, classic, grade, first_click)
    return Run(recipe, games, cores, time_limit, progress, in_process).compare(first, second)


def _require_bot(bot: object, name: str) -> None:
    if not callable(bot) or isinstance(bot, type):
        refuse(name, "a function", bot)


def _itself(bot: Bot) -> Bot:
    return bot


def _counted(value: object, name: str, most: int) -> int:
    if not 1 <= (count := whole(value, name)) <= most:
        raise MinesweeperError(f"`{name}` must be 1 to {most:,}, not {shown(count)}.")
    return count
