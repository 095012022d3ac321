"""The mouse's events, and the codes that EVF's reader and its writer share."""

from enum import IntEnum

EVF_IS_WON, EVF_HAS_NO_FLAGS, EVF_IS_CONVERTED = 0x80, 0x10, 0x08  # These are bits of the second byte.
EVF_PAUSE = 255


class Event(IntEnum):
    """What the mouse did. Up to 12, the numbers are those of EVF, and up to 7 those of RMV too."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8  # A flag stood here before the recording began.
    BOTH_DOWN = 9
    LEFT_CHANGE = 10  # The button went down if it was up, and up if it was down.
    RIGHT_CHANGE = 11
    MIDDLE_CHANGE = 12
    SHIFT_DOWN = 13  # The left button went down with Shift, which chords.
    MARKS_CHANGE = 14  # Question marks were turned on or off.
