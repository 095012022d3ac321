"""Reads and writes boards and positions as links, as text and as other programs' files. `reader.py` is the way in."""
