"""The files of other programs, with a module for each. `formats/reader.py` tries them in turn."""
