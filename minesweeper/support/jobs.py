"""A job is long work written as a generator. It pauses after each short slice, so that its caller stays responsive."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from .messages import Message

Outcome = TypeVar("Outcome")

# At each pause, a job yields a few words about its progress. It returns its outcome at the end.
Job: TypeAlias = Generator[Message, None, Outcome]


def finish(job: Job[Outcome]) -> Outcome:
    """Run a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            outcome: Outcome = stop.value
            return outcome
