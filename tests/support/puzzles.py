"""Solves puzzles through the page's operations, from what is on show."""

from minesweeper import analyze
from minesweeper.core.position import position_from
from minesweeper.generator.puzzle_search import DIFFICULTIES
from tests.support.protocol import Page

MINES_BY_CELLS = {each.side**2: each.mines for each in DIFFICULTIES.values()}


def findings_in(picture):
    return analyze(position_from(picture, int(len(picture) ** 0.5), MINES_BY_CELLS[len(picture)]))


def uncertain_in(picture):
    found = findings_in(picture)
    return [cell for cell, symbol in enumerate(picture) if symbol == "#" and cell not in found.safe | found.mines]


class Puzzler:
    def __init__(self, address=None, page=None):
        self.page, self.shown, self.elapsed = page or Page(), None, 0
        if address:
            self.open(address)

    @property
    def picture(self):
        return self.shown["board"]["picture"]

    def open(self, address):
        self.shown = self.page.ask("open_puzzle", address=address, entropy=self.page.new_id())
        self.elapsed = self.shown["elapsed"]
        return self

    def send(self, op, **args):
        self.elapsed += 1000
        self.page.wall += 1000
        self.shown = self.page.ask(op, link=self.shown["link"], elapsed=self.elapsed, **args) or self.shown
        return self

    def move(self, gesture, cell, phase="whole", flag_mode=False):
        press = {"gesture": gesture, "phase": phase, "cell": cell, "flag_mode": flag_mode}
        return self.send("puzzle_move", **press, entropy=f"{self.page.wall}")

    def pencil(self, cell, gesture="main"):
        return self.send("pencil_in_puzzle", stroke={"press": {"gesture": gesture, "cell": cell, "flag_mode": False}})

    def hint(self):
        return self.send("puzzle_hint")

    def slip(self, count=1):
        for cell in uncertain_in(self.picture)[:count]:
            self.move("open", cell)
        return self

    def solve(self):
        while not self.shown["result"]:
            self.move("open", min(findings_in(self.picture).safe))
        return self

    def again(self):
        self.shown, self.elapsed = self.page.ask("solve_again", link=self.shown["link"]), 0
        return self

    def offers(self):
        to = {"page": "training", "args": {}}
        return self.page.ask("trainer_page", to=to, entropy="1", is_playing=False, is_saved=True)["puzzles"]
