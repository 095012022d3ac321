"""Solves the trainer's tasks in a browser, from what the page shows."""

import re

from playwright.sync_api import expect

from tests.support.arguments import decided
from tests.support.player import READ_CELLS
from tests.support.tasks import lesson_board

# Is the cell's middle where the pointer was last released? Before any release is seen, it may be.
UNDER_POINTER = """cell => {
  window.noteRelease ??= ({x, y}) => { window.released = {x, y} };
  addEventListener("pointerup", noteRelease, true);
  const box = cell.getBoundingClientRect(), last = window.released;
  return !last || Math.hypot(box.x + box.width / 2 - last.x, box.y + box.height / 2 - last.y) < 15;
}"""


class Learner:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.screen = self.page.locator(".task-view")
        self.cells = self.screen.get_by_role("gridcell")
        self.status, self.words = self.screen.locator(".status"), self.screen.locator(".words")

    def visit(self, link):
        self.page.goto(f"{self.player.url}#{link}")
        self.player.started()
        return self

    def settle(self):
        self.page.wait_for_function("() => document.querySelector('.task-view:not([data-busy]) .cell')", polling=5)
        return self

    def picture(self):
        return self.settle().cells.evaluate_all(READ_CELLS)

    def answer(self):
        picture = self.picture()
        width = len(picture) // self.screen.get_by_role("row").count()
        left = re.search(r"Mines left: (\d+)", self.screen.locator(".gauges").inner_text())
        return decided(picture, width, left and int(left[1]))

    def rating(self):
        return int(self.screen.get_by_text("Your rating:").inner_text().split()[-1])

    def click(self, cell, button="left"):
        # On a new board, a quick press at the same spot would be the second half of a double click.
        if self.cells.nth(cell).evaluate(UNDER_POINTER):
            self.player.look()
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

    def take(self, lesson, before_each=lambda: None):
        """The engine's hints supply the moves, because a lesson states its goal only in words."""
        for index in range(len(lesson.exercises)):
            if index:
                self.press("Next")
            self.settle()
            before_each()
            for gesture, cell in lesson_board(lesson.name, index + 1).by_hints()[1]:
                self.click(cell, "right" if gesture == "flag" else "left")
        expect(self.status).to_have_text("Lesson done!")
        return self

    def deeds(self, kind):
        records = sorted(self.player.stored("training"), key=lambda record: record["at"])
        return [record["deed"] for record in records if record["deed"]["kind"] == kind]
