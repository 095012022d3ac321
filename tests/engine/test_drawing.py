from dataclasses import replace
from xml.etree import ElementTree

import pytest

from minesweeper import Board, Game, Move, Odds, Position, SizeError, odds

BOARD = Board(3, 3, frozenset({0}), start=8)
POSITION = Position(3, 2, 1, (None, None, None, 1, 1, 0), frozenset({1}))
LOST = Game(Board(4, 2, frozenset({0, 3})), [Move("open", 5), Move("flag", 1), Move("open", 0)])
SHOWN = [
    (BOARD, "3x3, 1 mine\n* 1 .\n1 1 .\n. . S"),
    (POSITION, "3x2, 1 mine\n# F #\n1 1 ."),
    (Position(2, 1, None, (0, 0)), "2x1\n0 0"),
    (Game(BOARD), "3x3, 1 mine: ready, 0 moves\n# # #\n# # #\n# # S"),
    (LOST, "4x2, 2 mines: lost, 3 moves\nX W # *\n# 1 # #"),
    (odds(POSITION), "3x2, 1 mine: chances of a mine\n100%   0%   0%\n   1    1    ."),
    (Odds(1000, {4: 1, 2: 500}), "Chances of a mine\n2: 50%\n4: <1%"),
]


@pytest.mark.parametrize(("thing", "text"), SHOWN)
def test_print_shows_it_and_a_notebook_draws_the_same_cells(thing, text):
    assert str(thing) == text
    title, *rows = text.splitlines()
    svg = ElementTree.fromstring(thing._repr_svg_())
    assert (svg[0].text, svg.get("height")) == (title, str(24 * len(rows)))
    written = [word for row in rows for word in row.split() if word not in "#FXW*S.0"]
    assert " ".join(each.text for each in svg.findall(".//{*}text")).split() == written


def test_a_game_says_what_it_is_and_its_position_has_the_flags():
    assert repr(LOST) == "<Game 4x2, 2 mines: lost, 3 moves>"
    assert LOST.position().flags == {1}
    assert LOST.position() == Position(4, 2, 2, LOST.position().numbers)


def test_a_flag_lies_on_the_board_and_goes_when_its_cell_is_opened():
    assert replace(POSITION, numbers=(None, 1, 0, 1, 1, 0)).flags == set()
    for cell in (-1, 6):
        with pytest.raises(SizeError, match=f"cell {cell} lies outside"):
            replace(POSITION, flags={cell})
