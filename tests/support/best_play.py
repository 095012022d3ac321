"""Perfect play by brute force, straight from the definitions. It shares no code with the engine's search."""

from collections import defaultdict
from functools import cache
from itertools import combinations


class BestPlay:
    def __init__(self, position):
        width, numbers = position.width, position.numbers
        cells = range(len(numbers))
        self.around = [
            {b for b in cells if b != a and abs(a // width - b // width) < 2 and abs(a % width - b % width) < 2}
            for a in cells
        ]
        self.covered = [cell for cell in cells if numbers[cell] is None]
        self.layouts = frozenset(
            mines
            for mines in map(frozenset, combinations(self.covered, position.mine_count))
            if all(number in (None, len(mines & near)) for number, near in zip(numbers, self.around, strict=True))
        )
        self.undecided = [cell for cell in self.covered if self.by_number(self.layouts, cell)]
        self._most = cache(self._most)

    def by_number(self, layouts, cell):
        groups = defaultdict(set)
        for mines in layouts:
            if cell not in mines:
                groups[len(mines & self.around[cell])].add(mines)
        return {number: frozenset(group) for number, group in groups.items()}

    def wins(self, cell, layouts=None):
        return sum(map(self._most, self.by_number(layouts or self.layouts, cell).values()))

    def _most(self, layouts):
        """Every cell is tried whose opening changes what is known, be it dead, safe or neither."""
        telling = [cell for cell in self.covered if layouts not in self.by_number(layouts, cell).values()]
        return max((self.wins(cell, layouts) for cell in telling), default=0) if len(layouts) > 1 else 1

    def is_settled_from_outside(self, group):
        """Could opening every safe cell outside a group ever tell where the group's mines are?"""
        seen = defaultdict(list)
        for mines in self.layouts:
            outside = (
                None if cell in mines else len(mines & self.around[cell]) for cell in self.covered if cell not in group
            )
            seen[tuple(outside)].append(mines)
        return any(len(alike) == 1 for alike in seen.values())
