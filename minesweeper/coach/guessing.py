"""Says which guess is best and why, and what a covered cell may turn out to be."""

from collections.abc import Set

from ..core.grid import Cell
from ..solver.guesses import Guesses
from ..solver.odds import percent, percent_of
from ..support.jobs import Job
from ..support.messages import Message, dotted, message, sentences
from .explanation import Explanation, Mark, Step, marked

_KEY = {
    Mark.ODDS: message("<odds>chance of a mine</odds>"),
    Mark.DEAD: message("<dead>dead: its number would be no news</dead>"),
    Mark.UNAVOIDABLE: message("<unavoidable>an unavoidable guess</unavoidable>"),
}
_CLEARLY = 0.05  # A sentence gives a chance as its reason only if it is ahead by this much.


def chosen_guess(guesses: Guesses, flags: Set[Cell] = frozenset()) -> Job[Cell]:
    """The best guess. If the player has flagged it, a cell of the same 50/50 will do, provided that it is as good."""
    best = yield from guesses.best()
    for group in (yield from guesses.unavoidable()) if best in flags else ():
        for cell in group if best in group else ():
            if cell not in flags and (yield from guesses.standing(cell)).grade == "best":
                return cell
    return best


def advice(guesses: Guesses, best: Cell) -> Job[Step]:
    """Name the best guess, say why it is best, and mark the dead cells and the unavoidable guesses."""
    odds = guesses.odds
    chance = percent(odds, best)
    dead, groups = (yield from guesses.dead()), (yield from guesses.unavoidable())
    own = next((group for group in groups if best in group), None)
    safest = min(odds.safest(), key=lambda cell: (cell in dead, cell))
    rival = [safest] if not own and percent(odds, safest) != chance else []
    if own:
        why = message("Nothing elsewhere will ever settle <unavoidable>these cells</unavoidable>, so guess now.")
    elif rival:
        why = yield from _over_the_safest(guesses, best, safest, safest in dead)
    else:
        why = yield from _among_the_safest(guesses, best, len(dead) == len(guesses.stuck.risk))
    unavoidable = {cell for group in ([own] if own else groups) for cell in group}
    figures = {cell: percent(odds, cell) for cell in (best, *rival, *unavoidable, *dead)}
    marks = {
        Mark.BEST: [best],
        Mark.RIVAL: rival,
        Mark.ODDS: figures.keys(),
        Mark.UNAVOIDABLE: unavoidable,
        Mark.DEAD: {*dead} - unavoidable,
    }
    return marked(sentences((yield from _lead(guesses, best)), why), guesses.stuck.position.width, marks, figures, _KEY)


def _lead(guesses: Guesses, best: Cell) -> Job[Message]:
    chance = percent(guesses.odds, best)
    if wins := (yield from guesses.wins(best)):
        return message(
            "<best>The best guess</best> has a mine chance of {chance}%, and wins {wins}% of the time.",
            chance=chance,
            wins=percent_of(wins, guesses.odds.layouts),
        )
    if (yield from guesses.standing(best)).is_exact:
        return message("<best>The best guess</best> has a mine chance of {chance}%.", chance=chance)
    return message("<best>The best guess</best>, by estimate, has a mine chance of {chance}%.", chance=chance)


def _over_the_safest(guesses: Guesses, best: Cell, safest: Cell, is_dead: bool) -> Job[Message]:
    if (yield from _wins_whenever_safe(guesses, best)):
        return message("Riskier than <rival>the safest cell</rival>, but if it is safe, the rest follows.")
    if is_dead:
        return message("<rival>The safest cell</rival> is dead: its number would be no news.")
    ours, theirs = (yield from guesses.prospect(best)), (yield from guesses.prospect(safest))
    bonus = (yield from guesses.swaps()).bonus
    if bonus.get(best, 0.0) - bonus.get(safest, 0.0) > _CLEARLY / 2:
        return message("Riskier than <rival>the safest cell</rival>, but it may spare you a 50/50 later.")
    if ours and theirs and ours.breakthrough - theirs.breakthrough > _CLEARLY:
        return message(
            "Riskier than <rival>the safest cell</rival>, but likelier to lead to a safe move: "
            "{chance}% against {other}%.",
            chance=_rounded(ours.breakthrough),
            other=_rounded(theirs.breakthrough),
        )
    return message("Riskier than <rival>the safest cell</rival>, but its number would tell you more.")


def _among_the_safest(guesses: Guesses, best: Cell, is_all_dead: bool) -> Job[Message]:
    if (yield from _wins_whenever_safe(guesses, best)):
        return message("If it is safe, the rest follows.")
    if is_all_dead:
        return message("No cell can tell you anything new, so only luck is left.")
    prospect = yield from guesses.prospect(best)
    if not (prospect and prospect.progress):
        return message("No cell is clearly safer.")
    if _rounded(prospect.progress) == "100":
        return message("If it is safe, a safe move follows.")
    return message(
        "If it is safe, a safe move follows {chance}% of the time.",
        chance=_rounded(prospect.progress),
    )


def _wins_whenever_safe(guesses: Guesses, cell: Cell) -> Job[bool]:
    return (yield from guesses.wins(cell)) == guesses.odds.layouts - guesses.odds.mined[cell]


def _win_chance(guesses: Guesses, wins: int | None) -> Message | None:
    if wins is None:
        return None
    return message("With best play, it wins {chance}% of the time.", chance=percent_of(wins, guesses.odds.layouts))


def outlook(guesses: Guesses, cell: Cell, *, is_stuck: bool) -> Job[Message | None]:
    """Say which numbers an undecided cell may show and, where a guess is forced, what opening it would win."""
    prospect = yield from guesses.prospect(cell)
    if prospect is None:
        return None
    if len(prospect.numbers) == 1:
        numbers = message("It is dead: it can only show {number}.", number=min(prospect.numbers))
    else:
        numbers = message("If it is safe, it shows one of these: {numbers}.", numbers=_listed(prospect.numbers))
    return sentences(numbers, _win_chance(guesses, (yield from guesses.wins(cell))) if is_stuck else None)


def safe_outlook(guesses: Guesses, cell: Cell) -> Job[Explanation]:
    """A step on the numbers that a safe cell may show, unless that is past the work limit."""
    prospect = yield from guesses.prospect(cell)
    if prospect is None:
        return []
    text = message("What <played>this cell</played> will show: {numbers}.", numbers=_listed(prospect.numbers))
    return [marked(text, guesses.stuck.position.width, {Mark.PLAYED: [cell]})]


def _listed(numbers: dict[int, float]) -> Message:
    return dotted(*(message("{number}\u00a0({chance}%)", number=n, chance=_rounded(p)) for n, p in numbers.items()))


def _rounded(chance: float) -> str:
    """A sum of chances that make up the whole may fall short of 1 in its last digit."""
    return "100" if chance > 1 - 1e-12 else percent_of(chance)
