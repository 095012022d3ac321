"""A puzzle under way, and how it is stored. Once it is solved, a training record takes the place of its save."""

from dataclasses import dataclass, field
from datetime import date

from ..core.board import Board
from ..core.game import Game
from ..core.grid import Cell, cells_to_hex
from ..core.pencil import Pencil, is_sound, no_marks
from ..formats.puzzle_links import parse_puzzle_link
from ..generator.puzzle_recipe import PuzzleRecipe
from ..generator.puzzle_search import DIFFICULTIES
from ..generator.seeds import parse_date
from ..support.errors import MinesweeperError, NewerFormatError, RecordError
from ..support.messages import message, sentences
from .migrations import NUMBER, TEXT, Format, Record, invalid
from .saves import read_cells

PUZZLE_SAVE = Format(
    {
        **dict.fromkeys(("id", "begun", "mines", "opened", "flags", "slipped", "hinted"), TEXT),
        **dict.fromkeys(("at", "elapsed", "slips", "hints"), NUMBER),
        "pencil": (dict,),
    },
    too_new=message("The saved puzzle comes from a newer release of the game."),
)


@dataclass
class PuzzleTry:
    recipe: PuzzleRecipe
    game: Game
    begun: date
    at: int = 0  # when it was last saved, in ms since 1970
    elapsed: int = 0
    slips: int = 0
    hints: int = 0
    slipped: frozenset[Cell] = frozenset()  # the cells that were guessed since the last proved move
    hinted: frozenset[Cell] = frozenset()  # the cells that the last hint led to
    pencil: Pencil = field(default_factory=no_marks)


def write_puzzle_save(played: PuzzleTry) -> Record:
    game = played.game
    cells = {"mines": game.board.mines, "opened": game.opened, "flags": game.flags}
    cells |= {"slipped": played.slipped, "hinted": played.hinted}
    return {
        "format": PUZZLE_SAVE.version,
        "id": played.recipe.link,
        "begun": played.begun.isoformat(),
        **{name: cells_to_hex(each) for name, each in cells.items()},
        **{name: getattr(played, name) for name in ("at", "elapsed", "slips", "hints", "pencil")},
    }


def read_puzzle_save(record: object) -> PuzzleTry:
    try:
        return _try_of(PUZZLE_SAVE.migrate(record))
    except NewerFormatError:
        raise
    except MinesweeperError as error:
        raise RecordError(sentences(message("The saved puzzle is damaged."), error.message)) from error


def _try_of(save: Record) -> PuzzleTry:
    recipe = parse_puzzle_link(save["id"])
    side, mine_count, *_ = DIFFICULTIES[recipe.difficulty]
    mines, opened, flags, slipped, hinted = (
        read_cells(save, name) for name in ("mines", "opened", "flags", "slipped", "hinted")
    )
    game = Game(Board(side, side, mines), opened=opened, flags=flags)
    sound = {
        "mines": len(mines) == mine_count,
        "opened": bool(opened),
        "flags": flags <= mines,
        "hinted": max(hinted, default=0) < side * side,
        "pencil": is_sound(save["pencil"], game.picture()),
    }
    if faults := [name for name, is_right in sound.items() if not is_right]:
        raise invalid(faults[0])
    at, elapsed, slips, hints = (save[name] for name in ("at", "elapsed", "slips", "hints"))
    return PuzzleTry(
        recipe, game, parse_date(save["begun"]), at, elapsed, slips, hints, slipped, hinted, save["pencil"]
    )
