"""Turns sums into steps. Each step draws only its own marks, and uses only what the steps before it have shown."""

from collections import Counter
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from heapq import heappop, heappush

from ..core.grid import Cell
from ..core.position import Position
from ..solver.rules import Solver
from ..support.messages import Message, sentences
from . import wording
from .explanation import Explanation, Mark, Step, marked
from .patterns import Pattern, pair_pattern, wall_line
from .reasons import Reasons
from .step_queue import StepQueue
from .sums import Sum

# Of the sums that are ready, single numbers that prove mines are explained first, then those that prove safe cells, and
# then the others, one at a time.
_SINGLE_MINES, _SINGLE_SAFE, _ALONE = range(3)


class Explainer:
    """Writes the steps of one argument.

    `flags` are the player's, and count as mines only if they are also `given`. `opened` holds a mine that the player
    chose to open.
    """

    def __init__(
        self,
        position: Position,
        flags: Set[Cell] = frozenset(),
        opened: Set[Cell] = frozenset(),
        given: Set[Cell] = frozenset(),
    ) -> None:
        self.shown = Solver(position, given)  # This holds what the steps so far have proved.
        self._flags, self._opened = flags, opened

    def argue(self, reasons: Reasons, cells: Set[Cell]) -> Explanation:
        """Explain those of these cells that have an argument. Single numbers that can be read at once share a step."""
        steps: Explanation = []
        queue = StepQueue(reasons, cells)
        ready: list[tuple[int, Sum]] = []
        while queue.needed:
            for used in queue.take_ready():
                heappush(ready, (self._turn(used), used))
            turn, used = heappop(ready)
            together = [used]
            while turn != _ALONE and ready and ready[0][0] == turn:
                together.append(heappop(ready)[1])
            if due := list(filter(queue.is_due, together)):
                clues = (each.clues[0] for each in due)
                told = list(self.tell(used, queue.needed)) if turn == _ALONE else [self._single_numbers(clues)]
                queue.cross_off(cell for step in told for cell in step.proved)
                steps += told
        return steps

    def _turn(self, used: Sum) -> int:
        if used.is_one_number and self.shown.numbers[used.clues[0]]:
            return _SINGLE_MINES if used.added else _SINGLE_SAFE
        return _ALONE

    def tell(self, used: Sum, needed: Set[Cell]) -> Iterator[Step]:
        """Explain one sum, as far as it proves cells that are `needed`. Its mines come before its safe cells."""
        shown, is_first = self.shown, True
        while any(needed & side for side in used.sides(shown)):
            mines, safe = used.sides(shown)
            added, subtracted = ([clue for clue in clues if clue in shown.clues] for clues in used[:2])
            if settled := next(shown.one_number(added + subtracted), None):
                yield self._single_numbers(settled.clues)
            elif used.total:
                yield replace(self._counted(added + subtracted, used.total, mines, safe), pattern=Pattern.COUNT)
            else:
                is_pair = len(added) == len(subtracted) == 1
                pattern = pair_pattern(added[0], subtracted[0], shown) if is_pair else Pattern.CHAIN
                step = self._compared(added, subtracted, mines, safe, names_pattern=is_first and is_pair)
                yield replace(step, pattern=pattern if is_first else None)
            is_first = False

    def in_every_layout(self, conclusion: Mark, cells: Set[Cell]) -> Step:
        is_counted = self.shown.mine_count is not None
        return self._step(
            wording.EVERY_LAYOUT if is_counted else wording.EVERY_LAYOUT_OF_ANY_COUNT, {conclusion: cells}
        )

    def _single_numbers(self, candidates: Iterable[Cell]) -> Step:
        shown, clues, cells = self.shown, [], set[Cell]()
        for clue in sorted(candidates, key=lambda clue: -len(shown.clues[clue])):
            if not cells >= shown.clues[clue]:
                clues.append(clue)
                cells |= shown.clues[clue]
        figures = self._figures(clues)
        if not shown.lacks[clues[0]]:
            step = self._step(wording.has_its_mines(figures), {Mark.CLUE: clues, Mark.SAFE: cells})
            return replace(step, pattern=Pattern.SATISFIED)
        is_whole = not self._near(clues) & (shown.mines | shown.safe)
        step = self._step(wording.needs_every_cell(figures, is_whole), {Mark.CLUE: clues, Mark.MINE: cells})
        return replace(step, pattern=Pattern.MINE)

    def _compared(
        self, added: list[Cell], subtracted: list[Cell], mines: Set[Cell], safe: Set[Cell], names_pattern: bool
    ) -> Step:
        ours, theirs = self._touched(added), self._touched(subtracted)
        marks: dict[Mark, Iterable[Cell]] = {Mark.CLUE: added, Mark.OTHER: subtracted}
        if names_pattern:
            marks[Mark.PATTERN] = wall_line(added[0], subtracted[0], self.shown)
        figures = self._figures(added), self._figures(subtracted)
        # Where a cell that both groups touch is itself decided, the argument is not about sharing but about weights.
        if mines & theirs.keys():
            return self._step(wording.all_that_count_more(*figures), marks | {Mark.MINE: mines}, ours)
        if not mines and safe & ours.keys():
            return self._step(wording.none_counts_more(figures[0]), marks | {Mark.SAFE: safe}, theirs)
        marks[Mark.SHARED] = ours & theirs
        if mines:
            return self._step(wording.too_little_shared(*figures), marks | {Mark.MINE: mines}, ours)
        return self._step(wording.all_in_shared(*figures), marks | {Mark.SAFE: safe}, ours)

    def _counted(self, clues: list[Cell], total: int, mines: Set[Cell], safe: Set[Cell]) -> Step:
        shown, counts = self.shown, self._touched(clues)
        marks: dict[Mark, Iterable[Cell]] = {Mark.CLUE: clues, Mark.KNOWN: shown.mines, Mark.CLEARED: shown.safe}
        marks[Mark.UNPROVED] = (self._flags & shown.undecided) - (mines or safe)
        assert shown.mine_count is not None
        left, figures = shown.mine_count - len(shown.mines), self._figures(clues)
        if total > 0 and mines:
            reason = wording.too_many_left(left, figures, len(mines))
            return self._step(reason, marks | {Mark.SHARED: counts, Mark.MINE: mines})
        if total > 0:
            return self._step(wording.none_counts_twice(left), marks | {Mark.SAFE: safe}, counts)
        if mines:
            return self._step(wording.too_few_left(left, figures), marks | {Mark.MINE: mines}, counts)
        reason = wording.none_to_spare(shown.mine_count, left, figures)
        return self._step(reason, marks | {Mark.SHARED: counts, Mark.SAFE: safe})

    def _step(self, reason: Message, own: dict[Mark, Iterable[Cell]], counts: Counter[Cell] | None = None) -> Step:
        """Make a step from a reason, adding its conclusion and the marks that carry over. Record what it proves."""
        shown = self.shown
        marks = {mark: list(cells) for mark, cells in own.items()}
        line = marks.get(Mark.PATTERN, [])
        numbers = {*marks.get(Mark.CLUE, ()), *marks.get(Mark.OTHER, ()), *line}
        needs = {clue: str(shown.lacks[clue]) for clue in numbers if shown.lacks[clue] != shown.numbers[clue]}
        times = {cell: str(count) for cell, count in (counts or {}).items() if count > 1}
        mines, safe = set(marks.get(Mark.MINE, ())), set(marks.get(Mark.SAFE, ()))
        faults = mines & self._opened | safe & self._flags
        near = self._near(numbers)
        unproved = (near & self._flags & shown.undecided) - mines - safe
        carried = {Mark.KNOWN: near & shown.mines, Mark.CLEARED: near & shown.safe, Mark.UNPROVED: unproved}
        if mines:
            outcome = wording.so_mines(len(mines), len(faults), are_flagged=mines <= self._flags)
        else:
            outcome = wording.so_safe(len(safe), len(faults))
        key = wording.KEY | ({Mark.PATTERN: wording.pattern_name(self._figures(line))} if line else {})
        drawn = {**carried, **marks, Mark.NEEDS: needs, Mark.TIMES: times, Mark.FAULT: faults}
        step = marked(sentences(reason, outcome), shown.width, drawn, needs | times, key)
        for cell in mines | safe:
            shown.decide(cell, is_mine=cell in mines)
        return step

    def _touched(self, clues: Iterable[Cell]) -> Counter[Cell]:
        return Counter(cell for clue in clues for cell in self.shown.clues[clue])

    def _near(self, clues: Iterable[Cell]) -> set[Cell]:
        return {cell for clue in clues for cell in self.shown.neighbours[clue]}

    def _figures(self, clues: Iterable[Cell]) -> wording.Numbers:
        return wording.Numbers([(self.shown.numbers[clue] or 0, self.shown.lacks[clue]) for clue in clues])
