"""Long work as a generator that pauses after each short slice, so that a caller can stay responsive."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from .messages import Message

Outcome = TypeVar("Outcome")

# Each pause gives a few words of progress.
Job: TypeAlias = Generator[Message, None, Outcome]


def finish(job: Job[Outcome]) -> Outcome:
    """Run a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            outcome: Outcome = stop.value
            return outcome
