"""The generator's solver: the rules of `solver`, applied to a whole board at once.

A set of cells is one integer. The cell at (row, column) is bit `row * stride + column`, with
`stride = width + 1`: the spare bit keeps a shift from carrying a cell into the next row. Released
seeds depend on this layout, because random words are read in it.

The state is two masks: `safe`, the covered cells with no mine, and `mines`, those not yet found.
Nothing is counted. A number has all its mines exactly when it touches no bit of `mines`, and lacks
as many as it has covered cells exactly when it touches no bit of `safe`. For two numbers A and B,
`a - b` is the size of A's own part exactly when that part holds nothing safe and B's own part holds
no mine. So this reads the mines, yet proves only what the numbers prove.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from .grid import Cell

_DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_BIT_VALUES = bytes.maketrans(b"01", b"\0\1")

# Where B can lie from A. Two numbers that share one corner cell add nothing to rule 1.
_OFFSETS = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if 0 < abs(down) + abs(right) < 4]


def _own_directions(down: int, right: int) -> tuple[int, ...]:
    """The directions, by index, in which a number touches cells that the one at this offset does not."""
    return tuple(
        index for index, (row, column) in enumerate(_DIRECTIONS) if max(abs(row - down), abs(column - right)) > 1
    )


def _shift(mask: int, places: int) -> int:
    return mask << places if places > 0 else mask >> -places


class Layout:
    """The masks and shifts of one board size."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.stride = stride = width + 1
        self.word_size = (stride * height + 7) // 8
        self.everywhere = sum(((1 << width) - 1) << row * stride for row in range(height))
        self._cell_at = [bit - bit // stride for bit in range(stride * height)]
        self._steps = [down * stride + right for down, right in _DIRECTIONS]
        self._pairs = [
            (down * stride + right, _own_directions(down, right), _own_directions(-down, -right))
            for down, right in _OFFSETS
        ]
        self._distant_pairs = [pair for pair in self._pairs if abs(pair[0]) not in (1, stride)]

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << cell + cell // self.width for cell in cells)

    def cells(self, mask: int) -> frozenset[Cell]:
        return frozenset(compress(self._cell_at, bin(mask)[:1:-1].encode().translate(_BIT_VALUES)))

    def grow(self, mask: int) -> int:
        """The cells and their neighbours. Spare bits may come out set."""
        mask |= mask << 1 | mask >> 1
        return mask | mask << self.stride | mask >> self.stride

    def has_twins(self, mines: int) -> bool:
        """Is a mine beside a safe cell, with no number anywhere that touches only one of them?

        No logic can tell such cells apart, and looking costs far less than solving.
        """
        stride = self.stride
        clear = self.everywhere ^ mines
        bars = clear | clear << stride | clear >> stride
        pairs = mines & clear >> 1 | clear & mines >> 1
        if pairs & (bars << 1 | bars >> 2) != pairs:
            return True
        bars = clear | clear << 1 | clear >> 1
        pairs = mines & clear >> stride | clear & mines >> stride
        return pairs & (bars << stride | bars >> 2 * stride) != pairs

    def unsolved(self, mines: int, start: int, subsets_only: bool = False) -> int:
        """The safe cells that the rules cannot open from `start`: 0 on a no-guess board."""
        stride = self.stride
        clear = self.everywhere ^ mines
        safe = clear ^ start
        opened = start
        while True:
            # Rule 1. This loop is most of the generator's time, so `grow` is written out, and
            # `x ^ x & y` stands for `x & ~y`, which would make a negative integer.
            near = mines | mines << 1 | mines >> 1
            quiet = clear ^ clear & (near | near << stride | near >> stride)
            sources = opened & quiet
            while sources:
                near = sources | sources << 1 | sources >> 1
                freed = (near | near << stride | near >> stride) & safe
                safe ^= freed
                sources = freed & quiet
            if not safe:
                return 0
            opened = clear ^ safe
            near = safe | safe << 1 | safe >> 1
            sources = opened ^ opened & (near | near << stride | near >> stride)
            near = sources | sources << 1 | sources >> 1
            found = (near | near << stride | near >> stride) & mines
            if found:
                mines ^= found
                continue
            if not mines:  # Rule 3.
                return 0
            proved = 0 if subsets_only else self._side_by_side(opened, safe, mines)
            proved = proved or self._any_pairs(opened, safe, mines, subsets_only)
            if not proved:
                return safe
            mines ^= mines & proved
            safe ^= safe & proved
            opened = clear ^ safe

    def _side_by_side(self, opened: int, safe: int, mines: int) -> int:
        """Rule 2 for numbers that share a side, which is nearly all its uses.

        Each one's own part is then the bar of three cells behind it.
        """
        proved = 0
        for along, across in ((1, self.stride), (self.stride, 1)):
            safe_bars = safe | safe << across | safe >> across
            mine_bars = mines | mines << across | mines >> across
            pairs = opened & opened >> along
            both = (safe_bars << along | mine_bars >> 2 * along) & (mine_bars << along | safe_bars >> 2 * along)
            pairs ^= pairs & both
            ends = pairs >> along | pairs << 2 * along
            proved |= ends | ends << across | ends >> across
        return proved & (safe | mines)

    def _any_pairs(self, opened: int, safe: int, mines: int, subsets_only: bool) -> int:
        """Rule 2 at the offsets that `_side_by_side` leaves, or at all of them for subsets."""
        clues = opened & self.grow(safe)
        steps = self._steps
        no_safe = [clues ^ clues & (safe >> step if step > 0 else safe << -step) for step in steps]
        no_mine = [clues ^ clues & (mines >> step if step > 0 else mines << -step) for step in steps]
        proved = 0
        for offset, own_first, own_second in self._pairs if subsets_only else self._distant_pairs:
            firsts = clues
            for direction in own_first:
                firsts &= no_safe[direction]
            if not firsts:
                continue
            seconds = _shift(firsts, offset)
            for direction in own_second:
                seconds &= no_mine[direction]
            if seconds and subsets_only:
                first_inside, second_inside = _shift(seconds, -offset), seconds
                for direction in own_first:
                    first_inside &= no_mine[direction]
                for direction in own_second:
                    second_inside &= no_safe[direction]
                seconds = _shift(first_inside, offset) | second_inside
            if seconds:
                proved = self._own_parts(seconds, offset, own_first, own_second) & (safe | mines)
                if proved:
                    break
        return proved

    def _own_parts(self, seconds: int, offset: int, own_first: tuple[int, ...], own_second: tuple[int, ...]) -> int:
        cells = 0
        for direction in own_first:
            cells |= _shift(seconds, self._steps[direction] - offset)
        for direction in own_second:
            cells |= _shift(seconds, self._steps[direction])
        return cells


layout = lru_cache(maxsize=16)(Layout)
