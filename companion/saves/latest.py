"""The latest version of each open game. All seats of one program share it, so a game is replayed only once."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from companion.advice.pacing import SharedWork
from companion.engine.journal import Game
from companion.saves.history import History
from companion.saves.store import FileStore


@dataclass
class Version:
    """A game as its file had it at this `stamp`."""

    stamp: object
    history: History
    game: Game
    thought: SharedWork[Any] | None = None
    """A computer player's work on its move."""
    review: SharedWork[Any] | None = None
    """The work on the game's review, with nobody's money hidden."""


class Latest:
    """A version lasts for as long as some seat is at it."""

    def __init__(self) -> None:
        self._versions = WeakValueDictionary[str, Version]()

    def read(self, store: FileStore[History], stamp: object) -> History | None:
        """Gives what the file with this stamp holds. It is read only if another program has written it."""
        version = self._versions.get(store.name)
        return version.history if version and stamp and version.stamp == stamp else store.read()

    def of(self, store: FileStore[History], history: History) -> Version | None:
        version = self._versions.get(store.name)
        return version if version and version.history is history else None

    def share(self, store: FileStore[History], version: Version) -> Version:
        self._versions[store.name] = version
        return version
