"""The sentences that say how to make a task's moves."""

from dataclasses import dataclass, replace

from ...learn.tasks import Goal
from ...support.messages import Message, message


@dataclass(frozen=True)
class ByDevice:
    """The page shows the sentence for the device that the player used last."""

    mouse: Message
    touch: Message
    keys: Message


@dataclass(frozen=True)
class HowToPlay:
    shovel: ByDevice
    flag: ByDevice


def _modes(shovel: ByDevice, mouse: Message | None = None, touch: Message | None = None) -> HowToPlay:
    """`mouse` and `touch` are the sentences for Flag mode, which does not change what the keys do."""
    return HowToPlay(shovel, replace(shovel, mouse=mouse, touch=touch or mouse) if mouse else shovel)


_OPENING = _modes(
    ByDevice(
        message("Click a cell to open it."),
        message("Tap a cell to open it."),
        message("Arrow keys move, and Space opens."),
    ),
    message("With Flag chosen, right-click a cell to open it."),
    message("With Flag chosen, press and hold a cell to open it."),
)
_PLAYING = _modes(
    ByDevice(
        message("Click to open. Right-click to flag."),
        message("Tap to open. Press and hold to flag."),
        message("Space opens, and F flags."),
    ),
    message("Click to flag. Right-click to open."),
    message("A press flags. Hold it to open."),
)
HOW_TO_PLAY = {
    Goal.NUMBER: _OPENING,
    Goal.OPEN: _OPENING,
    Goal.SETTLE: _PLAYING,
    Goal.CLEAR: _PLAYING,
    Goal.SAFEST: _PLAYING,
    Goal.POINT: _modes(
        ByDevice(
            message("Click a cell to point at it. Here, that opens nothing."),
            message("Tap a cell to point at it. Here, that opens nothing."),
            message("Arrow keys move, and Space points. Here, that opens nothing."),
        )
    ),
    Goal.FLAG: _modes(
        ByDevice(
            message("Right-click a cell to flag it."),
            message("Press and hold a cell to flag it. Or choose Flag, then tap."),
            message("Arrow keys move, and F flags."),
        ),
        message("With Flag chosen, a press flags a cell."),
    ),
    Goal.CHORD: _modes(
        ByDevice(
            message("Click a number to chord. Right-click to flag."),
            message("Tap a number to chord. Press and hold to flag."),
            message("Space on a number chords, and F flags."),
        ),
        message("Press a number to chord, and a covered cell to flag."),
    ),
    Goal.FEWEST: _modes(
        ByDevice(
            message("Click to open, or on a number to chord. Right-click to flag."),
            message("Tap to open, or on a number to chord. Press and hold to flag."),
            message("Space opens, or on a number chords. F flags."),
        ),
        message("Click to flag, or on a number to chord. Right-click to open."),
        message("A press flags, or on a number chords. Hold it to open."),
    ),
    Goal.MARK: _modes(
        ByDevice(
            message("Click to mark a cell safe. Right-click to flag."),
            message("Tap to mark a cell safe. Press and hold to flag."),
            message("Space marks a cell safe, and F flags."),
        ),
        message("Click to flag. Right-click to mark a cell safe."),
        message("A press flags. Hold it to mark a cell safe."),
    ),
}
