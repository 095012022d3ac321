"""Review: a finished game and the proof of its board, with what was certain at any moment, and where the time went.

`opening` finds the game that an address names. `playbacks` turns it into frames, and `certainty` explains one frame.
`report` says where the time went, and has `timeline` mark the frames that are worth a look. `replays` exports a game.
"""

from . import certainty, opening, playbacks, replays, report  # noqa: F401 (importing declares their operations)
