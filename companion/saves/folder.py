"""The data folder and what it holds."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.record.records import Notes
from companion.saves.bin import Bin
from companion.saves.files import Files, write_new
from companion.saves.first_history import first_history
from companion.saves.guard import Guard
from companion.saves.history import Cover, Fork, History
from companion.saves.latest import Latest
from companion.saves.own_box import OwnBox
from companion.saves.room import Room
from companion.saves.saved_game import SavedGame
from companion.saves.seat_links import SeatLinks
from companion.saves.settings import settings_in
from companion.saves.storage import Storage
from companion.saves.store import FileStore
from companion.saves.untracked import UntrackedGames


class Folder:
    """The data folder as one seat has it. A view-only one refuses every change.

    A phone's is kept to its `table`, and knows no game but that table's. The seats of a host share their `latest`.
    """

    def __init__(
        self, storage: Storage, *, view_only: bool = False, table: str = "", latest: Latest | None = None
    ) -> None:
        self.view_only, self.table, self._latest = view_only, table, latest or Latest()
        self.storage = Guard(storage, is_shut=view_only, game=self._game_of_table if table else None)
        self.room = Room(Guard(storage, is_shut=True) if table else self.storage)
        self.settings = settings_in(self.storage)
        self.box, self.bin = OwnBox(self.storage), Bin(self.storage)
        self.seat_links = SeatLinks(self.storage)
        self.untracked = UntrackedGames(self.storage)
        self._held: list[SavedGame] = []
        """The game opened last, and any that could not be saved."""

    @staticmethod
    def at(path: Path, *, view_only: bool = False, table: str = "") -> "Folder":
        return Folder(Files(path), view_only=view_only, table=table)

    def _game_of_table(self) -> str:
        return table.game if (table := self.room.table(self.table)) else ""

    @contextmanager
    def untouched(self) -> Iterator[None]:
        """Shuts the storage during the block, so that nothing can be changed."""
        self.storage.is_shut = True
        try:
            yield
        finally:
            self.storage.is_shut = self.view_only

    def store(self, key: str) -> FileStore[History]:
        return FileStore(self.storage, f"games/{key}.json", History)

    def has(self, key: str) -> bool:
        """Whether this game is stored, and not deleted."""
        return self.store(key).stamp() is not None

    def games(self) -> list[str]:
        """Returns the keys of the games, the one played last first."""
        stored = (name.removesuffix(".json") for name in self.storage.names("games") if name.endswith(".json"))
        return list(dict.fromkeys((*self.unsaved(), *stored)))

    def cover(self, key: str) -> Cover | None:
        """Returns the game's cover, or None if there is no such game.

        Raises `Refusal` for a file that cannot be read.
        """
        held = self.unsaved().get(key)
        return held.history if held else self.store(key).skim(Cover)

    def covers(self) -> Iterator[tuple[str, Cover]]:
        """Yields each game that can be read, with its key, the one played last first."""
        for key in self.games():
            with suppress(Refusal):
                if cover := self.cover(key):
                    yield key, cover

    def unsaved(self) -> dict[str, SavedGame]:
        """Returns the games with changes that could not be stored. They stay here until they can be."""
        return {saved.key: saved for saved in self._held if saved.failure}

    def trouble(self) -> str:
        """Says why something that has been shown is not stored. It is empty if everything is stored."""
        return self.storage.trouble() or next((saved.failure for saved in self.unsaved().values()), "")

    def hold(self, saved: SavedGame) -> SavedGame:
        self._held = [*(each for each in self._held if each.failure and each is not saved), saved]
        return saved

    def open(self, key: str) -> SavedGame:
        return self.unsaved().get(key) or SavedGame.open(self.store(key), self._latest)

    def create(self, game: Game, notes: Notes | None = None, code: str = "", fork: Fork | None = None) -> SavedGame:
        history = first_history(game, notes or Notes(), code, fork)
        saved = SavedGame(self.store(secrets.token_hex(6)), history, self._latest)
        saved.commit(history)
        return saved

    def keep(self, name: str, text: str) -> str:
        """Writes a file beside the saves, under a name that is still free, and gives its place."""
        return write_new(self.storage, name, text.encode(errors="replace"))
