"""Works at the trainer's desk, from what the page shows and nothing else."""

import re

from playwright.sync_api import expect

from tests.support.arguments import forced
from tests.support.plain_grading import around
from tests.support.player import READ_CELLS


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


class Learner:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.desk = self.page.locator(".desk")
        self.cells = self.desk.get_by_role("gridcell")
        self.status, self.words = self.desk.locator(".status"), self.desk.locator(".words")

    def visit(self, link):
        self.page.goto(f"{self.player.url}#{link}")
        self.player.started()
        return self

    def settle(self):
        self.page.wait_for_function("() => document.querySelector('.desk:not([data-busy]) .cell')", polling=5)
        return self

    def picture(self):
        return self.settle().cells.evaluate_all(READ_CELLS)

    def answer(self):
        picture = self.picture()
        width = len(picture) // self.desk.get_by_role("row").count()
        left = re.search(r"Mines left: (\d+)", self.desk.locator(".gauges").inner_text())
        return decided(picture, width, left and int(left[1]))

    def click(self, cell, button="left"):
        self.cells.nth(cell).click(button=button)
        return self.settle()

    def press(self, name):
        self.player.press(name)
        return self

    def mark_all(self):
        mines, safe = self.answer()
        for cell in sorted(safe):
            self.click(cell)
        for cell in sorted(mines):
            self.click(cell, "right")
        return self

    def solve(self):
        expect(self.mark_all().status).to_have_text("Solved!")
        return self

    def miss(self):
        mines, safe = self.answer()
        return self.click(min(mines)) if mines else self.click(min(safe), "right")

    def deeds(self, kind):
        records = sorted(self.player.stored("training"), key=lambda record: record["at"])
        return [record["deed"] for record in records if record["deed"]["kind"] == kind]
