"""The games that have been deleted. They are kept until somebody empties the bin."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.saves.files import not_saved
from companion.saves.history import History
from companion.saves.storage import Storage
from companion.saves.store import FileStore
from companion.saves.versions import Versions, free_key


def undelete(store: FileStore[History]) -> None:
    """Takes the store's game out of the bin, unless it has a file already. Only while locked."""
    deleted = store.name.replace("games/", "deleted/", 1)
    if store.stamp() is None and store.storage.stamp(deleted):
        store.storage.move(deleted, store.name)


class Bin:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def keys(self) -> list[str]:
        return [name.removesuffix(".json") for name in self.storage.names("deleted") if name.endswith(".json")]

    def store(self, key: str) -> FileStore[History]:
        return FileStore(self.storage, f"deleted/{key}.json", History)

    @contextmanager
    def _changing(self, key: str) -> Iterator[None]:
        try:
            with self.storage.locked(f"games/{key}.json"):
                yield
        except OSError as error:
            raise not_saved(error) from None

    def put(self, key: str) -> None:
        """Deletes a game. An earlier version that is in the bin already moves aside, so the key stays the game's."""
        with self._changing(key):
            if not self.storage.stamp(f"games/{key}.json"):
                return
            if (spare := free_key(self.storage, "deleted", key)) != key:
                self.storage.move(f"deleted/{key}.json", f"deleted/{spare}.json")
            self.storage.move(f"games/{key}.json", f"deleted/{key}.json")

    def bring_back(self, key: str) -> None:
        """Puts a game among the saved ones again. If a backup has done so already, it is not there twice."""
        with self._changing(key):
            deleted, games = self.store(key), Versions(self.storage, "games")
            if any(games.of(key)) and (history := deleted.read()):
                games.take_in(key, history, deleted.time)
                self.storage.remove(deleted.name)
            elif deleted.stamp():
                self.storage.move(deleted.name, f"games/{free_key(self.storage, 'games', key)}.json")

    def empty(self, keys: list[str]) -> None:
        """Removes these games for good."""
        for key in keys:
            with self._changing(key):
                if self.store(key).stamp():
                    self.storage.remove(f"deleted/{key}.json")
