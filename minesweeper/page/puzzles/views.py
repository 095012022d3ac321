"""A puzzle as the page shows it. Nothing here gives away a mine before the end."""

from dataclasses import dataclass, field
from datetime import date

from ...coach.explanation import Explanation
from ...core.grid import Cell
from ...core.pencil import Sketch, sketch
from ...generator.puzzle_recipe import PuzzleRecipe
from ...learn.progress import TrainingProgress
from ...puzzles.standing import Cleanness, cleanness, suggested_difficulty
from ...records.puzzle_saves import PuzzleTry
from ...records.training import PuzzleSolved
from ...support.messages import Message, dotted, message, plural, sentences
from ..controls import PLAYING, HowToPlay
from ..pictures import Picture, picture_of
from ..puzzle_days import PuzzleLink, about_puzzle, outcome_of, puzzle_runs, slips_and_hints

_SIGNS: dict[Cleanness, str] = {"clean": "⭐", "slips": "✅", "hints": "💡"}


@dataclass(frozen=True)
class PuzzleResult:
    standing: Cleanness
    outcome: Message
    time: Message
    notes: list[Message]
    shared: list[Message]  # the lines of the text to share, which name no cell
    onward: PuzzleLink


@dataclass
class PuzzleUpdate:
    link: str
    day: str | None
    title: Message
    about: Message
    board: Picture
    sketch: Sketch
    mines_left: Message
    tally: Message
    elapsed: int
    hint_warning: Message | None  # If a hint has a cost, the first press of Hint only shows this.
    how_to_play: HowToPlay
    # What came of this request.
    result: PuzzleResult | None = None
    played: Cell | None = None
    status: Message | None = None
    is_slip: bool = False
    explanation: Explanation = field(default_factory=list)
    spoken: Message | None = None


def puzzle_update(played: PuzzleTry) -> PuzzleUpdate:
    recipe, game = played.recipe, played.game
    warning = message("A hint is counted in your result. Press Hint again to take it.")
    return PuzzleUpdate(
        recipe.link,
        recipe.day.isoformat() if recipe.day else None,
        recipe.title,
        about_puzzle(recipe.difficulty),
        picture_of(game),
        sketch(played.pencil, game.picture(), game.board.width),
        message("Mines left: {mines}", mines=game.mines_left),
        slips_and_hints(played.slips, played.hints),
        played.elapsed,
        None if played.hints else warning,
        PLAYING,
    )


def puzzle_result(recipe: PuzzleRecipe, solved: PuzzleSolved, progress: TrainingProgress, today: date) -> PuzzleResult:
    """The first solving of a puzzle is its result, and is what is shared. `solved` may be a later one."""
    first = progress.puzzles.get(recipe.link, solved)
    notes, run = [], puzzle_runs(progress, today)["run"]
    if first != solved:
        notes.append(message("Your first result stands: {outcome}.", outcome=outcome_of(first)))
    is_in_run = bool(run and recipe.day and recipe.day.isoformat() in progress.puzzle_days)
    days = plural("{count} day in a row", "{count} days in a row", count=run)
    if recipe.day and recipe.day.isoformat() not in progress.puzzle_days:
        notes.append(message("Only a puzzle that is solved on its day adds to your run."))
    elif is_in_run:
        notes.append(days)
    sign = Message("{sign} {words}", {"sign": _SIGNS[cleanness(first)], "words": outcome_of(first)})
    shared = [
        dotted(message("Minesweeper"), recipe.title, about_puzzle(recipe.difficulty)),
        dotted(sign, _clock_time(first["time"]), days if is_in_run and run > 1 else None),
    ]
    suggested = suggested_difficulty(progress.puzzles.values())
    onward = PuzzleLink(message("Next: difficulty {difficulty}", difficulty=suggested), f"puzzle/{suggested}")
    return PuzzleResult(cleanness(solved), outcome_of(solved), _clock_time(solved["time"]), notes, shared, onward)


def spoken_result(result: PuzzleResult) -> Message:
    return sentences(message("Solved!"), dotted(result.outcome, result.time, *result.notes))


def _clock_time(time: int) -> Message:
    minutes, seconds = divmod(time // 1000, 60)
    return message("{minutes}:{seconds}", minutes=minutes, seconds=f"{seconds:02}")
