"""The data folder and what it holds."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct

from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.record.records import Notes
from companion.saves.bin import Bin
from companion.saves.files import Files, write_new
from companion.saves.guard import Guard
from companion.saves.history import Cover, History, read_cover
from companion.saves.own_box import OwnBox
from companion.saves.saved_game import SavedGame, new_name
from companion.saves.seat_links import SeatLinks
from companion.saves.settings import settings_in
from companion.saves.storage import Storage
from companion.saves.store import Store
from companion.saves.untracked import UntrackedGames

MOST_TABLES = 20


def is_same_group(one: Collection[str], other: Collection[str]) -> bool:
    """Whether more than half of the smaller table's players are at the other too."""
    return 2 * len(set(one) & set(other)) > min(len(one), len(other))


class OnTable(Struct, frozen=True):
    """The keys of the real game that was `played` last, and of the one that was `started` last."""

    played: str = ""
    started: str = ""


class Folder:
    """A view-only folder refuses every change. One that is kept to a `game` knows no other."""

    def __init__(self, storage: Storage, *, view_only: bool = False, game: str = "") -> None:
        self.storage, self.view_only = Guard(storage, is_shut=view_only, game=game), view_only
        self.settings = settings_in(self.storage)
        self.box, self.bin = OwnBox(self.storage), Bin(self.storage)
        self.seat_links = SeatLinks(self.storage)
        self.untracked = UntrackedGames(self.storage)
        self._on_table = Store(self.storage, "on-table.json", OnTable)
        self._held: list[SavedGame] = []
        """The game opened last, and any that could not be saved."""

    @staticmethod
    def at(path: Path, *, view_only: bool = False, game: str = "") -> "Folder":
        return Folder(Files(path), view_only=view_only, game=game)

    @contextmanager
    def untouched(self) -> Iterator[None]:
        """Nothing can be changed meanwhile."""
        self.storage.is_shut = True
        try:
            yield
        finally:
            self.storage.is_shut = self.view_only

    def store(self, key: str) -> Store[History]:
        return Store(self.storage, f"games/{key}.json", History)

    def games(self) -> list[str]:
        """Their keys, the one played last first."""
        stored = (name.removesuffix(".json") for name in self.storage.names("games") if name.endswith(".json"))
        return list(dict.fromkeys((*self.unsaved(), *stored)))

    def cover(self, key: str) -> Cover | None:
        """Raises `Refusal` for a file that cannot be read."""
        held = self.unsaved().get(key)
        return held.history if held else read_cover(self.store(key))

    def covers(self) -> Iterator[tuple[str, Cover]]:
        """Each game that can be read, with its key, the one played last first."""
        for key in self.games():
            with suppress(Refusal):
                if cover := self.cover(key):
                    yield key, cover

    def unsaved(self) -> dict[str, SavedGame]:
        """The games with changes that could not be stored. They stay here until they can be."""
        return {saved.key: saved for saved in self._held if saved.failure}

    def trouble(self) -> str:
        """Why something that has been shown is not stored. It is empty if all is."""
        return self.storage.trouble() or next((saved.failure for saved in self.unsaved().values()), "")

    def hold(self, saved: SavedGame) -> SavedGame:
        self._held = [*(each for each in self._held if each.failure and each is not saved), saved]
        return saved

    def open(self, key: str) -> SavedGame:
        return self.unsaved().get(key) or SavedGame.open(self.store(key))

    def resume(self) -> SavedGame | None:
        """The game played last. Raises `Refusal` if that one cannot be opened."""
        return next((self.open(key) for key in self.games()), None)

    def create(self, game: Game, notes: Notes | None = None, code: str = "") -> SavedGame:
        saved = SavedGame.create(Store(self.storage, new_name(), History), game, notes or Notes(), code)
        if game.position.due and not saved.failure:
            self.put_on_table(saved, is_new=True)
        return saved

    def on_table(self) -> OnTable:
        """Raises `Refusal` if it cannot be read just now."""
        return self._on_table.current()

    def watched(self) -> str:
        """The key of the game that watchers see: the one on the table, or else the latest, a real one if possible."""
        with suppress(Refusal):
            if (key := self.on_table().played) and self.store(key).stamp():
                return key
        latest = sorted(islice(self.covers(), 10), key=lambda pair: not pair[1].options.counts)
        return latest[0][0] if latest else ""

    def tables(self) -> list[tuple[str, Cover]]:
        """The real games that are still being played, among the latest."""
        latest = islice(self.covers(), MOST_TABLES)
        return [(key, cover) for key, cover in latest if cover.options.counts and not cover.summary.winners]

    def take_phones_along(self, saved: SavedGame, earlier: str) -> None:
        """Moves a group's phones to its new game, from the `earlier` one of the same screen or from one that is over."""
        with suppress(Refusal):
            for key in self.seat_links.games(first=earlier) if saved.options.counts else ():
                cover = self.cover(key) or read_cover(self.bin.store(key))
                is_left = cover and (key == earlier or cover.summary.winners)
                if cover and is_left and is_same_group(cover.summary.players, saved.game.setup.players):
                    self.seat_links.move(key, saved.key, saved.game.setup.players)
                    return

    def put_on_table(self, saved: SavedGame, *, is_new: bool = False) -> None:
        """Other screens follow this. It is a convenience, so a failure is nobody's concern."""
        with suppress(Refusal):
            if saved.options.counts and self.on_table().played != saved.key:
                self._on_table.change(lambda old: OnTable(saved.key, saved.key if is_new else old.started))

    def keep(self, name: str, text: str) -> str:
        """Writes a file beside the saves, under a name that is still free, and gives its place."""
        return write_new(self.storage, name, text.encode(errors="replace"))
