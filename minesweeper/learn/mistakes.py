"""The puzzle that teaches what a player missed at one moment of a game."""

from collections.abc import Iterator

from ..coach.analysis import Analysis
from ..coach.explanation import Explanation, Mark
from ..coach.patterns import Pattern, hardest
from ..game import Game
from ..grid import Cell
from ..records.training import Cause, Mistake
from .cutting import Box, Scene, closed_box, counted_box, cut
from .drills import LONGEST_SIDE
from .puzzles import OPEN, Puzzle

_SHORT_ANSWER = 8  # cells


def pattern_of(argument: Explanation) -> Pattern:
    """What only a search of all layouts shows is filed with the hardest."""
    return hardest([step.pattern for step in argument if step.pattern] or [Pattern.CHAIN])


def mistake_at(game: Game, analysis: Analysis, cell: Cell, cause: Cause) -> Mistake | None:
    """`analysis` proves the cell. Of the cuts that do too, the best needs the same pattern and has a short answer."""
    argument = analysis.why({cell})
    pattern, width = pattern_of(argument), analysis.width
    undecided = set(range(len(game.board.numbers))) - game.opened - analysis.given
    scene = Scene(width, game.board.height, game.board.mines, analysis.given, undecided)

    def drawbacks(puzzle: Puzzle) -> tuple[bool, int]:
        first = puzzle.first_pattern()
        is_easier = pattern.rank > Pattern.SATISFIED.rank and first is not None and first.rank < pattern.rank
        return is_easier, max(len(puzzle.answer), _SHORT_ANSWER)

    sound = [
        puzzle
        for box, puzzle in _cuts(game, scene, argument, cell, analysis.has_argument(cell))
        if OPEN in puzzle.rows and box.cells(width).index(cell) in puzzle.answer
    ]
    if not sound:
        return None
    best = min(sound, key=drawbacks)
    return {"rows": best.rows, "is_counted": best.is_counted, "pattern": pattern.value, "cause": cause}


def _cuts(game: Game, scene: Scene, argument: Explanation, cell: Cell, is_argued: bool) -> Iterator[tuple[Box, Puzzle]]:
    """The truest first."""
    around, width = game.board.neighbours, scene.width
    if not is_argued or any(step.pattern is Pattern.COUNT for step in argument):
        box = counted_box(scene)
        yield box, cut(scene, box, is_counted=True)
        return
    clues = {clue for step in argument for mark in (Mark.CLUE, Mark.OTHER) for clue in step.marks.get(mark, ())}
    read = scene.grown(clues)
    closed = closed_box(scene, cell, LONGEST_SIDE)
    if closed and read <= set(closed.cells(width)):
        yield closed, cut(scene, closed)
    wide, tight = Box.around(scene.grown(read), width), Box.around(read, width)
    for box in (wide, tight) if wide.side <= LONGEST_SIDE else (tight,):
        yield box, cut(scene, box)
        outside = scene.undecided - set(box.cells(width))
        leaking = {each for each in box.cells(width) if each in game.opened and not outside.isdisjoint(around[each])}
        yield box, cut(scene, box, hidden=leaking)
