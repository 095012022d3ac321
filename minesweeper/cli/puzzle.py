"""`minesweeper puzzle` makes puzzles and prints them."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from ..core.drawing import heading
from ..formats.puzzle_links import parse_puzzle_link, parse_puzzle_name
from ..generator.puzzle_recipe import PuzzleRecipe, parse_difficulty
from ..generator.puzzles import Puzzle, puzzle_job
from ..generator.seeds import seed_series
from ..support.errors import MinesweeperError
from ..support.jobs import finish
from ..support.progress_bar import erase_progress, is_watched, with_progress
from .board import chosen_seed, days_from, parse_day
from .output import counted, grid_text


def run(arguments: Namespace) -> None:
    recipes = with_progress(_recipes(arguments), arguments.count, "Making puzzles", is_watched())
    for index, recipe in enumerate(recipes):
        puzzle = finish(puzzle_job(recipe))
        if is_watched() and sys.stdout.isatty():
            erase_progress()
        if arguments.json:
            print(json.dumps(_json(puzzle)))
        else:
            print("\n" * bool(index) + _heading(recipe, puzzle), grid_text(puzzle.position.rows()), sep="\n")


def _json(puzzle: Puzzle) -> dict[str, object]:
    board = puzzle.board
    return {
        "link": puzzle.link,
        "difficulty": puzzle.difficulty,
        "width": board.width,
        "height": board.height,
        "mines": len(board.mines),
        "rows": board.rows(),
        "position": puzzle.position.rows(),
        "pair_steps": puzzle.pair_steps,
        "chain_steps": puzzle.chain_steps,
    }


def _heading(recipe: PuzzleRecipe, puzzle: Puzzle) -> str:
    size = heading(puzzle.board.width, puzzle.board.height, len(puzzle.board.mines))
    steps = f"{counted(puzzle.pair_steps, 'pair step')}, {counted(puzzle.chain_steps, 'chain step')}"
    return f"{recipe.title}: {size}, difficulty {puzzle.difficulty}, {steps}"


def _recipes(arguments: Namespace) -> Iterator[PuzzleRecipe]:
    first = _first_recipe(arguments)
    if first.day:
        return map(PuzzleRecipe.daily, days_from(first.day, arguments.count))
    return (PuzzleRecipe(first.difficulty, seed) for seed in islice(seed_series(first.seed), arguments.count))


def _first_recipe(arguments: Namespace) -> PuzzleRecipe:
    given = [f"--{flag}" for flag in ("daily", "difficulty", "seed") if getattr(arguments, flag) is not None]
    if arguments.link is not None:
        if given:
            raise MinesweeperError(f"A link cannot go with {given[0]}: the link alone names the puzzle.")
        return parse_puzzle_link(arguments.link)
    if arguments.daily is not None:
        if given[1:]:
            raise MinesweeperError(f"--daily cannot go with {given[1]}: the date alone names the puzzle.")
        return PuzzleRecipe.daily(parse_day(arguments.daily))
    difficulty = parse_difficulty("1" if arguments.difficulty is None else arguments.difficulty)
    return PuzzleRecipe(difficulty, chosen_seed(None) if arguments.seed is None else parse_puzzle_name(arguments.seed))
