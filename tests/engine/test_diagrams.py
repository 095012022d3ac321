"""The small pictures of the lessons and the patterns must tell the truth."""

import pytest

from minesweeper.coach.patterns import Pattern
from minesweeper.learn.course import LESSONS
from minesweeper.learn.diagrams import DIAGRAMS
from tests.support.arguments import decided
from tests.support.tasks import Trainee


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_diagram_is_possible_and_its_marked_cells_are_proved(name):
    rows = DIAGRAMS[name].split()
    symbols, width = "".join(rows), len(rows[0])
    assert ({len(row) for row in rows}, set(symbols) - set("012345678#F*smo")) == ({width}, set())
    picture = symbols.translate(str.maketrans("smo", "###"))
    mines, safe = decided(picture, width, 0 if name == "count" else None)
    assert {cell for cell, symbol in enumerate(symbols) if symbol == "m"} <= mines
    assert {cell for cell, symbol in enumerate(symbols) if symbol == "s"} <= safe
    assert mines.isdisjoint(safe)


def test_every_lesson_and_every_pattern_shows_a_diagram():
    lessons = [row["diagram"] for part in Trainee().open("course").shown["parts"] for row in part["lessons"]]
    patterns = [row["diagram"] for row in Trainee().open("training").shown["patterns"]]
    assert (len(set(lessons)), len(set(patterns))) == (len(LESSONS), len(Pattern) + 1)
    assert {*lessons, *patterns} == {*DIAGRAMS.values()}
