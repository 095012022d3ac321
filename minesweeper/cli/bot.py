"""`minesweeper bot` loads a bot and reports its win rate, or compares it with another."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from functools import partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from typing import cast

from ..bots import Loader, Run
from ..bots.match import recipe_for
from ..bots.players import best_bot, safest_bot
from ..bots.referee import Bot, described
from ..bots.reports import BotComparison, BotReport, BotResult
from ..generator.grades import Grade
from ..support.errors import MinesweeperError
from ..support.progress_bar import is_watched
from .terminal import escape_output

FAULTED = 1
_OURS = {bot.__name__: bot for bot in (best_bot, safest_bot)}


def run(arguments: Namespace) -> int:
    classic = not arguments.no_guess and arguments.grade is None
    recipe = recipe_for(
        arguments.level, arguments.seed, classic, arguments.grade or Grade.NORMAL, arguments.first_click
    )
    printed = count()

    def on_result(result: BotResult) -> None:
        if arguments.each:
            bot, game = (number + 1 for number in divmod(next(printed), arguments.games))
            whose = {"bot": bot} if arguments.versus else {}
            line = f"{('First', 'Second')[bot - 1]} bot: {result}" if whose else result
            print(json.dumps(whose | {"game": game} | asdict(result)) if arguments.json else line, flush=True)

    progress = is_watched() and not (arguments.each and sys.stdout.isatty())
    games = Run(recipe, arguments.games, arguments.cores, arguments.time_limit, progress, on_result=on_result)
    bot = Loader(partial(_load, "minesweeper:safest_bot" if arguments.bot is None else arguments.bot))
    if arguments.versus is None:
        report = games.play(bot)
        print(json.dumps(_report_json(report)) if arguments.json else report)
        return FAULTED if report.faults else 0
    rival = Loader(partial(_load, arguments.versus))
    Run(recipe, 1, 1, arguments.time_limit, progress=False).play(Loader(partial(_only_load, arguments.versus)))
    both = games.compare(bot, rival)
    print(json.dumps(_comparison_json(both)) if arguments.json else both)
    return FAULTED if both.first.faults or both.second.faults else 0


def _only_load(name: str) -> Bot:
    """A second bot that cannot load is reported before the first has had its long run."""
    _load(name)
    return safest_bot


def _load(name: str) -> Bot:
    """This runs in the process that plays the bot."""
    escape_output()
    source, _, function = name.rpartition(":")
    if not source or not function.isidentifier():
        source, function = name, "bot"
    is_file = source.lower().endswith(".py")
    if is_file and not Path(source).is_file():
        raise MinesweeperError(f"There is no file {source!r}.")
    sys.path.insert(0, str(Path(source).resolve().parent if is_file else Path.cwd()))
    if name in _OURS and not find_spec(name):
        return _OURS[name]
    try:
        names = _run_file(source) if is_file else vars(import_module(source))
    except BaseException as error:
        raise MinesweeperError(f"Cannot load {source!r}: {described(error)}") from None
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


def _report_json(report: BotReport) -> dict[str, object]:
    return {
        "level": report.size.slug,
        "seed": report.seed,
        "classic": report.classic,
        "grade": report.grade,
        "first_click": report.first_click,
        "games": report.games,
        "wins": report.wins,
        "win_rate": report.win_rate,
        "interval": report.interval,
        "faults": list(map(asdict, report.faults)),
    }


def _comparison_json(both: BotComparison) -> dict[str, object]:
    return {
        "first": _report_json(both.first),
        "second": _report_json(both.second),
        "only_first": both.only_first,
        "only_second": both.only_second,
        "difference": both.difference,
        "interval": both.interval,
    }
