"""The generator's solver, which applies the three rules and chains to a whole board at once.

It repeats `rules` and `chains` for speed, because one board can take thousands of attempts. It finds the chains of an
Expert position many times as fast. It cannot replace them, as it must be given the mines and yields no reasons.

A set of cells is one integer. The cell at (row, column) is bit `row * stride + column`, with
`stride = width + 1`: the spare bit keeps a shift from carrying a cell into the next row. Released
seeds depend on this layout, because random words are read in it.

The state is two masks: `safe`, the covered cells with no mine, and `mines`, those not yet found.
Nothing is counted. A number has all its mines exactly when it touches no bit of `mines`, and lacks
as many as it has covered cells exactly when it touches no bit of `safe`. For two numbers A and B,
`a - b` is the size of A's own part exactly when that part holds nothing safe and B's own part holds
no mine. So this reads the mines, yet proves only what the numbers prove.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from ..core.grid import Cell

_BIT_VALUES = bytes.maketrans(b"01", b"\0\1")

# These are the offsets at which B can lie from A. Two numbers that share only a corner cell add nothing to rule 1.
_OFFSETS = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if 0 < abs(down) + abs(right) < 4]


def _shift(mask: int, places: int) -> int:
    return mask << places if places > 0 else mask >> -places


def _with_none_behind(numbers: int, cells: int, along: int, across: int) -> tuple[int, int, int, int, int]:
    """Find the numbers that have none of `cells` in the bars that a partner does not reach.

    The index is where the partner lies on one axis, from -2 to 2. One step ahead, it misses the bar
    of three cells behind the number; two steps ahead, it also misses the bar through the number.
    """
    bars = cells | cells << across | cells >> across
    behind = numbers ^ numbers & bars << along
    ahead = numbers ^ numbers & bars >> along
    return numbers, behind, behind ^ behind & bars, ahead ^ ahead & bars, ahead


def _bars_behind(numbers: int, steps: int, along: int, across: int) -> int:
    """Return the bars that partners `steps` ahead of these numbers do not reach."""
    if not steps:
        return 0
    middles = numbers >> along if steps > 0 else numbers << along
    if abs(steps) == 2:
        middles |= numbers
    return middles | middles << across | middles >> across


def _places(mask: int) -> Iterator[int]:
    """Yield the places of the set bits, starting from the highest."""
    while mask:
        bit = mask.bit_length() - 1
        mask ^= 1 << bit
        yield bit


def _completed(plus: int, minus: int, safe: int, mines: int, added: list[int], subtracted: list[int]) -> int:
    """Return what chains prove that begin with one number less another. Each number is the mask of its cells.

    `plus` and `minus` are the cells of weight 1 and -1 so far, and `plus` must hold a safe cell. The same search serves
    for a mine in `minus`, with each pair of arguments swapped.
    """
    proved, faults = 0, plus & safe
    # With faults of both signs, the third number must mend all those of one sign, and the fourth all the others.
    to_mend = faults if minus & mines else 1 << faults.bit_length() - 1
    for third in subtracted:
        if third & to_mend != to_mend or third & minus & mines:
            continue
        cancelled = plus & third
        positive, negative = plus ^ cancelled, minus | third ^ cancelled
        too_high, too_low = positive & safe, negative & mines
        if too_high and too_low:
            continue
        if too_high:
            for last in subtracted:
                if last & too_high == too_high and not (last ^ last & positive) & mines:
                    proved |= positive ^ last | negative
        elif too_low:
            for last in added:
                if last & too_low == too_low and not (last ^ last & negative) & safe:
                    proved |= negative ^ last | third & minus | positive
        else:
            proved |= positive | negative
    return proved


class Steps(NamedTuple):
    """The steps that were taken, and the safe cells and mines that they left."""

    pairs: int
    chains: int
    safe: int
    mines: int


class Layout:
    """The masks and shifts of one board size."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.stride = stride = width + 1
        self.word_size = (stride * height + 7) // 8
        self.everywhere = sum(((1 << width) - 1) << row * stride for row in range(height))
        self._cell_at = [bit - bit // stride for bit in range(stride * height)]
        self._block = self.grow(1 << stride + 1)  # This is a square of three cells by three.
        self._pairs = [(down, right, down * stride + right) for down, right in _OFFSETS]
        self._distant_pairs = [(down, right, step) for down, right, step in self._pairs if abs(down) + abs(right) > 1]

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << cell + cell // self.width for cell in cells)

    def cells(self, mask: int) -> frozenset[Cell]:
        return frozenset(compress(self._cell_at, bin(mask)[:1:-1].encode().translate(_BIT_VALUES)))

    def grow(self, mask: int) -> int:
        """Add their neighbours to these cells. Spare bits may be set in the result."""
        mask |= mask << 1 | mask >> 1
        return mask | mask << self.stride | mask >> self.stride

    def has_twins(self, mines: int) -> bool:
        """Say whether mines could swap with safe cells, side by side or in a 2×2 square, and change no other number.

        No logic can tell such cells apart, and looking costs far less than solving.
        """
        stride = self.stride
        clear = self.everywhere ^ mines
        bars = clear | clear << stride | clear >> stride
        in_rows = mines & clear >> 1 | clear & mines >> 1
        if in_rows & (bars << 1 | bars >> 2) != in_rows:
            return True
        bars = clear | clear << 1 | clear >> 1
        in_columns = mines & clear >> stride | clear & mines >> stride
        if in_columns & (bars << stride | bars >> 2 * stride) != in_columns:
            return True
        # Only the cells at its four outer corners touch a chequered square unevenly.
        squares = in_rows & in_columns & in_rows >> stride
        sides = clear << 1 | clear >> 2
        return squares & (sides << stride | sides >> 2 * stride) != squares

    def unsolved(self, mines: int, start: int, subsets_only: bool = False) -> int:
        """Return the safe cells that the rules cannot open from `start`. A no-guess board has none."""
        clear = self.everywhere ^ mines
        return self.three_rules(clear, clear ^ start, mines, subsets_only)[0]

    def three_rules(self, clear: int, safe: int, mines: int, subsets_only: bool = False) -> tuple[int, int]:
        """Apply the three rules until they prove no more, and return what is left of `safe` and `mines`.

        `clear` is every cell that has no mine.
        """
        while True:
            safe, mines = self.simple_rules(clear, safe, mines)
            if not safe:
                return 0, 0
            opened = clear ^ safe
            proved = 0 if subsets_only else self._side_by_side(opened, safe, mines)
            proved = proved or next(self._any_pairs(opened, safe, mines, subsets_only), 0)
            if not proved:
                return safe, mines
            mines ^= mines & proved
            safe ^= safe & proved

    def count_steps(self, mines: int, start: int) -> Steps:
        """Play from `start`, and count the pair steps and chain steps that docs/boards.md defines."""
        clear = self.everywhere ^ mines
        safe, pair_steps, chain_steps = clear ^ start, 0, 0
        while True:
            safe, mines = self.simple_rules(clear, safe, mines)
            if safe and (proved := self.pairs(clear ^ safe, safe, mines)):
                pair_steps += 1
            elif safe and (proved := self.chains(clear ^ safe, safe, mines)):
                chain_steps += 1
            else:
                return Steps(pair_steps, chain_steps, safe, mines)
            mines ^= mines & proved
            safe ^= safe & proved

    def simple_rules(self, clear: int, safe: int, mines: int) -> tuple[int, int]:
        """Apply rules 1 and 3 until they prove no more, and return what is left of `safe` and `mines`."""
        stride = self.stride
        opened = clear ^ safe
        # This loop is most of the generator's time, so `grow` is written out, and `x ^ x & y` stands for
        # `x & ~y`, which would make a negative integer.
        while mines:
            near = mines | mines << 1 | mines >> 1
            quiet = clear ^ clear & (near | near << stride | near >> stride)
            sources = opened & quiet
            while sources:
                near = sources | sources << 1 | sources >> 1
                freed = (near | near << stride | near >> stride) & safe
                safe ^= freed
                sources = freed & quiet
            if not safe:
                break
            opened = clear ^ safe
            near = safe | safe << 1 | safe >> 1
            sources = opened ^ opened & (near | near << stride | near >> stride)
            near = sources | sources << 1 | sources >> 1
            found = (near | near << stride | near >> stride) & mines
            if not found:
                return safe, mines
            mines ^= found
        return 0, 0

    def pairs(self, opened: int, safe: int, mines: int) -> int:
        """Return every cell that rule 2 proves. Call it only where rule 1 proves nothing."""
        proved = self._side_by_side(opened, safe, mines) & (safe | mines)
        for more in self._any_pairs(opened, safe, mines, subsets_only=False):
            proved |= more
        return proved

    def chains(self, opened: int, safe: int, mines: int) -> int:
        """Return cells that chains prove, where rules 1 and 2 prove nothing. Rule 1 then gives any others that they
        prove. The names of drills depend on exactly which are returned.

        A chain holds exactly when no safe cell has a positive weight and no mine has a negative one. Call such a cell
        a fault. A sum is extended only by a number that mends a fault, and is not extended once it holds.
        """
        undecided, block, middle = safe | mines, self._block, self.stride + 1
        clues = {block << number >> middle & undecided for number in _places(opened & self.grow(safe))}
        once = twice = proved = 0
        for cells in clues:
            twice |= once & cells
            once |= cells
        # No other number can mend a fault that only one number touches.
        lone_safe, lone_mines = (once ^ twice) & safe, (once ^ twice) & mines
        added = [cells for cells in clues if not cells & lone_safe]
        subtracted = [cells for cells in clues if not cells & lone_mines]
        for first in added:
            fault = 1 << (first & safe).bit_length() - 1
            for second in subtracted:
                if second & fault and second != first:
                    shared = first & second
                    plus, minus = first ^ shared, second ^ shared
                    if plus & safe:
                        proved |= _completed(plus, minus, safe, mines, added, subtracted)
                    else:
                        proved |= _completed(minus, plus, mines, safe, subtracted, added)
        return proved

    def _side_by_side(self, opened: int, safe: int, mines: int) -> int:
        """Apply rule 2 to numbers that share a side, which covers nearly all of its uses.

        Each one's own part is then the bar of three cells behind it.
        """
        proved = 0
        for along, across in ((1, self.stride), (self.stride, 1)):
            safe_bars = safe | safe << across | safe >> across
            mine_bars = mines | mines << across | mines >> across
            # The rule fits one way round or the other. Where it fits both, nothing is left to prove.
            one_way = (safe_bars << along | mine_bars >> 2 * along) ^ (mine_bars << along | safe_bars >> 2 * along)
            if pairs := one_way & opened & opened >> along:
                ends = pairs >> along | pairs << 2 * along
                proved |= ends | ends << across | ends >> across
        return proved

    def _any_pairs(self, opened: int, safe: int, mines: int, subsets_only: bool) -> Iterator[int]:
        """Apply rule 2 at the offsets that `_side_by_side` leaves out, or at every offset if only subsets count."""
        stride = self.stride
        clues = opened & self.grow(safe)
        no_safe_rows = _with_none_behind(clues, safe, stride, 1)
        no_safe_columns = _with_none_behind(clues, safe, 1, stride)
        no_mine_rows = _with_none_behind(clues, mines, stride, 1)
        no_mine_columns = _with_none_behind(clues, mines, 1, stride)
        for down, right, step in self._pairs if subsets_only else self._distant_pairs:
            firsts = no_safe_rows[down] & no_safe_columns[right]
            if not firsts:
                continue
            seconds = (firsts << step if step > 0 else firsts >> -step) & no_mine_rows[-down] & no_mine_columns[-right]
            if seconds and subsets_only:
                first_inside = _shift(no_mine_rows[down] & no_mine_columns[right], step)
                seconds &= first_inside | no_safe_rows[-down] & no_safe_columns[-right]
            if seconds:
                own = self._own_parts(_shift(seconds, -step), down, right) | self._own_parts(seconds, -down, -right)
                if proved := own & (safe | mines):
                    yield proved

    def _own_parts(self, numbers: int, down: int, right: int) -> int:
        return _bars_behind(numbers, down, self.stride, 1) | _bars_behind(numbers, right, 1, self.stride)


layout = lru_cache(maxsize=16)(Layout)
