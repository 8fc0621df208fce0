"""The data folder and what it holds."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.record.records import Notes
from companion.saves.files import Files, not_saved, write_new
from companion.saves.history import History, read_history
from companion.saves.own_box import OwnBox
from companion.saves.saved_game import SavedGame, new_name
from companion.saves.storage import Storage
from companion.saves.store import Store


class Lookup(Struct, frozen=True):
    """The board that Quick reference and the rules are shown for, outside a game."""

    board: str = "germany"
    edition: str = "classic"
    players: int = 4


class Settings(Struct, frozen=True):
    """No language means the system's. `merged` gives, for a spelling of a name, the one that it counts as."""

    language: str | None = None
    theme: str = "dark"
    lessons: tuple[str, ...] = ()
    lookup: Lookup = Lookup()
    merged: dict[str, str] = {}


class Folder:
    """A view-only folder refuses every change."""

    def __init__(self, storage: Storage, *, view_only: bool = False) -> None:
        self.storage, self.view_only = storage, view_only
        self.settings = Store(storage, "settings.json", Settings, view_only=view_only)
        self.box = OwnBox(storage, view_only=view_only)

    @staticmethod
    def at(path: Path, *, view_only: bool = False) -> "Folder":
        return Folder(Files(path), view_only=view_only)

    def store(self, key: str) -> Store[History]:
        return Store(self.storage, f"games/{key}.json", History, view_only=self.view_only)

    def games(self) -> list[str]:
        """Their keys, the one played last first."""
        return [name.removesuffix(".json") for name in self.storage.names("games") if name.endswith(".json")]

    def histories(self) -> Iterator[tuple[str, History]]:
        """Each game that can be read, with its key, the one played last first."""
        for key in self.games():
            with suppress(Refusal):
                if history := read_history(self.store(key)):
                    yield key, history

    def open(self, key: str) -> SavedGame:
        return SavedGame.open(self.store(key))

    def resume(self, key: str = "") -> SavedGame | None:
        """That game if it is still there, or else the one played last. Damaged files are passed over."""
        games = self.games()
        for each in [key, *games] if key in games else games:
            with suppress(Refusal):
                return self.open(each)
        return None

    def create(self, game: Game, notes: Notes | None = None, code: str = "") -> SavedGame:
        store = Store(self.storage, new_name(), History, view_only=self.view_only)
        return SavedGame.create(store, game, notes or Notes(), code)

    def delete(self, key: str) -> None:
        """The file moves to `deleted/`, so that this can be undone."""
        self._move(key, "games", "deleted")

    def restore(self, key: str) -> None:
        self._move(key, "deleted", "games")

    def _move(self, key: str, source: str, target: str) -> None:
        try:
            with self.store(key).locked():
                self.storage.move(f"{source}/{key}.json", f"{target}/{key}.json")
        except OSError as error:
            raise not_saved(error) from None

    def keep(self, name: str, text: str) -> str:
        """Writes a file beside the saves, under a name that is still free, and gives its place."""
        self.settings.check_writable()
        return write_new(self.storage, name, text)
