"""One deduction as one sentence."""

from collections.abc import Set
from dataclasses import dataclass

from ..grid import Cell, place
from ..solver import Deduction, Rule, Solver
from .explanation import Explanation, Mark, counted, places
from .patterns import pattern


def explain(
    step: Deduction, solver: Solver, witnesses: Set[Cell] = frozenset(), fault: Cell | None = None
) -> Explanation:
    """Explain a step that `solver` has not applied yet.

    `witnesses` are the numbers that force mines which the step counts and the player has not flagged.
    `fault` is the one cell to conclude about, where the player got it wrong.
    """
    known = mines_counted(step, solver)
    named = pattern(step, solver)
    marks = dict.fromkeys(witnesses | set(named[1] if named else ()), Mark.WITNESS)
    for cells, mark in (
        (known, Mark.KNOWN),
        (solver.safe.intersection(near for clue in step.clues for near in solver.neighbours[clue]), Mark.CLEARED),
        (step.shared, Mark.SHARED),
        (step.clues, Mark.CLUE),
        (step.safe, Mark.SAFE),
        (step.mines, Mark.MINE),
        (() if fault is None else (fault,), Mark.FAULT),
    ):
        marks.update(dict.fromkeys(cells, mark))
    opening = ""
    if named:
        opening = f"A {named[0]} pattern{' once known mines are taken off' if known else ''}: "
    text, spoken = (
        opening + _Wording(step, solver, known, witnesses, fault, aloud).sentence() for aloud in (False, True)
    )
    if Mark.CLEARED in marks.values():
        text = f"{text[:-1]} (small ticks were proved safe first)."
    return Explanation(text[0].upper() + text[1:], spoken[0].upper() + spoken[1:], marks)


def mines_counted(step: Deduction, solver: Solver) -> set[Cell]:
    """The mines, proved before, that a step rests on."""
    if step.rule is Rule.MINE_COUNT:
        return set(solver.mines)
    return solver.mines.intersection(near for clue in step.clues for near in solver.neighbours[clue])


@dataclass(frozen=True)
class _Wording:
    step: Deduction
    solver: Solver
    known: Set[Cell]
    witnesses: Set[Cell]
    fault: Cell | None
    aloud: bool

    def sentence(self) -> str:
        if self.step.rule is Rule.ONE_NUMBER:
            return self._one_number()
        return self._two_numbers() if self.step.rule is Rule.TWO_NUMBERS else self._mine_total()

    def _one_number(self) -> str:
        step, clue = self.step, self.step.clues[0]
        name, number = self._name(clue), self.solver.numbers[clue]
        if step.mines:
            lacks, cells = counted(step.lacks[0], "more mine" if self.known else "mine"), len(step.mines)
            return f"{name} needs {lacks} and has only {counted(cells, 'possible cell')}, so {self._outcome()}."
        if not number:
            return f"{name} touches no mine, so {self._outcome()}."
        mines = "its mine" if number == 1 else "both its mines" if number == 2 else f"all {number} of its mines"
        return f"{name} already touches {mines}{self._forced_by()}, so {self._outcome()}."

    def _two_numbers(self) -> str:
        step = self.step
        first, second = (self._name(clue) for clue in step.clues)
        needs = counted(step.lacks[0], "more mine" if self.known else "mine")
        shared = "the cells it shares with" if self.aloud else "the striped cells it shares with"
        if step.mines:
            reason = f"{first} needs {needs}, but {shared} {second} can hold only {step.lacks[1]}"
        else:
            reason = f"{first} must get {needs} from {shared} {second}, which then needs no more"
        return f"{reason}, so {self._outcome()}."

    def _mine_total(self) -> str:
        total = self.solver.mine_count
        if self.step.safe:
            found = "the only mine is" if total == 1 else f"all {total} mines are"
            return f"by the mine count, {found} accounted for, so every other covered cell is safe."
        left = len(self.step.mines)
        return (
            f"by the mine count, the last {counted(left, 'mine')} must lie in "
            f"the last {counted(left, 'undecided cell')}."
        )

    def _outcome(self) -> str:
        if self.fault is not None:
            subject = place(self.fault, self.solver.width) if self.aloud else "the outlined cell"
            return f"{subject} is {'safe' if self.fault in self.step.safe else 'a mine'}"
        parts = []
        for cells, shown, one, many in (
            (self.step.mines, "crossed", "is a mine", "are mines"),
            (self.step.safe, "ticked", "is safe", "are safe"),
        ):
            if cells:
                marked = f"the {shown} cell{'s' * (len(cells) > 1)}"
                subject = places(cells, self.solver.width) if self.aloud else marked
                parts.append(f"{subject} {one if len(cells) == 1 else many}")
        return ", and ".join(parts)

    def _forced_by(self) -> str:
        if not self.witnesses:
            return ""
        if self.aloud:
            return f" (forced by {' and '.join(map(self._name, sorted(self.witnesses)))})"
        return f" (forced by the dotted number{'s' * (len(self.witnesses) > 1)})"

    def _name(self, clue: Cell) -> str:
        numbers, width = self.solver.numbers, self.solver.width
        number = numbers[clue] or "blank cell"
        if self.aloud:
            return f"the {number} at {place(clue, width)}"
        other = next((cell for cell in self.step.clues if cell != clue), None)
        if other is None:
            return f"the ringed {number}"
        if numbers[other] != numbers[clue]:
            return f"the {number}"
        if other // width == clue // width:
            return f"the {'left' if clue < other else 'right'} {number}"
        return f"the {'upper' if clue < other else 'lower'} {number}"
