"""Searches every way to play on, where few layouts are left.

A set of layouts is one integer, with a bit for each. Opening a cell splits a set by the number that the cell shows.
"""

from collections.abc import Sequence
from itertools import chain, combinations
from typing import TypeAlias

from ...core.grid import Cell
from ...support.jobs import Job
from ..sweeps import Budget, boxes_of, regions_of, sweep
from .stuck import Stuck

# The layouts that leave a cell free, and the same layouts split by its number.
_Choice: TypeAlias = tuple[int, list[int]]


class Endgame:
    """Some cells that can be settled alone, and the layouts of their mines."""

    def __init__(self, stuck: Stuck, cells: Sequence[Cell], layouts: Sequence[Sequence[Cell]], budget: Budget) -> None:
        self._cells, self._budget = cells, budget
        every = (1 << len(layouts)) - 1
        mined = dict.fromkeys(cells, 0)
        for index, mines in enumerate(layouts):
            for mine in mines:
                mined[mine] |= 1 << index
        self._choices: dict[Cell, _Choice] = {}
        for cell in cells:
            by_number = [every ^ mined[cell]]
            for near in stuck.near[cell]:
                if mine := mined[near]:
                    by_number = [
                        same & ~mine | less & mine for same, less in zip([*by_number, 0], [0, *by_number], strict=True)
                    ]
            self._choices[cell] = every ^ mined[cell], [*filter(None, by_number)]
        self._living = [choice for choice in self._choices.values() if len(choice[1]) > 1]
        self._wins: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def best(self) -> Job[tuple[Cell, int]]:
        """The best cell, and how many layouts it wins. Of equals it is the safest, and one that is not dead."""
        ranked = sorted(self._cells, key=lambda cell: -self._choices[cell][0].bit_count())
        living = [cell for cell in ranked if len(self._choices[cell][1]) > 1]
        best, most = (living or ranked)[0], 1
        for cell in living:
            if (wins := (yield from self._total(self._choices[cell][1], self._living, most))) > most:
                best, most = cell, wins
        return best, most

    def wins(self, cell: Cell) -> Job[int]:
        """How many layouts are won by opening a cell, and then playing as well as can be."""
        return self._total(self._choices[cell][1], self._living, 0)

    def _total(self, groups: list[int], choices: list[_Choice], to_beat: int) -> Job[int]:
        """The wins in groups that can be told apart. If they are not more than `to_beat`, this is only a bound."""
        known, at_most, most = self._wins, self._at_most, 0
        waiting = []
        for group in groups:
            size = group.bit_count()
            if size == 1 or group in known:
                most += known.get(group, 1)
            else:
                most += (bound := at_most.get(group, size))
                waiting.append((bound, group))
        waiting.sort()
        for bound, group in waiting:
            if most <= to_beat:
                break
            most -= bound
            most += yield from self._search(group, choices, to_beat - most)
        return most

    def _search(self, layouts: int, choices: list[_Choice], to_beat: int) -> Job[int]:
        if self._budget.spend(len(choices) // 4 + 1):
            yield self._budget.progress
        living, guesses, groups = [], [], [layouts]
        for choice in choices:
            if free := choice[0] & layouts:
                for shown in choice[1]:
                    if some := shown & free:
                        break
                if some == free:
                    continue  # A dead cell tells nothing, so it can wait until it is certain.
                if free == layouts:
                    groups = [split for group in groups for shown in choice[1] if (split := group & shown)]
                else:
                    living.append(choice)
                    guesses.append((free.bit_count(), free, choice[1]))
        if len(groups) > 1:  # Opening the safe cells costs nothing.
            most = yield from self._total(groups, living, to_beat)
        else:
            most = 1
            guesses.sort(reverse=True)
            for size, free, by_number in guesses:
                if size <= max(most, to_beat):
                    most = max(most, size)
                    break
                groups = [split for shown in by_number if (split := free & shown)]
                most = max(most, (yield from self._total(groups, living, max(most, to_beat))))
        (self._wins if most > to_beat else self._at_most)[layouts] = most
        return most


def layouts_of(stuck: Stuck, cells: Sequence[Cell], mines: int, budget: Budget) -> Job[list[tuple[Cell, ...]]]:
    """List each way to lay that many mines on some whole regions and interior cells."""
    inside = set(cells)
    clues = {clue: around for clue, around in stuck.clues.items() if around[0] in inside}
    boxes = boxes_of(clues)
    order = [*chain(*regions_of(boxes)), ()]
    boxes[()] = [cell for cell in cells if cell not in stuck.region_of]
    layers, _ = yield from sweep(clues, stuck.lacks, order, boxes, mines, budget)
    tails: dict[int, list[tuple[Cell, ...]]] = {mines: [()]}
    for layer in reversed(layers):
        earlier: dict[int, list[tuple[Cell, ...]]] = {}
        for state, count, following in layer.edges:
            if following in tails:
                ways = [head + tail for head in combinations(layer.cells, count) for tail in tails[following]]
                earlier.setdefault(state, []).extend(ways)
        tails = earlier
    return tails[0]
