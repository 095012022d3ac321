"""Explains why no layout fits, by finding a few numbers or a few flags that cannot all be right."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.grid import Cell, distance
from ..core.position import Position
from ..solver.fast_rule_one import Settled
from ..solver.odds import WORK_LIMIT, totals_job
from ..solver.rules import Solver
from ..support.jobs import Job
from ..support.messages import Message, message, plural, sentences
from .explanation import Mark, Step, marked
from .mine_count import allowed_counts

_CHECKING = message("Looking for the contradiction…")
# A wrong mine count can involve every number on the board. Marking more than this many would tell the player nothing.
_MOST_WITH_COUNT = 12
_MOST_TRIALS = 400
_TRIAL_WORK = 10_000
_CLAIMS_A_SLICE = 300


class _Claim(NamedTuple):
    """A number or a flag: it says that some cells hold so many mines."""

    at: Cell
    cells: set[Cell]
    mines: int


class _Trials:
    """Tests whether sets of claims fit those that are `granted`. If the work runs out, they are taken to fit."""

    def __init__(self, width: int, undecided: set[Cell], total: int | None, granted: Sequence[_Claim] = ()) -> None:
        self._width, self._undecided, self._total, self._granted = width, undecided, total, granted
        self._left, self._unpaused = _MOST_TRIALS, 0

    def clash(self, claims: Sequence[_Claim]) -> Job[bool]:
        every = [*self._granted, *claims]
        self._left -= 1
        self._unpaused += len(every)
        if self._unpaused > _CLAIMS_A_SLICE:
            self._unpaused = 0
            yield _CHECKING
        clues, lacks = {each.at: each.cells for each in every}, {each.at: each.mines for each in every}
        totals, left_out = yield from totals_job(Settled([], [], self._undecided, clues, lacks, None), _TRIAL_WORK)
        if left_out:
            self._left -= 10
            return False
        return not totals if self._total is None else self._total not in totals

    def fewest(self, clashing: list[_Claim]) -> Job[list[Cell]]:
        """Reduce claims that clash to a set that still does. None of it can be spared, unless the work ran out."""
        needed: list[_Claim] = []
        while clashing and not (yield from self.clash(needed)):
            if self._left < 0:
                return [claim.at for claim in needed + clashing]
            # The shortest run of claims that clashes ends in one that is needed.
            fits, clashes = 0, len(clashing)
            while clashes - fits > 1:
                length = min(2 * fits + 1, (fits + clashes) // 2) if needed else (fits + clashes) // 2
                fits, clashes = (
                    (fits, length) if (yield from self.clash(needed + clashing[:length])) else (length, clashes)
                )
            needed.append(clashing[fits])
            clashing = sorted(clashing[:fits], key=lambda claim: distance(claim.at, needed[0].at, self._width))
        return [claim.at for claim in needed]


def _claims(solver: Solver | Settled) -> list[_Claim]:
    return [_Claim(clue, cells, solver.lacks[clue]) for clue, cells in solver.clues.items()]


def plain_contradiction(position: Position) -> Step | None:
    """Find a contradiction that one or two numbers show, if there is one."""
    solver, width = Solver(position), position.width
    for cell, number in enumerate(position.numbers):
        if number and number > (room := len(solver.clues.get(cell, ()))):
            return marked(_too_little_room(number, room), width, {Mark.FAULT: [cell]})
    for clue, cells in solver.clues.items():
        for other in sorted(solver.partners(clue)) if solver.lacks[clue] else ():
            shared = cells & solver.clues[other]
            if (least := solver.lacks[clue] - len(cells - shared)) > solver.lacks[other]:
                text = _too_many_shared(solver.lacks[clue], least, solver.lacks[other])
                return marked(text, width, {Mark.FAULT: [clue, other], Mark.SHARED: shared})
    return None


def contradiction(position: Position) -> Job[Step]:
    """Explain a position that is known to be impossible. The step's `FAULT` marks are the numbers that show it."""
    if plain := plain_contradiction(position):
        return plain
    solver, width, count = Solver(position), position.width, position.mine_count
    claims = _claims(solver)
    totals = [] if count is None else (yield from allowed_counts(position, WORK_LIMIT))
    if count is None or not totals:
        text = message("No layout of mines fits all of <fault>these numbers</fault>.")
        return marked(text, width, {Mark.FAULT: (yield from _Trials(width, solver.undecided, None).fewest(claims))})
    if count in totals:
        return Step(message("No layout fits both these numbers and a mine count of {mines}.", mines=count))
    text = _count_is_off(count, totals)
    if len(claims) <= 4 * _MOST_WITH_COUNT:
        clues = yield from _Trials(width, solver.undecided, count).fewest(claims)
        if 0 < len(clues) <= _MOST_WITH_COUNT:
            shown = plural(
                "<fault>This number</fault> is enough to show it.",
                "<fault>These {count} numbers</fault> are enough to show it.",
                count=len(clues),
            )
            return marked(sentences(text, shown), width, {Mark.FAULT: clues})
    return Step(text)


def flag_clash(position: Position, settled: Settled, doubtful: set[Cell]) -> Job[Step | None]:
    """Among flags that could each be right, find some that cannot all be right."""
    claims = [_Claim(flag, {flag}, 1) for flag in sorted(doubtful)]
    width, numbers = position.width, _claims(settled)
    for number in numbers:
        if len(flags := number.cells & doubtful) > number.mines:
            text = message(
                "<fault>These flags</fault> cannot all be right: they are too many for <clue>this number</clue>."
            )
            return marked(text, width, {Mark.FAULT: flags, Mark.CLUE: [number.at]})
    trials = _Trials(width, settled.undecided, settled.mines_left, numbers)
    if not (yield from trials.clash(claims)):
        return None
    text = message("<fault>These flags</fault> cannot all be right: no layout has a mine under each.")
    return marked(text, width, {Mark.FAULT: (yield from trials.fewest(claims))})


def _too_little_room(number: int, room: int) -> Message:
    if not room:
        return message("<fault>This {number}</fault> touches no covered cell.", number=number)
    return plural(
        "<fault>This {number}</fault> touches only one covered cell.",
        "<fault>This {number}</fault> touches only {count} covered cells.",
        count=room,
        number=number,
    )


def _too_many_shared(number: int, least: int, other: int) -> Message:
    if not other:
        return message(
            "<fault>These two cells</fault> disagree. The {number} needs a mine "
            "<shared>where they both reach</shared>, and the blank cell allows none.",
            number=number,
        )
    return plural(
        "<fault>These two numbers</fault> disagree. The {number} needs {count} mine "
        "<shared>where they both reach</shared>, and the {other} allows only {other}.",
        "<fault>These two numbers</fault> disagree. The {number} needs {count} mines "
        "<shared>where they both reach</shared>, and the {other} allows only {other}.",
        count=least,
        number=number,
        other=other,
    )


def _count_is_off(count: int, totals: list[int]) -> Message:
    if count < totals[0]:
        return plural(
            "The numbers need at least {count} mine, but the mine count is {mines}.",
            "The numbers need at least {count} mines, but the mine count is {mines}.",
            count=totals[0],
            mines=count,
        )
    if count > totals[-1]:
        return plural(
            "There is room for at most {count} mine, but the mine count is {mines}.",
            "There is room for at most {count} mines, but the mine count is {mines}.",
            count=totals[-1],
            mines=count,
        )
    return message("The numbers allow fewer mines, or more, but the mine count is {mines}.", mines=count)
