"""How many examples a property is tried on. tests/host/test_long_runs.py asks for the full numbers."""

import os

IS_LONG_RUN = bool(os.environ.get("MINESWEEPER_LONG_RUN"))


def examples(full):
    """The default suite tries a fifth of them, to stay quick."""
    return full if IS_LONG_RUN else max(8, full // 5)
