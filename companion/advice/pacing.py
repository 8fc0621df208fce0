"""Long searches are generators. They yield None every few milliseconds, so that they need no thread."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")

Work = Generator[None, None, T]
"""It pauses now and then, and returns its result."""


def finished(work: Work[T]) -> T:
    """Runs the work to its end without pausing, and returns its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast("T", end.value)
