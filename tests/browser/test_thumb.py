"""Whole games by touch alone, with all the flicks, pinches and second thoughts of a real thumb."""

import random

import pytest

from minesweeper import Action, Game, Move
from tests.browser.conftest import phone_of
from tests.support.hands import BOUNCE, Finger

pytestmark = pytest.mark.timeout(600)

BOXES = "() => ['.scroller', '#board'].map(name => document.querySelector(name).getBoundingClientRect().toJSON())"


class Thumb(Finger):
    """Finds its way about by looking, and never scrolls the board but by touching it."""

    def find(self, cell):
        """Drag until a cell is well within the window, and give its place."""
        board = self.player.board
        while True:
            window, sheet = self.player.page.evaluate(BOXES)
            side, (row, column) = sheet["width"] / board.width, divmod(cell, board.width)
            x, y = sheet["x"] + side * (column + 0.5), sheet["y"] + side * (row + 0.5)
            self.middle = window["x"] + window["width"] / 2, window["y"] + window["height"] / 2
            if window["left"] + 5 < x < window["right"] - 5 and window["top"] + 5 < y < window["bottom"] - 5:
                return x, y
            self.drag(
                self.middle, [max(-130, min(130, to - at)) for to, at in zip(self.middle, (x, y), strict=True)], 48
            ).rest(BOUNCE)

    def fidget(self, chance):
        x, y = (each + chance.uniform(-50, 50) for each in self.middle)
        by = chance.choice((-1, 1)) * chance.uniform(30, 90), chance.uniform(-90, 90)
        match chance.randrange(5):
            case 0:
                self.flick((x, y), by).stop_glide((x, y))
            case 1:
                self.pinch((x, y), 80, chance.choice((60, 110)))
            case 2:
                self.afresh().down((x, y)).rest(chance.choice((300, 350, 600))).slide(by, 100).rest(120).up()
            case 3:
                self.drag((x, y), (16, 0), ms=400)
            case 4:
                self.drag((x, y), (0, 12), ms=32)


@pytest.mark.parametrize(
    ("level", "size"),
    [
        pytest.param("expert", (320, 568), marks=pytest.mark.slow),
        pytest.param("huge", (390, 664), marks=pytest.mark.slow),
        pytest.param("expert", (390, 664), marks=pytest.mark.on_demand),
        pytest.param("huge", (320, 568), marks=pytest.mark.on_demand),
    ],
)
def test_a_large_board_is_cleared_with_no_move_that_was_not_meant(new_player, level, size):
    player = new_player(**phone_of(*size)).visit(f"{level}/K3F9Q")
    board, thumb, chance = player.board, Thumb(player), random.Random(f"{level} {size}")
    game, meant = Game(board), []
    by_block = sorted(range(len(board.numbers)), key=lambda cell: (cell // board.width // 8, cell % board.width // 8))
    for cell in (board.start, *by_block):
        is_mine = cell in board.mines
        if game.over or cell in game.opened or (is_mine and chance.random() < 0.85):
            continue
        if meant and chance.random() < 0.15:
            thumb.fidget(chance)
            thumb.rest(BOUNCE)
        point = thumb.find(cell)
        thumb.afresh().down(point).rest(400 if is_mine else 16).move((point[0] + 3, point[1] - 2)).up()
        game.play(Move(Action.FLAG if is_mine else Action.OPEN, cell))
        meant.append(f"{'f' if is_mine else 'o'}{cell}")
        if len(meant) == 1:
            player.look()
        elif len(meant) == 40:
            player.press("Pause").press("Resume").look()
    assert player.moves() == meant
    player.expect_state("won")
