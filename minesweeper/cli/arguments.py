"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from ..bots import MOST_CORES, MOST_GAMES, TIME_LIMIT
from ..core.levels import LEVELS
from ..core.position import FirstClick
from ..generator.grades import Grade
from ..support.errors import MinesweeperError
from ..support.messages import quoted
from ..support.progress_bar import Verbatim
from ..version import __version__
from . import analyze, board, bot, check, hosting, puzzle, review, survey

_EXAMPLES = """examples:
  minesweeper                                     play in the browser
  minesweeper board --level expert --seed K3F9Q   print a named board
  minesweeper board | minesweeper check - --explain
  minesweeper puzzle --daily today
  minesweeper analyze position.txt --mines 99
  minesweeper review replays/*.avf
  minesweeper bot my_bot.py:choose --games 2000
  minesweeper bot best_bot --versus safest_bot --first-click safe
  minesweeper survey --level beginner --boards 5000"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MinesweeperError(f"{' '.join(message.split())} (see {self.prog} --help)")

    def format_help(self) -> str:
        return Verbatim(super().format_help())  # Python 3.14 colours it.


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip()
        if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most:,}")
        return int(digits)

    return read


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="minesweeper",
        description="No-guess Minesweeper. Without a command, it serves the game and opens a browser.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"minesweeper {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[argparse.Namespace], int | None], summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        added.set_defaults(run=run, prints=False)
        return added

    levels = ", ".join(LEVELS)
    serve = command("serve", hosting.serve, "build the site if needed, and serve it on this machine")
    serve.add_argument(
        "--port",
        type=_whole_number(0, 65535),
        metavar="N",
        help=f"default {hosting.DEFAULT_PORT}; 0 picks a free one",
    )
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")

    build = command("build", hosting.build, "write the static site")
    build.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="default dist")
    build.add_argument("--url", metavar="URL", help="where the site will stand, for the picture in chat previews")

    boards = command("board", board.run, "print boards")
    which = boards.add_mutually_exclusive_group()
    which.add_argument("--level", metavar="L", help=f"{levels} (default beginner)")
    which.add_argument("--size", metavar="WxH", help="a custom size, 5x5 to 50x30; needs --mines")
    which.add_argument("--daily", metavar="DATE", help="the Daily of a date, like 2026-12-24, or today")
    boards.add_argument("--mines", type=_whole_number(0, 999_999), metavar="N", help="mines on a custom size")
    boards.add_argument("--seed", metavar="S", help="a game's name, like K3F9Q (default: a random one)")
    boards.add_argument("--first", metavar="ROW,COL", help="start at this cell, counted from 1")
    boards.add_argument("--grade", metavar="G", help=f"{', '.join(Grade)} (default normal); for a level only")
    boards.add_argument("--classic", action="store_true", help="do not check that logic can clear it")

    puzzles = command("puzzle", puzzle.run, "print logic puzzles")
    puzzles.epilog = (
        "A covered cell is #. A pair step compares two numbers, and a chain step three or four. "
        'With --json, "rows" is the answer.'
    )
    puzzles.add_argument("link", nargs="?", metavar="LINK", help="a puzzle's link, like puzzle/5/K3F9Q")
    puzzles.add_argument("--difficulty", metavar="1-7", help="default 1")
    puzzles.add_argument("--seed", metavar="S", help="a puzzle's name, like K3F9Q (default: a random one)")
    puzzles.add_argument("--daily", metavar="DATE", help="the puzzle of a date, like 2027-01-04, or today")
    for each in (boards, puzzles):
        each.add_argument(
            "--count",
            type=_whole_number(1, 1_000_000),
            default=1,
            metavar="N",
            help="make this many, each with its own name; with --daily, that many days",
        )

    checks = command("check", check.run, "report on a layout of mines")
    checks.add_argument(
        "file",
        metavar="FILE",
        help="rows of * (mine), S (start), . and digits; an MBF, RAWVF, .board or .mgb file; a Tatham game ID or save; "
        "or chat spoilers; - is standard input",
    )
    checks.add_argument("--explain", action="store_true", help="print each step of the solution")

    analyses = command("analyze", analyze.run, "find a position's certain cells, with reasons, and its odds")
    analyses.add_argument(
        "file",
        metavar="FILE",
        help="a screenshot; rows of digits, # (covered) and F (flag); or a .mine or .board file; - is standard input",
    )
    analyses.add_argument(
        "--mines",
        type=_whole_number(0, 999_999),
        metavar="N",
        help="all the mines, flagged or not (default: as in the file)",
    )
    analyses.add_argument(
        "--whole", action="store_true", help="a screenshot shows the whole board, with no side cut off"
    )

    reviews = command("review", review.run, "report on replays: their figures, and where the time went")
    reviews.add_argument(
        "files", nargs="+", metavar="FILE", help="an AVF, EVF, MVF, RMV or RAWVF replay; - is standard input"
    )

    bots = command("bot", bot.run, "play a bot over seeded boards, and report its win rate")
    bots.add_argument(
        "bot",
        nargs="?",
        metavar="BOT",
        help="FILE.py:FUNCTION or MODULE:FUNCTION, from a position to a move; or best_bot (default: safest_bot)",
    )
    bots.add_argument("--versus", metavar="BOT", help="play this bot on the same boards too, and compare the two")
    bots.add_argument("--each", action="store_true", help="print each game's result and link as it ends")
    bots.add_argument(
        "--time-limit",
        type=_seconds,
        default=TIME_LIMIT,
        metavar="S",
        help=f"seconds for one move (default {TIME_LIMIT})",
    )
    bots.add_argument(
        "--level", default="expert", metavar="L", help=f"{levels} or a size like 20x12x40 (default expert)"
    )
    bots.add_argument("--games", type=_whole_number(1, MOST_GAMES), default=1000, metavar="N", help="default 1000")
    bots.add_argument("--seed", default="AAAAA", metavar="S", help="names the series of boards (default AAAAA)")
    bots.add_argument("--no-guess", action="store_true", help="play no-guess boards from their start, not classic ones")
    bots.add_argument("--grade", metavar="G", help=f"play no-guess boards of this grade: {', '.join(Grade)}")
    bots.add_argument("--cores", type=_whole_number(1, MOST_CORES), metavar="N", help="default all")

    for each in (boards, bots):
        each.add_argument(
            "--first-click",
            type=str.lower,
            choices=[rule.value for rule in FirstClick],
            default="opening",
            help="the first cell opens an area (default), or is merely safe, on a classic board",
        )

    surveys = command("survey", survey.run, "measure how often random boards need a guess")
    surveys.add_argument("--level", metavar="L", help=f"{levels} or a size like 20x12x40 (default: the four levels)")
    surveys.add_argument(
        "--boards",
        type=_whole_number(1, 1_000_000),
        default=1000,
        metavar="N",
        help="boards a level (default 1000)",
    )
    surveys.add_argument(
        "--pair-rule",
        type=str.lower,
        choices=("overlap", "subset"),
        default="overlap",
        help="compare any two numbers that overlap (default, as the game does), or only subsets",
    )
    surveys.add_argument("--seed", metavar="S", help="a name, like K3F9Q, to make the run repeatable")

    for each in (boards, puzzles, checks, analyses, reviews, bots, surveys):
        each.add_argument("--json", action="store_true", help="print one JSON object a line")
        each.set_defaults(prints=True)
    serves = not argv or argv[0].partition("=")[0] in ("--port", "--no-open")
    return parser.parse_args(["serve", *argv] if serves else argv)
