"""Stats: one page for each row of the stats. The page lays out what these operations say, and writes the dates.

`level` gives the top of the page from the stored stats, so that is quick. `history` and `charts` need every result.
"""

from . import charts, history, level  # noqa: F401 (importing declares their operations)
