"""Solves a puzzle on the page, from what is on show."""

from playwright.sync_api import expect

from tests.support.player import READ_CELLS
from tests.support.puzzles import findings_in, uncertain_in


class PuzzleSolver:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.cells = self.page.locator(".puzzle-view [role=gridcell]")
        self.tally = self.page.locator(".puzzle-view .bar")

    def picture(self):
        self.cells.first.wait_for()
        expect(self.page.locator(".puzzle-view[data-busy]")).to_have_count(0)
        return self.cells.evaluate_all(READ_CELLS)

    def safe(self):
        return min(findings_in(self.picture()).safe)

    def uncertain(self):
        return uncertain_in(self.picture())

    def point(self, cell):
        box = self.cells.nth(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, cell, button="left"):
        self.player.look()
        self.cells.nth(cell).click(button=button)
        self.picture()
        return self

    def slip(self):
        return self.click(self.uncertain()[0])

    def solve(self):
        while "#" in self.picture():
            self.click(self.safe())
        return self
