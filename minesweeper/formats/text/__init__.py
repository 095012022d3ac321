"""Reads rows of typed or pasted cells. `typed.py` runs the stages, and each stage has a module."""
