"""Reads a file that is named on the command line."""

from ..formats.reader import MAX_BYTES
from ..support.errors import BoardTextError


def read_file(name: str) -> bytes:
    """Read at most one byte more than the limit, so that an endless input is refused at once."""
    try:
        with open(0 if name == "-" else name, "rb") as file:  # noqa: PTH123 (a Path cannot be descriptor 0)
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BoardTextError(f"Cannot read {name!r}: {error.strerror}.") from None
