"""Other programs' replays. See docs/replays.md.

`kinds` tells the formats apart. Each format's module reads a file into a `Recording` of the mouse. `mouse` plays that
through, which gives a `Replay`, and `reader` joins those steps.
"""
