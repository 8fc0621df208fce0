"""The versions of one game. Each that cannot have the game's key takes a successor of it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.saves.history import History
from companion.saves.storage import Storage
from companion.saves.store import FileStore

MOST_VERSIONS = 20
"""How many successors of a key are looked through."""


def successor_key(key: str) -> str:
    """Returns the key under which a game goes on if it cannot have its own file. Every screen finds the same one."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:12]


def _successors(key: str) -> list[str]:
    return [key := successor_key(key) for _ in range(MOST_VERSIONS)]


def free_key(storage: Storage, folder: str, key: str) -> str:
    """Returns this key, or if a game in that folder has it, the first of its successors that none has."""
    while storage.stamp(f"{folder}/{key}.json"):
        key = successor_key(key)
    return key


class Versions:
    """The games in one folder, found by the key of any version of them."""

    def __init__(self, storage: Storage, folder: str) -> None:
        self.storage, self.folder = storage, folder
        self._forerunners = defaultdict[str, list[str]](list)
        for name in storage.names(folder):
            for later in _successors(key := name.removesuffix(".json")):
                self._forerunners[later].append(key)

    def _store(self, key: str) -> FileStore[History]:
        return FileStore(self.storage, f"{self.folder}/{key}.json", History)

    def of(self, key: str) -> Iterator[tuple[FileStore[History], History]]:
        """Yields each readable version of the game that has this key."""
        for store in map(self._store, (key, *_successors(key), *self._forerunners[key])):
            with suppress(Refusal):
                if history := store.read():
                    yield store, history

    def take_in(self, key: str, theirs: History, at: int | None) -> Literal["known", "added", "copy"]:
        """Adds a game unless it is here already. Only while locked.

        One that has only been played further is brought up to date. Any other difference keeps both.
        """
        versions = list(self.of(key))
        if any(ours.contains(theirs) for _, ours in versions):
            return "known"
        for store, ours in versions:
            if theirs.contains(ours):
                store.write(replace(theirs, revision=ours.revision + 1, is_copy=ours.is_copy), at=store.time)
                return "added"
        self._store(free_key(self.storage, self.folder, key)).write(replace(theirs, is_copy=bool(versions)), at=at)
        return "copy" if versions else "added"
