"""The sentences that say how to make a task's moves."""

from ...learn.tasks import Goal
from ...support.messages import message
from ..controls import PLAYING, ByDevice, by_mode

_OPENING = by_mode(
    ByDevice(
        message("Click a cell to open it."),
        message("Tap a cell to open it."),
        message("Arrow keys move, and Space opens."),
    ),
    message("With Flag chosen, right-click a cell to open it."),
    message("With Flag chosen, press and hold a cell to open it."),
)
HOW_TO_PLAY = {
    Goal.NUMBER: _OPENING,
    Goal.OPEN: _OPENING,
    Goal.SETTLE: PLAYING,
    Goal.CLEAR: PLAYING,
    Goal.SAFEST: PLAYING,
    Goal.BEST: PLAYING,
    Goal.POINT: by_mode(
        ByDevice(
            message("Click a cell to point at it. Here, that opens nothing."),
            message("Tap a cell to point at it. Here, that opens nothing."),
            message("Arrow keys move, and Space points. Here, that opens nothing."),
        )
    ),
    Goal.FLAG: by_mode(
        ByDevice(
            message("Right-click a cell to flag it."),
            message("Press and hold a cell to flag it. Or choose Flag, then tap."),
            message("Arrow keys move, and F flags."),
        ),
        message("With Flag chosen, a press flags a cell."),
    ),
    Goal.CHORD: by_mode(
        ByDevice(
            message("Click a number to chord. Right-click to flag."),
            message("Tap a number to chord. Press and hold to flag."),
            message("Space on a number chords, and F flags."),
        ),
        message("Press a number to chord, and a covered cell to flag."),
    ),
    Goal.FEWEST: by_mode(
        ByDevice(
            message("Click to open, or on a number to chord. Right-click to flag."),
            message("Tap to open, or on a number to chord. Press and hold to flag."),
            message("Space opens, or on a number chords. F flags."),
        ),
        message("Click to flag, or on a number to chord. Right-click to open."),
        message("A press flags, or on a number chords. Hold it to open."),
    ),
    Goal.MARK: by_mode(
        ByDevice(
            message("Click to mark a cell safe. Right-click to flag."),
            message("Tap to mark a cell safe. Press and hold to flag."),
            message("Space marks a cell safe, and F flags."),
        ),
        message("Click to flag. Right-click to mark a cell safe."),
        message("A press flags. Hold it to mark a cell safe."),
    ),
}
