"""What was certain at one frame of a replay, and why. It rests only on what the player could see then."""

from collections.abc import Set
from dataclasses import replace

from ...coach.analysis import Analysis
from ...coach.explanation import Explanation, Mark, Step, joined
from ...coach.findings import Findings
from ...coach.move_review import review_last_move
from ...coach.overview import about_cell, overview
from ...core.game import Action, Game
from ...core.grid import Cell
from ...records.saves import read_save
from ...support.jobs import Job
from ..operation import operation


@operation
def certain_at(save: object, frame: int) -> Job[Explanation]:
    """The first step judges the next move, and marks all that was certain. The other steps say why."""
    played = read_save(save)
    before, after, judged = played.game.rewound(frame), played.game.rewound(frame + 1), []
    exploded = played.exploded(frame)
    if frame < len(played.game.moves):
        judged = yield from review_last_move(after, exploded=exploded)
    if after.exploded and judged and (last := after.moves[-1]).action is Action.CHORD:
        judged[0] = replace(judged[0], marks={**judged[0].marks, Mark.PLAYED: [last.cell]})
    if before.over or not before.opened:
        return judged
    found = _findings((yield from _analysis(before, exploded)))
    # A right flag that is about to be placed is drawn as a move alone. A cross under it would look like a mistake.
    coming = (after.flags & found.mines) | before.flags
    flagged = replace(found, position=replace(found.position, flags=frozenset(coming)))
    # A guess has been graded already, with the better cell if there was one.
    is_guess = bool(judged and before.targets(after.moves[-1]))
    seen = yield from overview(flagged, is_brief=True, with_guess=not is_guess)
    return [_together(judged[0], seen), *judged[1:]] if judged else [seen]


@operation
def explain_at(save: object, frame: int, cell: Cell) -> Job[Explanation]:
    """The argument for one cell, or else its odds. There is none for an open cell, or before or after the game."""
    played = read_save(save)
    game = played.game.rewound(frame)
    if game.over or not game.opened or cell in game.opened:
        return []
    analysis = yield from _analysis(game, played.exploded(frame))
    if cell not in analysis.safe | analysis.mines:
        return (yield from about_cell(_findings(analysis), cell))
    yield from analysis.deepen({cell})
    return analysis.why({cell})


def _analysis(game: Game, exploded: Set[Cell]) -> Job[Analysis]:
    analysis = Analysis(game.position(), game.flags, exploded)
    yield from analysis.find_certain()
    return analysis


def _findings(analysis: Analysis) -> Findings:
    safe, mines = frozenset(analysis.safe), frozenset(analysis.mines)
    return Findings(analysis.position, safe, mines, analysis.odds, analysis.is_complete)


def _together(judgement: Step, seen: Step) -> Step:
    """One step with the words and the marks of both. The mine that was hit keeps its cell to itself."""
    hit = {*judgement.marks.get(Mark.HIT, ())}
    marks = {mark: [cell for cell in cells if cell not in hit] for mark, cells in seen.marks.items()}
    figures = {cell: figure for cell, figure in seen.figures.items() if cell not in hit}
    return joined(judgement, replace(seen, marks=marks, figures=figures))
