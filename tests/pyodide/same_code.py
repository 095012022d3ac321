"""Prints the modules of one archive whose code another has too. Only the Python that they are for can read them."""

import marshal
import sys
from zipfile import ZipFile


def code(archive, name):
    compiled = archive.read(name)
    return compiled[:4], marshal.loads(compiled[16:])  # The bytecode's version, and what follows the header.


if __name__ == "__main__":
    ours, theirs = map(ZipFile, sys.argv[1:])
    print(*(name for name in ours.namelist() if code(ours, name) == code(theirs, name)))
