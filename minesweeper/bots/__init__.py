"""Plays a bot over seeded boards. A bot is a function from a position to a move: see docs/bots.md."""

import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import sqrt

from ..core.levels import Size, parse_size
from ..generator.grades import Grade
from ..generator.recipe import Recipe
from ..generator.seeds import seed_series
from ..support.checks import refuse, require, whole
from ..support.errors import MinesweeperError
from ..support.progress_bar import is_watched, with_progress
from .referee import Bot, BotFault, Outcome, referee

MOST_GAMES = 1_000_000
MOST_CORES = 256
_DEVIATIONS = 1.959964  # This many standard deviations hold 95% of a normal distribution.
_FAULTS_SHOWN = 10


@dataclass(frozen=True)
class BotReport:
    """How a bot did. A game with a fault counts as lost."""

    size: Size
    seed: str
    classic: bool
    grade: Grade
    games: int
    wins: int
    faults: tuple[BotFault, ...]

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the win rate."""
        weight = _DEVIATIONS**2
        middle = self.wins + weight / 2
        reach = _DEVIATIONS * sqrt(self.wins * (1 - self.win_rate) + weight / 4)
        return max(0.0, (middle - reach) / (self.games + weight)), min(1.0, (middle + reach) / (self.games + weight))

    def __str__(self) -> str:
        least, most = self.interval
        kind = "classic" if self.classic else "no-guess" if self.grade is Grade.NORMAL else self.grade
        lines = [
            f"{self.size.title}, {kind}, seed {self.seed}: won {self.wins:,} of {self.games:,}, "
            f"{self.win_rate:.1%} (95% interval {least:.1%} to {most:.1%})"
        ]
        if self.faults:
            lines += [f"Lost by a crash or an illegal move: {len(self.faults):,}"]
            lines += [f"  {fault}" for fault in self.faults[:_FAULTS_SHOWN]]
            lines += [f"  and {len(self.faults) - _FAULTS_SHOWN:,} more"] * (len(self.faults) > _FAULTS_SHOWN)
        return "\n".join(lines)


def play_bot(
    bot: Bot,
    size: Size | str = "expert",
    *,
    games: int = 1000,
    seed: str = "AAAAA",
    classic: bool = True,
    grade: Grade | str = Grade.NORMAL,
    cores: int | None = None,
    progress: bool | None = None,
) -> BotReport:
    """Play a bot, and report its wins. By default, use every core and show progress in a terminal or a notebook."""
    if not callable(bot) or isinstance(bot, type):
        refuse("bot", "a function", bot)
    require(size, (Size, str), "size")
    games = _counted(games, "games", MOST_GAMES)
    recipe = Recipe(parse_size(size) if isinstance(size, str) else size, seed, classic=classic, grade=Grade(grade))
    recipes = (replace(recipe, seed=each) for each in islice(seed_series(recipe.seed), games))
    played = _outcomes(bot, recipes, None if cores is None else _counted(cores, "cores", MOST_CORES))
    found = dict(with_progress(played, games, recipe.size.title, is_watched() if progress is None else progress))
    faults = tuple(outcome for _, outcome in sorted(found.items()) if isinstance(outcome, BotFault))
    wins = sum(outcome is True for outcome in found.values())
    return BotReport(recipe.size, recipe.seed, classic, recipe.grade, games, wins, faults)


def _counted(value: object, name: str, most: int) -> int:
    if not 1 <= (count := whole(value, name)) <= most:
        raise MinesweeperError(f"`{name}` must be 1 to {most:,}, not {count}.")
    return count


def _outcomes(bot: Bot, recipes: Iterable[Recipe], cores: int | None) -> Iterator[tuple[int, Outcome]]:
    if cores != 1 and sys.platform != "emscripten":
        from . import pool  # Pyodide has no processes.

        if pool.can_share(bot):
            return pool.outcomes(bot, recipes, cores or os.cpu_count() or 1)
        if cores:
            raise MinesweeperError("On this system, a bot for several cores must be a function at the top of a file.")
    return enumerate(referee(bot, recipe, on_board=lambda _: None) for recipe in recipes)
