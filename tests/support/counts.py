"""Holds the counts in a step's sentences against the board as it is drawn. It knows only what a player sees."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from tests.support.plain_grading import around

NO_COUNT = r"(?!.*(?:[Tt]his|that) \d|.*(?:need(?!less)|touch|left|mine count)).*|No short argument.*"


class Drawn(NamedTuple):
    picture: str
    width: int
    counter: int
    marks: dict  # each mark's cells
    figures: dict  # those that can be seen


def drawn_step(step, game):
    return Drawn(game.picture(), game.board.width, game.mines_left, step.marks, step.figures)


def check_counts(text, drawn):
    """Returns the form of the first sentence. One of no known form fails, unless it counts nothing."""
    reason, *rest = re.split(r"(?<=\.) ", re.sub(r"</?\w+>", "", text))
    board = _Board(drawn)
    if not board.marks["clue"] and "mine count," not in reason:
        assert re.fullmatch(NO_COUNT, reason), reason
        return None
    board.check_marks(is_counted="mine count" in reason)
    board.check_conclusion(*rest)
    for form, (said, seen) in board.claims().items():
        if re.search(form, reason):
            figures = [int(figure) for figure in re.findall(r"\d+", board.without_names(reason))]
            assert figures == said[: len(figures)], (reason, said)
            assert seen, reason
            return form
    raise AssertionError(f"no check for: {reason}")


class _Board:
    def __init__(self, drawn):
        self.drawn, picture = drawn, drawn.picture
        self.marks = marks = defaultdict(set, {str(mark): set(cells) for mark, cells in drawn.marks.items()})
        self.flags = {cell for cell, symbol in enumerate(picture) if symbol == "F"}
        self.covered = {cell for cell, symbol in enumerate(picture) if not symbol.isdigit()}
        self.undecided = self.covered - marks["known"] - marks["cleared"]
        self.ours, self.theirs = (
            Counter(cell for clue in marks[side] for cell in self.near(clue) & self.undecided)
            for side in ("clue", "other")
        )

    def near(self, cell):
        return around(cell, self.drawn.width, len(self.drawn.picture) // self.drawn.width)

    def needs(self, clue):
        return int(self.drawn.picture[clue]) - len(self.near(clue) & self.marks["known"])

    def check_marks(self, is_counted):
        marks, drawn = self.marks, self.drawn
        states = [marks[mark] for mark in ("known", "cleared", "mine", "safe")]
        for other in ("shared", "unproved"):
            assert max(Counter(cell for cells in (*states, marks[other]) for cell in cells).values()) == 1
        numbers = marks["clue"] | marks["other"] | marks["pattern"]
        for clue in numbers:
            assert int(drawn.figures.get(clue, drawn.picture[clue])) == self.needs(clue)
        in_play = self.flags if is_counted else self.flags & {cell for clue in numbers for cell in self.near(clue)}
        assert in_play.difference(*states) == marks["unproved"], "it does not say whether a flag counts"

    def check_conclusion(self, sentence):
        cells = self.marks["mine"] or self.marks["safe"]
        assert sentence.startswith("So this cell is" if len(cells) == 1 else "So these cells are")
        assert ("mine" in sentence) == bool(self.marks["mine"])
        assert "as you flagged" not in sentence or cells <= self.flags

    def without_names(self, reason):
        for words, side in ((r"[Tt]his (\d)", "clue"), (r"that (\d)", "other")):
            for digit in re.findall(words, reason):
                assert [self.drawn.picture[cell] for cell in self.marks[side]] == [digit]
            reason = re.sub(words, "", reason)
        return reason.replace("only one ", "only 1 ").replace("the only", "1").replace("both its", "2")

    def shows_times(self, touched):
        times = {cell: int(figure) for cell, figure in self.drawn.figures.items() if cell in self.covered}
        return times == {cell: count for cell, count in touched.items() if count > 1}

    def claims(self):
        """For each form of sentence: its counts in order, and whether the picture bears out the rest of it."""
        marks, ours, theirs = self.marks, self.ours, self.theirs
        clues, mines, safe, shared = (marks[mark] for mark in ("clue", "mine", "safe", "shared"))
        needs, allowed = (sum(map(self.needs, marks[side])) for side in ("clue", "other"))
        left = self.drawn.counter + len(self.flags) - len(marks["known"])
        more, fewer, elsewhere = ours - theirs, theirs - ours, self.undecided - ours.keys()
        twice = ours - Counter(ours.keys())
        is_full = mines == ours.keys() and all(self.needs(n) == len(self.near(n) & mines) for n in clues)
        is_whole = all(self.near(clue) & self.covered <= mines for clue in clues)
        is_striped = shared == ours.keys() & theirs.keys()
        fills_gap = mines == more.keys() and needs - allowed == more.total() and self.shows_times(ours)
        is_level = needs == allowed and not more and safe == fewer.keys()
        return {
            "touches (only|just as many)": ([needs], is_full and is_whole),
            "has only": ([needs, len(mines)], is_full),
            "already touches|touches no mine": (
                [int(self.drawn.picture[clue]) for clue in clues],
                not needs and safe == ours.keys(),
            ),
            "(is|are) found|has no mines": ([len(marks["known"])], not left and safe == self.undecided),
            "its own|their own": ([left], needs == left and not twice and (shared, safe) == (ours.keys(), elsewhere)),
            "cells? for (it|them)": ([left, len(mines)], mines == self.undecided and left == len(mines)),
            "to lie elsewhere": (
                [left, needs, len(mines)],
                (shared, mines) == (ours.keys(), elsewhere) and left - needs == len(mines),
            ),
            "but by the mine count": (
                [needs, left],
                mines == twice.keys() and needs - left == twice.total() and self.shows_times(ours),
            ),
            "none can count twice": (
                [left],
                needs == left and not elsewhere and safe == twice.keys() and self.shows_times(ours),
            ),
            "allows? only": ([needs, allowed], fills_gap and is_striped),
            "the gap": ([needs, allowed], fills_gap),
            "must get": ([needs], is_level and is_striped and self.shows_times(ours)),
            "no mine can count more": ([needs], is_level and self.shows_times(theirs)),
        }
