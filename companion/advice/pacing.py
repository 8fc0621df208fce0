"""Long searches are generators. They yield None every few milliseconds, so that they need no thread."""

from collections.abc import Generator
from threading import Lock
from typing import Generic, TypeVar, cast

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


class SharedWork(Generic[T]):
    """Work that several seats wait for. Each step is taken once, by whichever of them comes first."""

    def __init__(self, work: Work[T]) -> None:
        self._work, self._lock = work, Lock()
        self._outcome: Exception | None = None

    def result(self) -> Work[T]:
        while True:
            with self._lock:
                try:
                    if self._outcome is None:
                        next(self._work)
                except Exception as outcome:
                    self._outcome = outcome
            if isinstance(self._outcome, StopIteration):
                return cast("T", self._outcome.value)
            if self._outcome:
                raise self._outcome
            yield
