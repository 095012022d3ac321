"""Whether a drill is fair, from its picture alone. It shares no code with the engine."""

from itertools import permutations

from tests.support.arguments import decided
from tests.support.plain_grading import around

ONE_NUMBER, WALLS = ("mine", "satisfied"), ("1-1", "1-2", "1-2-1", "1-2-2-1")


def clues(picture, width):
    """By cell: the covered cells of each unfinished number, and how many mines they hold."""
    found = {}
    for cell, symbol in enumerate(picture):
        near = around(cell, width, len(picture) // width)
        if symbol.isdigit() and (covered := {each for each in near if picture[each] == "#"}):
            found[cell] = covered, int(symbol) - sum(picture[each] == "F" for each in near)
    return found


def pairs(numbers):
    """Those to which rule 2 applies."""
    return [
        (first, second)
        for (first, (ours, a)), (second, (theirs, b)) in permutations(numbers.items(), 2)
        if ours & theirs and ours != theirs and a - b == len(ours - theirs)
    ]


def lines(picture, width):
    rows = [picture[start : start + width] for start in range(0, len(picture), width)]
    return " ".join([*rows, *map("".join, zip(*rows, strict=True))])


def check_drill(drill):
    setup, pattern = drill.setup, drill.kind.pattern
    picture, width = setup.game().picture(), setup.board.width
    left = len(setup.board.mines) - picture.count("F") if setup.is_counted else None
    mines, safe = decided(picture, width, left)
    assert (mines, safe) == (setup.answer & setup.board.mines, setup.answer - setup.board.mines)
    assert 1 <= len(mines | safe) <= 10
    assert max(width, len(picture) // width) <= 8
    numbers = clues(picture, width)
    settled = {"mine" if lacks else "satisfied" for cells, lacks in numbers.values() if lacks in (0, len(cells))}
    if pattern in ONE_NUMBER:
        assert min(settled) == pattern
        return
    assert not settled, "one number settles a cell"
    assert setup.is_counted == (pattern == "count")
    assert bool(pairs(numbers)) == (pattern not in ("count", "chain"))
    if pattern == "count":
        assert decided(picture, width) == (set(), set()), "the numbers alone settle a cell"
    if pattern in WALLS:
        name = pattern.replace("-", "")
        assert name in lines(picture, width) or name[::-1] in lines(picture, width)
