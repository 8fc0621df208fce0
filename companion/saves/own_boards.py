"""The board files that a table has put in its data folder."""

from functools import partial

from companion.components.faults import is_writable
from companion.components.figures import Figures
from companion.components.names import fold
from companion.components.tables import BOARDS, read_board
from companion.record.games import OTHER_GAMES
from companion.record.headers import OwnBoards
from companion.record.records import SIZE_LIMIT, as_text
from companion.record.syntax import unreadable
from companion.rules.catalogue import checked
from companion.saves.storage import Storage


def _read(storage: Storage, name: str, edition: str, deck: str = "") -> Figures:
    try:
        data = storage.read(f"boards/{name}", SIZE_LIMIT) or b""
    except OSError as error:
        raise unreadable("file", cause=error.strerror) from None
    return checked(read_board(as_text(data), edition, deck))


def own_boards(storage: Storage) -> OwnBoards:
    """Returns a reader for each of the table's own board files. A file cannot take the name of a shipped board."""
    taken = {fold(name) for name in (*BOARDS, *OTHER_GAMES)}
    files = {name[:-5]: name for name in sorted(storage.names("boards")) if name.lower().endswith(".toml")}
    usable = (stem for stem in files if is_writable(stem) and fold(stem) not in taken)
    return {stem: partial(_read, storage, files[stem]) for stem in usable}
