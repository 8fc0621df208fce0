"""The choices that hold for every game."""

from msgspec import Struct

from companion.advice.pocket.slate import Slate
from companion.saves.storage import Storage
from companion.saves.store import FileStore


class Lookup(Struct, frozen=True):
    """The board that the rules are shown for, outside a game."""

    board: str = "germany"
    edition: str = "classic"
    players: int = 4
    deck: str = ""


class Owned(Struct, frozen=True):
    """What the table has said is in its box. Setup offers these first."""

    editions: tuple[str, ...] = ()
    boards: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()


class Settings(Struct, frozen=True):
    """No language means the system's. `merged` gives, for a spelling of a name, the one that it counts as."""

    language: str | None = None
    theme: str = "dark"
    lessons: tuple[str, ...] = ()
    lookup: Lookup = Lookup()
    merged: dict[str, str] = {}
    chime: bool = False
    aloud: bool = False
    owned: Owned | None = None
    """None until the table has been asked."""
    watched: str = ""
    """The key of the table that a watcher has chosen."""
    slate: Slate = Slate()


OF_ONE_SCREEN = frozenset({"language", "theme", "chime", "aloud", "slate"})
"""Under a host, even a table's screen keeps these settings to itself."""


def settings_in(storage: Storage) -> FileStore[Settings]:
    return FileStore(storage, "settings.json", Settings)
