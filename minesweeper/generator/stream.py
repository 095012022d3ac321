"""The portable random stream. Released seeds depend on every detail here: never change it.

`random` may shuffle differently in another Python; SHAKE-128 gives the same bytes everywhere.
"""

from collections.abc import Iterator
from hashlib import shake_128

_FIRST_BATCH = 13  # This many words serve most draws. Only speed depends on the figure.


def words(key: bytes, size: int) -> Iterator[int]:
    """Yield the endless SHAKE-128 of `key` as little-endian integers of `size` bytes."""
    source = shake_128(key)
    from_bytes = int.from_bytes
    done, length = 0, size * _FIRST_BATCH
    while True:
        data = source.digest(length)
        for offset in range(done, length, size):
            yield from_bytes(data[offset : offset + size], "little")
        done, length = length, length * 2


def below(stream: Iterator[int], bound: int) -> int:
    """Draw an integer from `range(bound)`. Values past the bound are drawn again, as a remainder would be biased."""
    mask = (1 << (bound - 1).bit_length()) - 1
    while (value := next(stream) & mask) >= bound:
        pass
    return value


def subset(stream: Iterator[int], pool: int, count: int) -> int:
    """Choose `count` of the set bits of `pool`, with every choice equally likely.

    Each word splits the pool at random. A half that fits is taken whole; otherwise the rest must
    come from inside it. No step favours a bit, so the result is uniform, in about log2(pool) steps.
    """
    chosen = 0
    while count:
        half = pool & next(stream)
        size = half.bit_count()
        if size <= count:
            chosen |= half
            pool ^= half
            count -= size
        else:
            pool = half
    return chosen
