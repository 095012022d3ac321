"""Plays a recording through by the rules of Windows' Minesweeper, and counts its clicks as ms-toollib does.

The left button opens as it comes up, and the right one flags as it goes down. With both down, the first to come up
chords, and the second does nothing.
"""

import re

from ...core.game import Action, Game, Move
from ...core.grid import Cell
from ...support.errors import ReplayError
from ...support.messages import message
from .events import Event
from .recording import Recording
from .replay import Clicks

MAX_CLICKS = 100_000
# Opening a zero that had a flag spreads over all the zeros around it again. This limits that work, in cells.
_MOST_CROSSED = 300_000
_NOT_A_MOVE = re.compile(b"[^\x01]")


class Mouse:
    def __init__(self, recording: Recording, has_marks: bool) -> None:
        self._recording, self._has_marks = recording, has_marks
        self.game = Game(recording.board)
        self.first = 0  # This is the index of the event that opened the first cell.
        self._counts = dict.fromkeys(Action, 0)
        self._questioned: set[Cell] = set()
        self._is_left = self._is_right = self._is_middle = self._is_shifted = False
        self._is_left_spent = False  # It has been part of a chord since it went down.
        # The right button is down, and has flagged nothing. It counts as a click unless it becomes half of a chord.
        self._idle_right: tuple[Cell | None] | None = None
        self._index = self._crossed = 0

    @property
    def clicks(self) -> Clicks:
        """They include clicks that made no move: those off the board, and those that took a question mark away."""
        return Clicks(*self._counts.values())

    def play(self) -> None:
        """Play the events up to the end of the game."""
        recording, game = self._recording, self.game
        width, height, side = game.board.width, game.board.height, recording.cell_size
        for number, found in enumerate(_NOT_A_MOVE.finditer(recording.events)):
            if number > 2 * MAX_CLICKS or len(game.moves) >= MAX_CLICKS or self._crossed > _MOST_CROSSED:
                raise ReplayError(message("The replay has too many clicks."))
            index = self._index = found.start()
            column, row = recording.xs[index] // side, recording.ys[index] // side
            self._take(found[0][0], row * width + column if 0 <= column < width and 0 <= row < height else None)
            if game.over:
                return
            if not (game.opened or game.flags):
                # Until the game begins, clicks count only while a flag stands.
                self._counts, self._idle_right = dict.fromkeys(Action, 0), None
                game.moves.clear()

    def _take(self, event: int, cell: Cell | None) -> None:
        if event == Event.LEFT_UP or (event == Event.LEFT_CHANGE and self._is_left):
            self._lift_left(cell)
        elif event in (Event.LEFT_DOWN, Event.LEFT_CHANGE, Event.SHIFT_DOWN):
            self._is_left, self._is_shifted = True, event == Event.SHIFT_DOWN
        elif event == Event.RIGHT_UP or (event == Event.RIGHT_CHANGE and self._is_right):
            self._lift_right(cell)
        elif event in (Event.RIGHT_DOWN, Event.RIGHT_CHANGE):
            if not (self._is_left or self._is_right):
                self._press_right(cell)
            self._is_right = True
        elif event == Event.BOTH_DOWN:
            self._is_left = self._is_right = True
        elif event == Event.MIDDLE_UP or (event == Event.MIDDLE_CHANGE and self._is_middle):
            self._is_middle = False
            self._chord(cell)
        elif event in (Event.MIDDLE_DOWN, Event.MIDDLE_CHANGE):
            self._is_middle = True
        elif event == Event.EARLY_FLAG:
            self._counts[Action.FLAG] += 1
            self._move(Action.FLAG, cell)
        else:
            self._has_marks = not self._has_marks

    def _lift_left(self, cell: Cell | None) -> None:
        if not self._is_left:
            return
        if self._is_right:
            self._chord_with_both(cell)
        elif self._is_left_spent:
            pass
        elif self._is_shifted or (self._recording.left_chords and cell in self.game.opened):
            self._chord(cell)
        else:
            self._counts[Action.OPEN] += 1
            self._move(Action.OPEN, cell)
        self._is_left = self._is_left_spent = self._is_shifted = False

    def _press_right(self, cell: Cell | None) -> None:
        self._counts[Action.FLAG] += 1
        if cell is None or cell in self.game.opened:
            self._idle_right = (cell,)
        elif cell in self._questioned:
            self._questioned.remove(cell)
        else:
            if cell in self.game.flags:
                self._crossed += 0 if self.game.board.numbers[cell] else len(self.game.board.numbers)
                if self._has_marks:
                    self._questioned.add(cell)
            self._move(Action.FLAG, cell)

    def _lift_right(self, cell: Cell | None) -> None:
        if self._is_right and self._is_left:
            self._chord_with_both(cell)
            self._is_left_spent = True
        elif self._idle_right:
            self._move(Action.FLAG, *self._idle_right)
        self._is_right, self._idle_right = False, None

    def _chord_with_both(self, cell: Cell | None) -> None:
        self._counts[Action.FLAG] -= bool(self._idle_right)
        self._idle_right = None
        self._chord(cell)

    def _chord(self, cell: Cell | None) -> None:
        self._counts[Action.CHORD] += cell is not None
        self._move(Action.CHORD, cell)

    def _move(self, action: Action, cell: Cell | None) -> None:
        if cell is None:
            return
        game, times = self.game, self._recording.times
        if not game.opened:
            self.first = self._index
        # Never 0 after the first click, as a time of 0 means a win by that click alone.
        game.play(Move(action, cell, max(times[self._index] - times[self.first], game.time, 1) if game.opened else 0))
