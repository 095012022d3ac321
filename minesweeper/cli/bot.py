"""`minesweeper bot` loads a bot and reports its win rate."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from functools import cache, partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import cast

from ..bots import BotReport, play_bot
from ..bots.referee import Bot
from ..bots.safest import safest_bot
from ..core.game import Move
from ..core.grid import Cell
from ..core.position import Position
from ..generator.grades import Grade
from ..support.errors import MinesweeperError
from .terminal import escaping

FAULTED = 1


def run(arguments: Namespace) -> int:
    if arguments.bot is not None:
        _load(arguments.bot)  # This reports a bot that cannot load before any game begins.
    report = play_bot(
        safest_bot if arguments.bot is None else partial(_ask, arguments.bot),
        arguments.level,
        games=arguments.games,
        seed=arguments.seed,
        classic=not arguments.no_guess and arguments.grade is None,
        grade=arguments.grade or Grade.NORMAL,
        cores=arguments.cores,
    )
    print(json.dumps(_as_json(report)) if arguments.json else report)
    return FAULTED if report.faults else 0


def _ask(name: str, position: Position) -> Move | Cell:
    """Ask a bot for a move. It goes by name so that any process can load it, and it prints to standard error."""
    with escaping(sys.stderr, sys.stderr):
        return _load(name)(position)


@cache
def _load(name: str) -> Bot:
    source, _, function = name.rpartition(":")
    if not source or not function.isidentifier():
        source, function = name, "bot"
    is_file = source.lower().endswith(".py")
    if is_file and not Path(source).is_file():
        raise MinesweeperError(f"There is no file {source!r}.")
    sys.path.insert(0, str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        with escaping(sys.stderr, sys.stderr):
            names = _run_file(source) if is_file else vars(import_module(source))
    except (Exception, SystemExit) as error:
        raise MinesweeperError(
            f"Cannot load {source!r}: {type(error).__name__}: {' '.join(str(error).split())}"
        ) from None
    if not callable(names.get(function)):
        raise MinesweeperError(f"{source!r} has no function {function!r}. Name yours, as in {source}:my_bot.")
    return cast(Bot, names[function])


def _run_file(path: str) -> dict[str, object]:
    spec = spec_from_file_location("minesweeper_bot", path, loader=SourceFileLoader("minesweeper_bot", path))
    assert spec
    assert spec.loader
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return vars(module)


def _as_json(report: BotReport) -> dict[str, object]:
    return {
        "level": report.size.slug,
        "seed": report.seed,
        "classic": report.classic,
        "grade": report.grade,
        "games": report.games,
        "wins": report.wins,
        "win_rate": report.win_rate,
        "interval": report.interval,
        "faults": list(map(asdict, report.faults)),
    }
