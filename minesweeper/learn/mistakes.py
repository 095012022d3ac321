"""Turning a moment of a game into a drill. The drill shows the game's own position, or a part of it."""

from collections.abc import Set

from ..coach.analysis import Analysis
from ..coach.explanation import Explanation, Mark, pattern_of
from ..core.game import Game
from ..core.grid import Cell
from ..records.training import Cause, Mistake
from ..support.jobs import Job
from .cutting import BoardInPlay, Box, cut


def mistake_at(game: Game, missed: Cell, played: Set[Cell], cause: Cause, exploded: Set[Cell]) -> Job[Mistake]:
    """`missed` is the certain cell that the player could have found, and `played` holds the cells that they chose."""
    board, width = game.board, game.board.width
    analysis = Analysis(game.position(), game.flags, exploded)
    yield from analysis.deepen({missed})
    argument, certain = analysis.why({missed}), analysis.safe | analysis.mines
    given = game.flags & analysis.mines | exploded  # Any other flag was a guess.
    undecided = set(range(len(board.numbers))) - game.opened - given
    in_play = BoardInPlay(width, board.height, board.mines, given, undecided)
    place = (in_play.grown(_clues(argument[-1:]) or {missed}) | {missed, *played}) & undecided

    box = _sealed_box(in_play, in_play.grown(place | _clues(argument)))
    cells, setup = box.cells(width), cut(in_play, box)
    # The mine count, or numbers outside the box, may prove more than the box does. Then the whole board is used.
    is_smaller = len(cells) < len(board.numbers) and game.opened.intersection(cells)
    if not (
        is_smaller and {cells[cell] for cell in (yield from setup.find_answer())} == certain & undecided & {*cells}
    ):
        box = Box(range(board.height), range(width))
        cells, setup = box.cells(width), cut(in_play, box, is_counted=True)
    return {
        "rows": setup.rows,
        "is_counted": setup.is_counted,
        "place": [index for index, cell in enumerate(cells) if cell in place],
        "aim": [index for index, cell in enumerate(cells) if cell in place and cell in certain],
        "pattern": pattern_of(argument).value,
        "cause": cause,
    }


def _clues(steps: Explanation) -> set[Cell]:
    return {clue for step in steps for mark in (Mark.CLUE, Mark.OTHER) for clue in step.marks.get(mark, ())}


def _sealed_box(in_play: BoardInPlay, cells: Set[Cell]) -> Box:
    """The smallest box around the cells that holds all the covered neighbours of each number in it."""
    covered, box = in_play.undecided | in_play.found, Box.around(cells, in_play.width)
    while True:
        inside = set(box.cells(in_play.width))
        outside = in_play.grown(inside - covered) & covered - inside
        if not outside:
            return box
        box = Box.around(inside | outside, in_play.width)
