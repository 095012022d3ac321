"""Stats: one page for each row of the stats. The page lays out what these operations say, and writes the dates.

`level` gives the top of the page from the stored stats, so that is quick. `history`, `charts`, `trends` and `bests`
need every result. `imported` makes the same parts from the imported games.
"""

from . import bests, charts, history, imported, level, trends  # noqa: F401 (importing declares their operations)
