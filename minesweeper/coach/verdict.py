"""Why a game was lost, judged by what could be seen before the last move."""

from dataclasses import dataclass
from typing import Literal

from ..game import Action, Game
from ..grid import Cell, place
from ..jobs import Job
from ..messages import message, sentences
from .analysis import TOO_HARD, Analysis
from .explanation import Explanation, Mark, percent, plain

Kind = Literal["wrong-flag", "provable-mine", "needless-guess", "forced-guess", "too-hard"]


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    explanation: Explanation
    before: str  # the picture of the board as it stood


def verdict(lost: Game) -> Job[Verdict]:
    game = lost.rewound(-1)
    analysis = Analysis(game.position())
    last = lost.moves[-1]
    kind: Kind
    if last.action is Action.CHORD:
        kind, told = "wrong-flag", _wrong_flag(game, analysis, last.cell)
    else:
        kind, told = yield from _opened_mine(game, analysis, last.cell)
    return Verdict(kind, told, game.picture())


def _wrong_flag(game: Game, analysis: Analysis, chorded: Cell) -> Explanation:
    wrong = game.flags.intersection(game.board.neighbours[chorded]) - game.board.mines
    provable = wrong & analysis.proved.safe
    flag = min(provable or wrong)
    reason = analysis.why(flag, fault=True) if provable else plain(message("The numbers did not prove a mine there."))
    told = reason.after(
        message("That chord rested on a wrong flag, the outlined one."),
        message("That chord rested on a wrong flag, at {place}.", place=place(flag, analysis.width)),
    )
    return told.marking([flag], Mark.FAULT)


def _opened_mine(game: Game, analysis: Analysis, cell: Cell) -> Job[tuple[Kind, Explanation]]:
    provable = message("That cell was provably a mine.")
    needless = message("That was a guess, while another cell was provably safe.")
    if cell in analysis.proved.mines:
        return "provable-mine", analysis.why(cell, fault=True).after(provable)
    odds = yield from analysis.odds()
    kind: Kind
    if odds and odds.mined[cell] == odds.layouts:
        kind = "provable-mine"
        told = plain(message("Every layout that fits the numbers and the mine count puts one there.")).after(provable)
    elif analysis.proved.safe:
        kind, told = "needless-guess", analysis.why(analysis.easiest_safe(cell)).after(needless)
    elif odds is None:
        kind, told = "too-hard", plain(TOO_HARD)
    else:
        best = analysis.best_guess(odds, cell, game.flags)
        told = analysis.by_odds(odds, best)
        forced = message("The guess was forced, and its chance of a mine was {chance}%.", chance=percent(odds, cell))
        if odds.mined[best] == 0:
            kind, told = "needless-guess", told.after(needless)
        elif percent(odds, best) == percent(odds, cell):
            is_safest = odds.mined[best] == odds.mined[cell]
            text = sentences(
                forced, message("No cell was safer.") if is_safest else message("No cell was even 1% safer.")
            )
            kind, told = (
                "forced-guess",
                Explanation(text, text, dict.fromkeys(analysis.proved.mines, Mark.KNOWN), told.percents),
            )
        else:
            kind, told = "forced-guess", told.after(forced)
    return kind, told.marking([cell], Mark.FAULT)
