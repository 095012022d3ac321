"""The trainer's operations.

`pages` opens a page of the trainer. If the page is a series of tasks, it is a `session`, and `events` takes it from one
event to the next. `course`, `drills`, `rush` and `mistakes` each hold the policy of one kind of session.
"""

from . import pages, studies  # noqa: F401 (importing declares their operations)
