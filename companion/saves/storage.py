"""Where the data folder's bytes are kept. A host without files brings a storage of its own."""

from contextlib import AbstractContextManager
from typing import Protocol


class Storage(Protocol):
    """Names are paths inside the data folder, such as `games/1a2b.json`. Failures are raised as `OSError`."""

    def read(self, name: str, limit: int) -> bytes | None:
        """Returns at most one byte more than the limit, or None if there is nothing of that name."""

    def write(self, name: str, data: bytes, *, at: int | None = None) -> None:
        """Replaces it whole or not at all. It counts as written `at` that many nanoseconds since 1970, or else now."""

    def trouble(self) -> str:
        """Says why writes that were accepted have not become durable, if some have not."""

    def stamp(self, name: str) -> tuple[int, ...] | None:
        """Changes whenever the content does. Its first number is the time of the write, in nanoseconds."""

    def names(self, folder: str) -> list[str]:
        """Returns the names of the files in a folder, without the folder's own name, the one written last first."""

    def move(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def locked(self, name: str) -> AbstractContextManager[object]:
        """Shuts out every other running copy."""

    def where(self, name: str) -> str:
        """Returns the file's place, as a message names it."""
