"""The game on the page. Each request carries the current game, and each reply says what to store and to draw."""

from . import hints, moves, pencil, records, starting  # noqa: F401 (importing declares their operations)
