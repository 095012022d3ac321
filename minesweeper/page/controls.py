"""The sentences that say how to make moves, for each device and mode."""

from dataclasses import dataclass, replace

from ..support.messages import Message, message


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


def by_mode(shovel: ByDevice, mouse: Message | None = None, touch: Message | None = None) -> HowToPlay:
    """`mouse` and `touch` are the sentences for Flag mode, which does not change what the keys do."""
    return HowToPlay(shovel, replace(shovel, mouse=mouse, touch=touch or mouse) if mouse else shovel)


PLAYING = by_mode(
    ByDevice(
        message("Click to open. Right-click to flag."),
        message("Tap to open. Press and hold to flag."),
        message("Space opens, and F flags."),
    ),
    message("Click to flag. Right-click to open."),
    message("A press flags. Hold it to open."),
)
