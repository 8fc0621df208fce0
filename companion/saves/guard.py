"""What one seat may touch in the data folder, whatever its screens offer."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from companion.engine.facts import Refusal
from companion.saves.storage import Storage


class Guard:
    """A storage that refuses changes while it `is_shut`.

    A phone has a `game`, which gives the key of its table's game. It sees no other game, and changes nothing else.
    """

    def __init__(self, inner: Storage, *, is_shut: bool = False, game: Callable[[], str] | None = None) -> None:
        self.inner, self.is_shut, self._game = inner, is_shut, game
        self._is_guest = is_shut or game is not None

    def _is_own(self, name: str) -> bool:
        return self._game is None or name == f"games/{self._game()}.json"

    def _sees(self, name: str) -> bool:
        return not name.startswith(("games/", "deleted/", "seats/")) or self._is_own(name)

    def _check(self, name: str) -> None:
        if self.is_shut:
            raise Refusal("save.view-only")
        if not self._is_own(name):
            raise Refusal("seat.refused")
        if self._game and not self.inner.stamp(name):
            raise Refusal("save.missing", "deleted")

    def read(self, name: str, limit: int) -> bytes | None:
        return self.inner.read(name, limit) if self._sees(name) else None

    def write(self, name: str, data: bytes, *, at: int | None = None) -> None:
        self._check(name)
        self.inner.write(name, data, at=at)

    def trouble(self) -> str:
        return self.inner.trouble()

    def stamp(self, name: str) -> tuple[int, ...] | None:
        return self.inner.stamp(name) if self._sees(name) else None

    def names(self, folder: str) -> list[str]:
        return [name for name in self.inner.names(folder) if self._sees(f"{folder}/{name}")]

    def move(self, name: str, new_name: str) -> None:
        self._check(new_name)
        self.inner.move(name, new_name)

    def remove(self, name: str) -> None:
        self._check(name)
        self.inner.remove(name)

    def locked(self, name: str) -> AbstractContextManager[object]:
        self._check(name)
        return self.inner.locked(name)

    def where(self, name: str) -> str:
        """Returns the file's place, or only its name for a guest, who must not learn where the host keeps its files."""
        return name if self._is_guest else self.inner.where(name)
