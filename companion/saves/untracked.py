"""The results of games that were played without the app."""

from msgspec import Struct

from companion.saves.storage import Storage
from companion.saves.store import FileStore


class Placing(Struct, frozen=True):
    """A standing as people remember it. Nobody is asked for the money and the cities."""

    player: str
    place: int
    powered: int
    money: None = None
    cities: None = None


class UntrackedGame(Struct, frozen=True):
    date: str
    board: str
    event: str
    placings: tuple[Placing, ...]


class Untracked(Struct, frozen=True):
    games: dict[str, UntrackedGame] = {}
    """By a key that is each one's own, so that a backup brings none a second time."""


class UntrackedGames:
    def __init__(self, storage: Storage) -> None:
        self.store = FileStore(storage, "results.json", Untracked)

    def all(self) -> dict[str, UntrackedGame]:
        return self.store.current().games

    def add(self, games: dict[str, UntrackedGame]) -> None:
        self.store.change(lambda old: Untracked(games | old.games))

    def remove(self, key: str) -> None:
        self.store.change(lambda old: Untracked({each: game for each, game in old.games.items() if each != key}))
