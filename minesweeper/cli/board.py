"""`minesweeper board` makes boards and prints them."""

import json
import re
import secrets
from argparse import Namespace
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice

from ..core.levels import Size, parse_cell, parse_size
from ..core.position import FirstClick
from ..generator.grades import Grade
from ..generator.recipe import Recipe
from ..generator.search import Search
from ..generator.seeds import parse_date, parse_seed, seed_from, seed_series
from ..solver.assess import Needs, assess
from ..support.errors import MinesweeperError, SizeError
from ..support.messages import quoted
from .output import board_json, grid_text, summary

_KINDS = {
    Needs.ONE_NUMBER: "no-guess",
    Needs.TWO_NUMBERS: "no-guess",
    Needs.CHAINS: "needs chains, but no guess",
    Needs.SEARCH: "needs a search of every layout, but no guess",
    Needs.GUESS: "needs a guess",
    Needs.UNKNOWN: "has too many layouts to tell if it needs a guess",
}


def run(arguments: Namespace) -> None:
    if arguments.mines is not None and arguments.size is None:
        raise MinesweeperError("--mines goes with --size, as in --size 20x12 --mines 40.")
    recipes = _recipes(arguments) if arguments.daily is None else _dailies(arguments)
    for index, recipe in enumerate(recipes):
        search = Search(recipe)
        board = search.finish()
        found = assess(board)
        assert found
        if arguments.json:
            fields = {"discards": search.discards, "link": recipe.link}
            print(json.dumps(board_json(recipe.seed, board, found) | fields))
        else:
            heading = f"{_title(recipe)}: {summary(board)}, {_KINDS[found.needs]}"
            print("\n" * bool(index) + heading, grid_text(board.rows()), sep="\n")


def chosen_seed(text: str | None) -> str:
    return seed_from(secrets.token_hex()) if text is None else parse_seed(text)


def _title(recipe: Recipe) -> str:
    """A classic board has no name to type, so it gets its link."""
    return f"{recipe.title} (#{recipe.link})" if recipe.classic else recipe.title


def _recipes(arguments: Namespace) -> Iterator[Recipe]:
    size = _size(arguments)
    first = None if arguments.first is None else parse_cell(arguments.first, size)
    grade = Grade(Grade.NORMAL if arguments.grade is None else arguments.grade)
    rule = FirstClick(arguments.first_click)
    classic = arguments.classic or rule is FirstClick.SAFE
    if grade is Grade.NORMAL and not (classic or size.allows_no_guess):
        try:
            Recipe(size, chosen_seed(None))
        except SizeError as error:
            raise SizeError(f"{error} Add --classic.") from None
    for seed in islice(seed_series(chosen_seed(arguments.seed)), arguments.count):
        yield Recipe(size, seed, first, classic, grade=grade, first_click=rule)


def _size(arguments: Namespace) -> Size:
    if arguments.size is None:
        return parse_size("beginner" if arguments.level is None else arguments.level)
    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", arguments.size)
    if not sides:
        raise SizeError(f"{quoted(arguments.size)} is not a size. Give the width and height, like 20x12.")
    if arguments.mines is None:
        raise SizeError("--size needs --mines, as in --size 20x12 --mines 40.")
    return Size(int(sides[1]), int(sides[2]), arguments.mines)


def _dailies(arguments: Namespace) -> Iterator[Recipe]:
    for flag in ("seed", "first", "classic"):
        if getattr(arguments, flag) not in (None, False):
            raise MinesweeperError(f"--daily cannot go with --{flag}: the date alone names the board.")
    if arguments.grade is not None and Grade(arguments.grade) is not Grade.NORMAL:
        raise MinesweeperError("--daily cannot go with --grade: the date alone names the board.")
    if arguments.first_click != FirstClick.OPENING:
        raise MinesweeperError("--daily cannot go with --first-click: the date alone names the board.")
    yield from map(Recipe.daily, days_from(parse_day(arguments.daily), arguments.count))


def parse_day(text: str) -> date:
    return date.today() if text.strip().lower() == "today" else parse_date(text)


def days_from(first: date, count: int) -> Iterator[date]:
    if (date.max - first).days < count - 1:
        raise MinesweeperError(f"--count runs past the last date, {date.max}.")
    return (first + timedelta(days=offset) for offset in range(count))
