"""Explains why a game was lost, judging by what the player could see before the last move."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Literal

from ..core.game import Action, Game
from ..core.grid import Cell
from ..support.jobs import Job
from ..support.messages import Message, message, plural, sentences
from .analysis import TOO_HARD, Analysis
from .explanation import Explanation, Mark, Step, joined, marked
from .guess_grades import GradedGuess, better_cell, described, estimated, grade_guess
from .hints import Hint

Kind = Literal["wrong-flag", "provable-mine", "needless-guess", "forced-guess", "too-hard"]
# What a loss came down to, whether it was a click or a chord. A forced guess here is one that was well chosen.
LossCause = Literal[Kind, "poor-guess"]


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    explanation: Explanation  # The first step is the judgement, and the rest are its grounds.
    before: str  # This is the picture of the board before the last move.
    before_with_mines: str  # This is the final picture, without any safe cells that a fatal chord opened.
    missed: Cell | None  # This is the certain cell that the explanation leads to.
    cause: LossCause


def verdict(lost: Game, *, exploded: Set[Cell] = frozenset()) -> Job[Verdict]:
    """Judge a loss. `exploded` holds the mines that the player hit earlier, before carrying on with the game."""
    game, hit, wrong = lost.rewound(-1), lost.exploded, misleading_flags(lost)
    is_chord = lost.moves[-1].action is Action.CHORD
    analysis = Analysis(game.position(), game.flags, exploded)
    is_plain = hit & analysis.mines and wrong <= analysis.safe
    yield from analysis.judge_flags() if is_plain else analysis.deepen(hit | wrong)
    guess, opened = None, game.targets(lost.moves[-1])
    if analysis.odds and analysis.mines.isdisjoint(opened) and not (is_chord and wrong & analysis.safe):
        guess = yield from grade_guess(analysis.guesses, opened)
    if guess and guess.grade != "needless":
        kind: Kind = "forced-guess"
        missed, grounds = None, [(yield from _odds_of(analysis, guess))]
    else:
        kind, missed, grounds = _grounds(analysis, hit, wrong, is_chord)
    if is_chord:
        text = sentences(_chord(len(hit), len(wrong)), _avoidable(kind, guess))
    else:
        text = sentences(_click(kind, guess), _misled(len(wrong)) if wrong else None)
    judgement = marked(text, analysis.width, {Mark.HIT: hit, Mark.FAULT: wrong})
    if guess and (better := (yield from better_cell(analysis.guesses, guess, with_reason=False))):
        judgement = joined(judgement, better)
    before = game.picture()
    with_mines = "".join(old if new.isdigit() else new for old, new in zip(before, lost.picture(), strict=True))
    cause: LossCause = "poor-guess" if guess and guess.grade == "poor" else kind
    return Verdict("wrong-flag" if is_chord else kind, [judgement, *grounds], before, with_mines, missed, cause)


def misleading_flags(lost: Game) -> set[Cell]:
    """Return the wrong flags that a fatal chord trusted.

    After a click, return those beside the mine, or beside a number that touches it.
    """
    around, last = lost.board.neighbours, lost.moves[-1]
    middles = {last.cell} if last.action is Action.CHORD else {last.cell, *lost.opened.intersection(around[last.cell])}
    return lost.flags.intersection(near for cell in middles for near in around[cell]) - lost.board.mines


def wrong_flag_reminder(lost: Game) -> Hint | None:
    """Point out the wrong flags to a player who carries on from before the mistake."""
    wrong = sorted(misleading_flags(lost))
    if not wrong:
        return None
    text = plural(
        "<fault>This flag</fault> is wrong. Take it off before you go on.",
        "<fault>These flags</fault> are wrong. Take them off before you go on.",
        count=len(wrong),
    )
    return Hint(
        None, [marked(text, lost.board.width, {Mark.FAULT: wrong})], tuple((Action.FLAG, flag) for flag in wrong)
    )


def _grounds(
    analysis: Analysis, hit: Set[Cell], wrong: Set[Cell], is_chord: bool
) -> tuple[Kind, Cell | None, Explanation]:
    focus = min(hit)
    flag = {analysis.easiest(wrong & analysis.safe, focus)} if wrong & analysis.safe else set()
    if is_chord and flag:
        return "wrong-flag", min(flag), analysis.why(flag)
    if again := hit & analysis.given:
        text = message("<known>This mine</known> had already gone off in this game.")
        step = marked(text, analysis.width, {Mark.KNOWN: [min(again)]})
        return "provable-mine", min(flag, default=None), [step, *analysis.why(flag)]
    if hit & analysis.mines:
        mine = analysis.easiest(hit & analysis.mines, focus)
        return "provable-mine", mine, analysis.why({mine, *flag}, opened={mine})
    if analysis.safe:
        safe = flag or {analysis.easiest(analysis.safe, focus)}
        return "needless-guess", min(safe), analysis.why(safe)
    return "too-hard", None, [Step(TOO_HARD)]


def _odds_of(analysis: Analysis, guess: GradedGuess) -> Job[Step]:
    groups = yield from analysis.guesses.unavoidable()
    if guess.is_unavoidable:
        text = message("Nothing elsewhere could ever have settled <unavoidable>these cells</unavoidable>.")
        step = marked(text, analysis.width, {Mark.UNAVOIDABLE: next(each for each in groups if guess.cell in each)})
    else:
        step = Step(message("No cell was certainly safe."))
    if better := (yield from better_cell(analysis.guesses, guess)):
        yours = message("<rival>Your guess</rival> had a mine chance of {chance}%.", chance=guess.chance)
        step = joined(marked(yours, analysis.width, {Mark.RIVAL: [guess.cell]}), better)
    return step if analysis.safe else analysis.with_odds(step)


def _click(kind: Kind, guess: GradedGuess | None) -> Message:
    if kind == "provable-mine":
        return message("<hit>That cell</hit> was certainly a mine.")
    if kind == "needless-guess":
        return message("<hit>That</hit> was a needless guess: another cell was certainly safe.")
    if guess is None:
        return message("<hit>That</hit> may have been a forced guess.")
    chance = guess.chance
    if guess.grade == "best" and guess.is_unavoidable:
        said = message(
            "Bad luck: <hit>that guess</hit> was unavoidable, with a mine chance of {chance}%.", chance=chance
        )
    elif guess.grade == "best":
        said = message(
            "Bad luck: a guess was forced, and <hit>yours</hit> was the best, with a mine chance of {chance}%.",
            chance=chance,
        )
    elif guess.grade == "near":
        said = message(
            "A guess was forced, and <hit>yours</hit> was nearly as good as the best, with a mine chance of {chance}%.",
            chance=chance,
        )
    else:
        said = message(
            "A guess was forced, but <hit>yours</hit> was a poor one, with a mine chance of {chance}%.", chance=chance
        )
    return sentences(said, estimated(guess))


def _misled(flags: int) -> Message:
    return plural(
        "<fault>Your flag</fault> near it was wrong.", "<fault>Your flags</fault> near it were wrong.", count=flags
    )


def _chord(mines: int, flags: int) -> Message:
    if mines > 1:
        return message("Your chord trusted <fault>wrong flags</fault>, and opened <hit>mines</hit>.")
    return plural(
        "Your chord trusted <fault>a wrong flag</fault>, and opened <hit>a mine</hit>.",
        "Your chord trusted <fault>wrong flags</fault>, and opened <hit>a mine</hit>.",
        count=flags,
    )


def _avoidable(kind: Kind, guess: GradedGuess | None) -> Message:
    if kind == "wrong-flag":
        return message("That could have been avoided: the numbers showed the mistake.")
    if kind == "provable-mine":
        return message("That could have been avoided: the numbers showed a mine there.")
    if kind == "needless-guess":
        return message("That could have been avoided: it was a guess, while another cell was certainly safe.")
    if guess:
        return sentences(message("Bad luck.") if guess.grade == "best" else None, described(guess))
    return message("It may have been a forced guess.")
