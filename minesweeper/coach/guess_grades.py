"""Grades a guess that a player made, by what they could see."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..core.grid import Cell
from ..solver.guesses import NEARLY, Grade, Guesses, is_stuck
from ..solver.odds import percent, percent_of
from ..support.jobs import Job
from ..support.messages import Message, message, sentences
from .explanation import Mark, Step, marked

GuessGrade = Literal["needless", Grade]


class GradedGuess(NamedTuple):
    grade: GuessGrade
    cell: Cell  # of those that the move opened, the riskiest
    chance: str  # of a mine there, in percent
    risk: float  # the same, from 0 to 1
    better: Cell | None = None
    is_exact: bool = True
    is_unavoidable: bool = False


def grade_guess(guesses: Guesses, opened: Sequence[Cell]) -> Job[GradedGuess]:
    """`opened` has the cells of one move. At least one is uncertain, and none is certainly a mine."""
    odds = guesses.odds
    cell = max(opened, key=odds.mined.__getitem__)
    # A guess that must come some time costs nothing now, even while other cells are safe.
    is_unavoidable = any(cell in group for group in (yield from guesses.unavoidable()))
    needless = GradedGuess("needless", cell, percent(odds, cell), odds.mined[cell] / odds.layouts)
    if not (is_unavoidable or is_stuck(odds)):
        return needless
    grade, better, is_exact = yield from guesses.standing(cell)
    alone = odds.layouts - odds.mined[cell]
    if len(opened) > 1 and (together := (yield from guesses.joint_safety([*opened]))) < alone:
        # A chord took several risks at once, where one click would have shown a number first.
        grade, better = (
            "near" if grade != "poor" and together / alone >= NEARLY else "poor",
            cell if better is None else better,
        )
        is_exact = False
    if grade != "best" and not is_stuck(odds):
        return needless
    return GradedGuess(grade, cell, needless.chance, needless.risk, better, is_exact, is_unavoidable)


def described(guess: GradedGuess) -> Message:
    chance = guess.chance
    if guess.grade == "best" and guess.is_unavoidable:
        return message("An unavoidable guess, with a mine chance of {chance}%.", chance=chance)
    said = {
        "needless": message(
            "A needless guess, with a mine chance of {chance}%: another cell was certainly safe.", chance=chance
        ),
        "best": message("A forced guess, and the best one, with a mine chance of {chance}%.", chance=chance),
        "near": message("A forced guess, nearly as good as the best, with a mine chance of {chance}%.", chance=chance),
        "poor": message("A forced guess, but a poor one, with a mine chance of {chance}%.", chance=chance),
    }
    return sentences(said[guess.grade], estimated(guess))


def estimated(guess: GradedGuess) -> Message | None:
    return None if guess.is_exact else message("That judgement is an estimate.")


def better_cell(guesses: Guesses, guess: GradedGuess, *, with_reason: bool = True) -> Job[Step | None]:
    """Show the cell that would have been better, if there is one."""
    if guess.better is None:
        return None
    odds, better = guesses.odds, guess.better
    text = message("<best>This cell</best> was better, with a mine chance of {chance}%.", chance=percent(odds, better))
    why = (yield from _why_better(guesses, better, guess.cell)) if with_reason else None
    return marked(sentences(text, why), guesses.stuck.position.width, {Mark.BEST: [better]})


def _why_better(guesses: Guesses, better: Cell, cell: Cell) -> Job[Message | None]:
    odds = guesses.odds
    if better == cell:
        return message("Opened alone, it would have shown its number first.")
    most, wins = (yield from guesses.wins(better)), (yield from guesses.wins(cell))
    if most and wins:
        return message(
            "With best play it wins {chance}% of the time, and yours {other}%.",
            chance=percent_of(most, odds.layouts),
            other=percent_of(wins, odds.layouts),
        )
    ours, theirs = (yield from guesses.prospect(cell)), (yield from guesses.prospect(better))
    bonus = (yield from guesses.swaps()).bonus
    if ours and len(ours.numbers) == 1:
        return message("Yours was dead: its number was no news.")
    if odds.mined[better] < odds.mined[cell]:
        return None
    if bonus.get(better, 0.0) > bonus.get(cell, 0.0) + 0.02:
        return message("It could have spared you a 50/50 later.")
    if ours and theirs and theirs.breakthrough > ours.breakthrough:
        return message("It was likelier to lead to a safe move.")
    return message("Its number would have told you more.")
