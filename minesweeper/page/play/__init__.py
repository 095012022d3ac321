"""The game on the page. Every request brings that game, and every change returns what to store, then what to draw."""

from . import hints, moves, starting  # noqa: F401 (importing declares their operations)
