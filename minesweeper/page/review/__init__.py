"""Review: a finished game and the proof of its board, with what was certain at any moment.

`opening` finds the game that an address names. `playbacks` turns it into frames, `timeline` marks the frames that are
worth a look, and `certainty` explains one frame.
"""

from . import certainty, opening, playbacks, timeline  # noqa: F401 (importing declares their operations)
