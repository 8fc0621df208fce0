"""A long calculation that runs in slices between taps, so that it needs no thread."""

from collections.abc import Generator, Iterator
from time import monotonic
from typing import Generic, TypeVar

T = TypeVar("T")
SLICE_SECONDS = 0.008


class Search(Generic[T]):
    """`steps` yields each result as it is found, and None wherever it can pause."""

    def __init__(self, steps: Iterator[T | None], *, at_once: bool = True) -> None:
        self._steps = steps
        self.found: list[T] = []
        self.running, self.stopped = True, False
        if at_once:
            self.advance()

    def advance(self) -> bool:
        """Works for one slice. True if there is something new to show."""
        known, deadline = len(self.found), monotonic() + SLICE_SECONDS
        # A search that raises is over too.
        self.running = False
        for step in self._steps:
            if step is not None:
                self.found.append(step)
            if monotonic() > deadline:
                self.running = True
                return len(self.found) > known
        return True

    def stop(self) -> None:
        self.running, self.stopped = False, True


def result_of(work: Generator[None, None, T]) -> Iterator[T | None]:
    """Yields None for each step of a calculation, and then its result."""
    result = yield from work
    yield result
