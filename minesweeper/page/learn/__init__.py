"""The trainer's operations. They are imported when the first of them is asked for."""

from . import answers, course, drills, standing  # noqa: F401 (importing declares their operations)
