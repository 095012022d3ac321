"""The operations on a puzzle, and its calendar. The first page of Puzzles is in `learn`, with the drills."""

from . import calendar, making, solving  # noqa: F401 (importing declares their operations)
