"""The three rules that define no-guess. They are written plainly here, and use only what a player sees.

A *clue* is an open number that still touches *undecided* cells, which are covered cells that are not yet proved safe or
mined. A clue *lacks* those of its mines that are not yet proved.

Every explanation comes from this solver, and the tests check the two faster ones, `bitboard` and `fast_rule_one`,
against it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NoReturn

from ..core.grid import Cell, distance, neighbours
from ..core.position import Position
from ..support.errors import ImpossibleError, MinesweeperError
from ..support.messages import message

NO_LAYOUT = message("No layout of mines fits these numbers.")


class Rule(IntEnum):
    ONE_NUMBER = 1
    TWO_NUMBERS = 2
    MINE_COUNT = 3

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise MinesweeperError(f"{value!r:.40} is not a rule. Use 1, 2 or 3.")


class DeepRule(IntEnum):
    """Logic beyond the three rules. No board is made to need `COUNTING`, and only Deep ones need `CHAIN`."""

    CHAIN = 4
    COUNTING = 5  # This compares the mine count with numbers that share no cell.


@dataclass(frozen=True)
class Deduction:
    """One use of a rule: the numbers that it reads, what each lacks, and what it proves."""

    rule: Rule | DeepRule
    clues: tuple[Cell, ...]
    lacks: tuple[int, ...]
    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()
    shared: frozenset[Cell] = frozenset()
    # For a chain, this holds 1 for each clue that is added, and -1 for each that is subtracted.
    signs: tuple[int, ...] = ()


class Solver:
    """Holds what has been proved about a position, and finds what the rules prove next. `given` mines need no proof."""

    def __init__(self, position: Position, given: Iterable[Cell] = ()) -> None:
        self.width = position.width
        self.mine_count = position.mine_count
        self.neighbours = neighbours(position.width, position.height)
        self.numbers = list(position.numbers)
        self.undecided = {cell for cell, number in enumerate(self.numbers) if number is None}
        self.mines: set[Cell] = set()
        self.safe: set[Cell] = set()
        self.clues: dict[Cell, set[Cell]] = {}
        self.lacks: dict[Cell, int] = {}
        for cell, number in enumerate(self.numbers):
            if number is not None and (touched := self.undecided.intersection(self.neighbours[cell])):
                self.clues[cell] = touched
                self.lacks[cell] = number
        for mine in given:
            self.decide(mine, is_mine=True)

    @property
    def mines_left(self) -> int | None:
        """The number of mines that are not yet proved, or `None` if the total is unknown."""
        return None if self.mine_count is None else self.mine_count - len(self.mines)

    def see(self, cell: Cell, number: int) -> None:
        """Record that a cell has been opened, and the number that it shows."""
        self.decide(cell, is_mine=False)
        self.safe.discard(cell)
        self.numbers[cell] = number
        if touched := self.undecided.intersection(self.neighbours[cell]):
            self.clues[cell] = touched
            self.lacks[cell] = number - len(self.mines.intersection(self.neighbours[cell]))

    def decide(self, cell: Cell, *, is_mine: bool) -> None:
        if cell not in self.undecided:
            return
        self.undecided.remove(cell)
        (self.mines if is_mine else self.safe).add(cell)
        for clue in self.neighbours[cell]:
            if touched := self.clues.get(clue):
                touched.remove(cell)
                self.lacks[clue] -= is_mine
                if not touched:
                    del self.clues[clue], self.lacks[clue]

    def apply(self, deduction: Deduction) -> None:
        for cell in deduction.mines:
            self.decide(cell, is_mine=True)
        for cell in deduction.safe:
            self.decide(cell, is_mine=False)

    def one_number(self, among: Iterable[Cell] | None = None) -> Iterator[Deduction]:
        """Yield the deductions of rule 1, for every clue or only for those in `among`."""
        for clue in self.clues if among is None else among:
            touched = self.clues[clue]
            lacks = self.lacks[clue]
            if lacks == 0:
                yield Deduction(Rule.ONE_NUMBER, (clue,), (lacks,), safe=frozenset(touched))
            elif lacks == len(touched):
                yield Deduction(Rule.ONE_NUMBER, (clue,), (lacks,), mines=frozenset(touched))

    def two_numbers(self, among: Iterable[Cell] | None = None) -> Iterator[Deduction]:
        for first in self.clues if among is None else among:
            first_cells = self.clues[first]
            for second in sorted(self.partners(first)):
                second_cells = self.clues[second]
                lacks = self.lacks[first], self.lacks[second]
                only_first = first_cells - second_cells
                if lacks[0] - lacks[1] == len(only_first) and first_cells != second_cells:
                    yield Deduction(
                        Rule.TWO_NUMBERS,
                        (first, second),
                        lacks,
                        safe=frozenset(second_cells - first_cells),
                        mines=frozenset(only_first),
                        shared=frozenset(first_cells & second_cells),
                    )

    def mine_total(self) -> Iterator[Deduction]:
        left = self.mines_left
        if self.undecided and left == 0:
            yield Deduction(Rule.MINE_COUNT, (), (), safe=frozenset(self.undecided))
        elif self.undecided and left == len(self.undecided):
            yield Deduction(Rule.MINE_COUNT, (), (), mines=frozenset(self.undecided))

    def partners(self, clue: Cell) -> set[Cell]:
        """Return the other clues that share an undecided cell with this one."""
        near = {other for cell in self.clues[clue] for other in self.neighbours[cell]}
        return (near & self.clues.keys()) - {clue}

    def easiest(self) -> list[Deduction]:
        """List every deduction of the lowest rule that proves anything."""
        return list(self.one_number()) or list(self.two_numbers()) or list(self.mine_total())

    def exhaust_one_number(self) -> None:
        """Apply rule 1 until it proves no more, opening nothing."""
        while found := list(self.one_number()):
            for deduction in found:
                self.apply(deduction)

    def exhaust(self) -> list[Deduction]:
        """Apply the rules until they prove no more, opening nothing. Return the deductions in order."""
        applied = []
        while found := self.easiest():
            for deduction in found:
                if not self.undecided.isdisjoint(deduction.safe | deduction.mines):
                    self.apply(deduction)
                    applied.append(deduction)
        return applied

    def check_fits(self) -> None:
        """Refuse a position whose numbers or mine count contradict what has been proved."""
        for cell, number in enumerate(self.numbers):
            if number is not None:
                lacks = number - len(self.mines.intersection(self.neighbours[cell]))
                if not 0 <= lacks <= len(self.clues.get(cell, ())):
                    raise ImpossibleError(NO_LAYOUT)
        left = self.mines_left
        if left is not None and not max(self.lacks.values(), default=0) <= left <= len(self.undecided):
            raise ImpossibleError(NO_LAYOUT)


def nearest(found: Iterable[Deduction], focus: Cell, width: int) -> Deduction:
    """Return the deduction whose cells lie closest to `focus`."""

    def remoteness(step: Deduction) -> tuple[int, int, tuple[Cell, ...]]:
        return gap(step, focus, width), sum(distance(clue, step.clues[0], width) for clue in step.clues), step.clues

    return min(found, key=remoteness)


def gap(step: Deduction, focus: Cell, width: int) -> int:
    """Return the squared distance from `focus` to the nearest cell that a deduction proves."""
    return min(distance(cell, focus, width) for cell in step.safe | step.mines)
