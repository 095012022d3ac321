"""Opening a puzzle, and each event in it.

An event starts from the stored save and stores the new one before it is drawn, so tabs take turns with one puzzle.
`elapsed` is how long the player has looked at it, in ms.
"""

from dataclasses import replace
from typing import Literal

from ...core.game import Action, Game, Move, State
from ...core.grid import Cell
from ...formats.puzzle_links import parse_puzzle_link, puzzle_link_parts, puzzle_recipe
from ...generator.puzzle_recipe import PuzzleRecipe
from ...generator.seeds import seed_from
from ...puzzles.solving import play_if_proved, take_hint
from ...records.puzzle_saves import PuzzleTry, read_puzzle_save, write_puzzle_save
from ...records.training import PuzzleSolved, write_training
from ...support.errors import RecordError
from ...support.messages import Message, message, sentences
from ..lookups import Lookup, StorageJob, Write
from ..operation import Context, operation
from ..play.announcements import announcement, refusal
from ..play.gestures import Gesture, Phase, action_for, is_final
from ..play.pencil import Stroke, after_stroke
from ..training import read_progress
from .making import make_puzzle
from .views import PuzzleUpdate, puzzle_result, puzzle_update, spoken_result


@operation
def open_puzzle(context: Context, address: str, entropy: str) -> StorageJob[PuzzleUpdate | Literal["calendar"]]:
    """`puzzle` alone is today's, and with only a difficulty it is a new one."""
    parts = puzzle_link_parts(address)
    if [part.lower() for part in parts] == ["calendar"]:
        return "calendar"
    if len(parts) == 1 and len(parts[0]) < 4:
        parts.append(seed_from(entropy))
    recipe = puzzle_recipe(parts) if parts else PuzzleRecipe.daily(context.today)
    try:
        played = yield from _saved(recipe)
    except RecordError as error:
        yield Write(damaged=("puzzles", [recipe.link]))
        status = sentences(error.message, message("It was set aside, and the puzzle begins again."))
        return replace((yield from _fresh_or_solved(context, recipe)), status=status, spoken=status)
    return puzzle_update(played) if played else (yield from _fresh_or_solved(context, recipe))


@operation
def solve_again(context: Context, link: str) -> StorageJob[PuzzleUpdate]:
    recipe = parse_puzzle_link(link)
    played = (yield from _saved(recipe)) or (yield from _fresh(context, recipe))
    return (yield from _stored(context, played, 0))


@operation
def puzzle_move(
    context: Context, link: str, gesture: Gesture, phase: Phase, cell: Cell, flag_mode: bool, elapsed: int, entropy: str
) -> StorageJob[PuzzleUpdate | None]:
    """The reply is None if the press is not over, and so is not judged yet."""
    played = yield from _under_way(context, link)
    if isinstance(played, PuzzleUpdate):
        return played
    game, opened = played.game, len(played.game.opened)
    move = Move(action_for(gesture, flag_mode, game, cell), cell)
    if not is_final(move.action, phase):
        return None
    if idle := _why_idle(game, move):
        return replace(puzzle_update(played), status=idle, spoken=idle)
    if layout := (yield from play_if_proved(played, move)):
        status = message("That is not proved, so it is a slip.")
        update = yield from _stored(context, played, elapsed)
        return replace(update, status=status, spoken=status, is_slip=True, explanation=[layout])
    if game.state is State.WON:
        return replace((yield from _solve(context, played, elapsed, entropy)), played=cell)
    spoken = announcement(game, move, True, len(game.opened) - opened)
    return replace((yield from _stored(context, played, elapsed)), played=cell, spoken=spoken)


@operation
def puzzle_hint(context: Context, link: str, elapsed: int) -> StorageJob[PuzzleUpdate]:
    played = yield from _under_way(context, link)
    if isinstance(played, PuzzleUpdate):
        return played
    explanation = yield from take_hint(played)
    return replace((yield from _stored(context, played, elapsed)), explanation=explanation)


@operation
def pencil_in_puzzle(context: Context, link: str, stroke: Stroke, elapsed: int) -> StorageJob[PuzzleUpdate]:
    played = yield from _under_way(context, link)
    if isinstance(played, PuzzleUpdate):
        return played
    played.pencil, spoken = after_stroke(played.pencil, stroke, played.game.picture(), played.game.board.width)
    return replace((yield from _stored(context, played, elapsed)), spoken=spoken)


def _why_idle(game: Game, move: Move) -> Message | None:
    if move.cell in game.flags:
        return message("That mine is found already.")
    is_possible = move.cell not in game.opened if move.action is Action.FLAG else bool(game.targets(move))
    return None if is_possible else refusal(game, move)


def _saved(recipe: PuzzleRecipe) -> StorageJob[PuzzleTry | None]:
    return next(map(read_puzzle_save, (yield Lookup("puzzles", recipe.link))), None)


def _fresh(context: Context, recipe: PuzzleRecipe) -> StorageJob[PuzzleTry]:
    puzzle = yield from make_puzzle(context, recipe)
    return PuzzleTry(recipe, Game(puzzle.board, opened=puzzle.opened), context.today)


def _under_way(context: Context, link: str) -> StorageJob[PuzzleTry | PuzzleUpdate]:
    """If the puzzle has been solved meanwhile, by an earlier press or in another tab, return its result instead."""
    recipe = parse_puzzle_link(link)
    if played := (yield from _saved(recipe)):
        return played
    return (yield from _fresh_or_solved(context, recipe) if (yield Lookup("solved", link)) else _fresh(context, recipe))


def _fresh_or_solved(context: Context, recipe: PuzzleRecipe) -> StorageJob[PuzzleUpdate]:
    """Show a puzzle that has no save."""
    played, progress = (yield from _fresh(context, recipe)), (yield from read_progress())
    solved, game = progress.puzzles.get(recipe.link), played.game
    if not solved:
        return puzzle_update(played)
    for cell in sorted(set(range(len(game.board.numbers))) - game.board.mines - game.opened):
        game.play(Move(Action.OPEN, cell))
    played.slips, played.hints = solved["slips"], solved["hints"]
    return replace(puzzle_update(played), result=puzzle_result(recipe, solved, progress, context.today))


def _stored(context: Context, played: PuzzleTry, elapsed: int) -> StorageJob[PuzzleUpdate]:
    played.at, played.elapsed = max(context.wall, 0), max(played.elapsed, elapsed)
    yield Write(puzzle=(played.recipe.link, write_puzzle_save(played)))
    return puzzle_update(played)


def _solve(context: Context, played: PuzzleTry, elapsed: int, entropy: str) -> StorageJob[PuzzleUpdate]:
    recipe = played.recipe
    solved: PuzzleSolved = {
        "kind": "puzzle",
        "link": recipe.link,
        "difficulty": recipe.difficulty,
        "slips": played.slips,
        "hints": played.hints,
        "time": max(played.elapsed, elapsed),
        "begun": played.begun.isoformat(),
    }
    # Records count in the order of their times, so a clock that has gone back must not put this before the first.
    at = max(context.wall, (yield from read_progress()).last_at + 1)
    record = write_training(f"{recipe.link} {entropy}", at, context.today, solved)
    yield Write(training=(dict(record), []), puzzle=(recipe.link, None))
    result = puzzle_result(recipe, solved, (yield from read_progress()), context.today)
    return replace(puzzle_update(played), result=result, spoken=spoken_result(result))
