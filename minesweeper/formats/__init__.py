"""Boards and positions as links, as text and as other programs' files."""
