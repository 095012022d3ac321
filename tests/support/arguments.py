"""An independent check of the coach's steps. It sees only the open numbers, and proves things by trying layouts."""

import re
from collections import defaultdict

from minesweeper import analyze
from tests.support.counts import check_counts, drawn_step
from tests.support.plain_grading import around

ON_NUMBERS = {"clue", "other", "pattern", "needs"}
ON_COVERED = {"safe", "mine", "known", "cleared", "unproved", "shared", "times", "odds", "fault", "hit"}


def forced(constraints):
    """The cells that are mines, and those that are safe, however each set of cells gets its count of mines."""
    boxes = defaultdict(list)
    for cell in sorted({cell for cells, _ in constraints for cell in cells}):
        boxes[tuple(index for index, (cells, _) in enumerate(constraints) if cell in cells)].append(cell)
    boxes = sorted(boxes.items())
    seen = [set() for _ in boxes]

    def fill(counts, lacks, room):
        if len(counts) == len(boxes):
            for taken, count in zip(seen, counts, strict=True):
                taken.add(count)
            return
        touched, cells = boxes[len(counts)]
        room = [size - len(cells) * (index in touched) for index, size in enumerate(room)]
        for count in range(len(cells) + 1):
            rest = [wanted - count * (index in touched) for index, wanted in enumerate(lacks)]
            if all(0 <= rest[index] <= room[index] for index in touched):
                fill([*counts, count], rest, room)

    fill([], [count for _, count in constraints], [len(cells) for cells, _ in constraints])
    assert all(seen), "no layout fits"
    pairs = [(cells, taken) for (_, cells), taken in zip(boxes, seen, strict=True)]
    mines = {cell for cells, taken in pairs if taken == {len(cells)} for cell in cells}
    return mines, {cell for cells, taken in pairs if taken == {0} for cell in cells}


def decided(picture, width, mines_left=None):
    """The mines and the safe cells that a picture forces, taking its flags as right."""
    covered = {cell for cell, symbol in enumerate(picture) if symbol == "#"}
    constraints = [] if mines_left is None else [(covered, mines_left)]
    for cell, symbol in enumerate(picture):
        near = around(cell, width, len(picture) // width)
        if symbol.isdigit():
            constraints.append((near & covered, int(symbol) - sum(picture[each] in "F*" for each in near)))
    assert all(count == 0 for cells, count in constraints if not cells), "a number does not fit its flags"
    return forced([each for each in constraints if each[0]])


class Reader:
    """Follows an argument, believing only what its steps have proved, and the mines that were `known` before it."""

    def __init__(self, known=()):
        self.known, self.mines, self.safe = set(known), set(), set()

    def read(self, step, game):
        position, text = game.position(), str(step.text)
        covered = {cell for cell, number in enumerate(position.numbers) if number is None}
        marks = defaultdict(set, {str(mark): set(cells) for mark, cells in step.marks.items()})
        named = re.findall(r"<(\w+)>[^<>]+</\1>", " ".join([text, *map(str, step.key)]))
        assert sorted(named) == sorted(mark for mark, cells in marks.items() if cells) == sorted(step.marks)
        most = 4 if "mine chance" in text else 2
        plain = re.sub(r"</?\w+>|50/50", "", text)
        assert re.fullmatch(rf"([A-Z][^.{{}}/]+\.( |$)){{1,{most}}}", plain), plain
        assert all(marks[mark].isdisjoint(covered) for mark in ON_NUMBERS)
        assert all(marks[mark] <= covered for mark in ON_COVERED)
        assert step.figures.keys() == marks["needs"] | marks["times"] | marks["odds"]
        assert marks["safe"] & game.flags <= marks["fault"], "a flag on a safe cell is not mentioned"
        if marks["odds"] or not marks["safe"] | marks["mine"]:
            return
        assert marks["known"] <= self.mines | self.known
        assert marks["cleared"] <= self.safe

        def constraint(cells, count):
            return cells & covered - marks["known"] - marks["cleared"], count - len(cells & marks["known"])

        def clue(cell):
            return constraint(around(cell, position.width, position.height), position.numbers[cell])

        read = marks["clue"] | marks["other"]
        if "every layout" in text:
            read = {cell for cell in game.opened if clue(cell)[0]}
        total = [constraint(covered, position.mine_count)] if "mine count" in text else []
        mines, safe = forced([*map(clue, sorted(read)), *total])
        assert marks["mine"] <= mines - self.mines
        assert marks["safe"] <= safe - self.safe
        self.mines |= marks["mine"]
        self.safe |= marks["safe"]
        check_counts(text, drawn_step(step, game))
        for name in re.findall(r"the ([\d-]+) pattern", " ".join(map(str, step.key))):
            line = "-".join(str(clue(cell)[1]) for cell in sorted(marks["pattern"]))
            assert name in (line, line[::-1])


def proved_flags(game):
    return game.flags and game.flags & analyze(game.position()).mines


def read_argument(steps, game, exploded=frozenset()):
    reader = Reader(exploded | proved_flags(game))
    for step in steps:
        reader.read(step, game)
    return reader
