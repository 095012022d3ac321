"""One deduction in words: its reason, then what follows."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace

from ..grid import Cell, place
from ..messages import Message, listed, message, plural, sentences
from ..solver import Deduction, Rule, Solver
from .explanation import Explanation, Mark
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
    opening = named and _pattern(named[0], bool(known))
    ticks = message("Small ticks were proved safe first.") if Mark.CLEARED in marks.values() else None
    wording = _Wording(step, solver, known, witnesses, fault)
    text, turned = (sentences(opening, each.argument(), ticks) for each in (wording, replace(wording, turned=True)))
    spoken = sentences(opening, replace(wording, aloud=True).argument())
    return Explanation(text, spoken, marks, turned=None if turned == text else turned)


def mines_counted(step: Deduction, solver: Solver) -> set[Cell]:
    """The mines, proved before, that a step rests on."""
    if step.rule is Rule.MINE_COUNT:
        return set(solver.mines)
    return solver.mines.intersection(near for clue in step.clues for near in solver.neighbours[clue])


def _pattern(name: str, reduced: bool) -> Message:
    if reduced:
        return message("A {name} pattern, once known mines are taken off.", name=name)
    return message("A {name} pattern.", name=name)


@dataclass(frozen=True)
class _Wording:
    step: Deduction
    solver: Solver
    known: Set[Cell]
    witnesses: Set[Cell]
    fault: Cell | None
    aloud: bool = False
    turned: bool = False

    def argument(self) -> Message:
        if self.step.rule is Rule.MINE_COUNT:
            return self._mine_total()
        if self.step.rule is Rule.TWO_NUMBERS:
            reason = self._too_little_shared() if self.step.mines else self._all_in_shared()
        else:
            reason = self._needs_every_cell() if self.step.mines else self._has_its_mines()
        return sentences(reason, self._outcome() if self.fault is None else self._outcome_for(self.fault))

    def _needs_every_cell(self) -> Message:
        clue, count = self._subject(), len(self.step.mines)
        if self.known:
            return plural(
                "{clue} needs {count} more mine and has only {count} possible cell.",
                "{clue} needs {count} more mines and has only {count} possible cells.",
                count=count,
                clue=clue,
            )
        return plural(
            "{clue} needs {count} mine and has only {count} possible cell.",
            "{clue} needs {count} mines and has only {count} possible cells.",
            count=count,
            clue=clue,
        )

    def _has_its_mines(self) -> Message:
        cell = self.step.clues[0]
        number = self._number(cell)
        if not number and self.aloud:
            return message("The blank cell at {place} touches no mine.", place=self._places([cell]))
        if not number:
            return message("The ringed blank cell touches no mine.")
        clue = self._subject()
        if number == 2:
            reason = message("{clue} already touches both its mines.", clue=clue)
        else:
            reason = plural(
                "{clue} already touches its mine.",
                "{clue} already touches all {count} of its mines.",
                count=number,
                clue=clue,
            )
        return sentences(reason, self._forced_by())

    def _forced_by(self) -> Message | None:
        if not self.witnesses:
            return None
        if self.aloud:
            return message("That is forced by {clues}.", clues=listed(map(self._located, sorted(self.witnesses))))
        return plural(
            "That is forced by the dotted number.", "That is forced by the dotted numbers.", count=len(self.witnesses)
        )

    def _too_little_shared(self) -> Message:
        clue, other, (count, most) = self._subject(), self._partner(), self.step.lacks
        if self.aloud and self.known:
            return plural(
                "{clue} needs {count} more mine, but the cells it shares with {other} can hold only {most}.",
                "{clue} needs {count} more mines, but the cells it shares with {other} can hold only {most}.",
                count=count,
                clue=clue,
                other=other,
                most=most,
            )
        if self.aloud:
            return plural(
                "{clue} needs {count} mine, but the cells it shares with {other} can hold only {most}.",
                "{clue} needs {count} mines, but the cells it shares with {other} can hold only {most}.",
                count=count,
                clue=clue,
                other=other,
                most=most,
            )
        if self.known:
            return plural(
                "{clue} needs {count} more mine, but the striped cells it shares with {other} can hold only {most}.",
                "{clue} needs {count} more mines, but the striped cells it shares with {other} can hold only {most}.",
                count=count,
                clue=clue,
                other=other,
                most=most,
            )
        return plural(
            "{clue} needs {count} mine, but the striped cells it shares with {other} can hold only {most}.",
            "{clue} needs {count} mines, but the striped cells it shares with {other} can hold only {most}.",
            count=count,
            clue=clue,
            other=other,
            most=most,
        )

    def _all_in_shared(self) -> Message:
        clue, other, count = self._subject(), self._partner(), self.step.lacks[0]
        if self.aloud and self.known:
            return plural(
                "{clue} must get {count} more mine from the cells it shares with {other}, which then needs no more.",
                "{clue} must get {count} more mines from the cells it shares with {other}, which then needs no more.",
                count=count,
                clue=clue,
                other=other,
            )
        if self.aloud:
            return plural(
                "{clue} must get {count} mine from the cells it shares with {other}, which then needs no more.",
                "{clue} must get {count} mines from the cells it shares with {other}, which then needs no more.",
                count=count,
                clue=clue,
                other=other,
            )
        if self.known:
            return plural(
                "{clue} must get {count} more mine from the striped cells it shares with {other}, "
                "which then needs no more.",
                "{clue} must get {count} more mines from the striped cells it shares with {other}, "
                "which then needs no more.",
                count=count,
                clue=clue,
                other=other,
            )
        return plural(
            "{clue} must get {count} mine from the striped cells it shares with {other}, which then needs no more.",
            "{clue} must get {count} mines from the striped cells it shares with {other}, which then needs no more.",
            count=count,
            clue=clue,
            other=other,
        )

    def _mine_total(self) -> Message:
        if self.step.safe:
            return plural(
                "By the mine count, the only mine is accounted for, so every other covered cell is safe.",
                "By the mine count, all {count} mines are accounted for, so every other covered cell is safe.",
                count=self.solver.mine_count,
            )
        return plural(
            "By the mine count, the last {count} mine must lie in the last {count} undecided cell.",
            "By the mine count, the last {count} mines must lie in the last {count} undecided cells.",
            count=len(self.step.mines),
        )

    def _outcome(self) -> Message:
        mines, safe = self.step.mines, self.step.safe
        if not mines:
            return self._so_safe(safe)
        return sentences(self._so_mined(mines), self._then_safe(safe) if safe else None)

    def _outcome_for(self, fault: Cell) -> Message:
        is_safe = fault in self.step.safe
        if self.aloud:
            return self._so_safe({fault}) if is_safe else self._so_mined({fault})
        return message("So the outlined cell is safe.") if is_safe else message("So the outlined cell is a mine.")

    def _so_mined(self, cells: Set[Cell]) -> Message:
        if self.aloud:
            return plural(
                "So {places} is a mine.", "So {places} are mines.", count=len(cells), places=self._places(cells)
            )
        return plural("So the crossed cell is a mine.", "So the crossed cells are mines.", count=len(cells))

    def _so_safe(self, cells: Set[Cell]) -> Message:
        if self.aloud:
            return plural("So {places} is safe.", "So {places} are safe.", count=len(cells), places=self._places(cells))
        return plural("So the ticked cell is safe.", "So the ticked cells are safe.", count=len(cells))

    def _then_safe(self, cells: Set[Cell]) -> Message:
        if self.aloud:
            return plural(
                "And {places} is safe.", "And {places} are safe.", count=len(cells), places=self._places(cells)
            )
        return plural("And the ticked cell is safe.", "And the ticked cells are safe.", count=len(cells))

    def _subject(self) -> Message:
        """The number that a reason begins with."""
        cell = self.step.clues[0]
        number = self._number(cell)
        if self.aloud:
            # Translators: this name and the others that begin with "The" fill the place {clue}.
            return message("The {number} at {place}", number=number, place=self._places([cell]))
        if len(self.step.clues) == 1:
            return message("The ringed {number}", number=number)
        return self._pair()[0]

    def _partner(self) -> Message:
        return self._located(self.step.clues[1]) if self.aloud else self._pair()[1]

    def _pair(self) -> tuple[Message, Message]:
        """Two ringed numbers by their digits or, where those are the same, by where they lie."""
        first, second = self.step.clues
        number, width = self._number(first), self.solver.width
        if number != self._number(second):
            # Translators: the names that begin with "the" fill the places {other} and {clues}.
            return message("The {number}", number=number), message("the {number}", number=self._number(second))
        spots = [divmod(cell, width) for cell in (first, second)]
        own, other = [(column, -row) for row, column in spots] if self.turned else spots
        in_row = own[0] == other[0]
        if in_row and own < other:
            return message("The left {number}", number=number), message("the right {number}", number=number)
        if in_row:
            return message("The right {number}", number=number), message("the left {number}", number=number)
        if own < other:
            return message("The upper {number}", number=number), message("the lower {number}", number=number)
        return message("The lower {number}", number=number), message("the upper {number}", number=number)

    def _located(self, cell: Cell) -> Message:
        return message("the {number} at {place}", number=self._number(cell), place=self._places([cell]))

    def _places(self, cells: Iterable[Cell]) -> Message:
        return listed(place(cell, self.solver.width) for cell in sorted(cells))

    def _number(self, cell: Cell) -> int:
        return self.solver.numbers[cell] or 0
