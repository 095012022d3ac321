"""A small position for each rule. The solver, not this file, says which answers are right."""

from dataclasses import dataclass

from ..board import Board
from ..game import Game
from ..grid import Cell
from ..messages import Message, message
from .analysis import Analysis
from .explanation import Explanation, Mark, Step, marked


@dataclass(frozen=True)
class Lesson:
    title: Message
    task: Message
    rows: tuple[str, ...]  # `.` open, `#` covered, `*` a covered mine, `F` a flagged one

    def game(self) -> Game:
        symbols = "".join(self.rows)

        def cells(wanted: str) -> list[Cell]:
            return [cell for cell, symbol in enumerate(symbols) if symbol in wanted]

        board = Board(len(self.rows[0]), len(self.rows), frozenset(cells("*F")))
        return Game(board, opened=cells("."), flags=cells("F"))

    def check(self, cell: Cell) -> tuple[bool, Explanation]:
        """Is opening this cell a proved move, and why or why not?"""
        game = self.game()
        analysis = Analysis(game.position(), game.flags)
        if cell in game.opened:
            return False, [Step(message("That cell is open already. Pick a covered one."))]
        if cell in analysis.safe:
            return True, analysis.why({cell})
        if cell in analysis.mines:
            return False, analysis.why({cell}, opened={cell})
        text = message("Nothing proves <fault>that cell</fault> safe yet, so it would be a guess. Try another.")
        return False, [marked(text, analysis.width, {Mark.FAULT: [cell]})]


LESSONS = (
    Lesson(
        message("One number"),
        message(
            "You win by opening every cell that holds no mine, and lose if you open one that does. "
            "A number tells how many mines touch its cell, corners included. The flag stands on a mine; "
            "in a game, you place one with a right click or a long press. "
            "Find a number that has all its mines, and open a covered cell that touches it."
        ),
        ("..#*#", "..F##", "...##", "...*#"),
    ),
    Lesson(
        message("Two numbers"),
        message(
            "No single number settles anything here. Compare the two 1s at the left: the first one’s mine "
            "is in a cell that the second touches too. Open a cell that must be safe."
        ),
        ("#*##*", "*##*#", ".....", "....."),
    ),
    Lesson(
        message("The mine count"),
        message(
            "This board has 3 mines in all, and no number touches the corner. "
            "Count the flags, then open the cell that must be safe."
        ),
        ("#F...", "FF...", ".....", "....."),
    ),
)
