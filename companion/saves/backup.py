"""Everything that a table has entered, in one ZIP file. Restoring one adds to the folder, and loses nothing."""

import re
import zlib
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.record.syntax import unreadable
from companion.saves.files import not_saved, write_new
from companion.saves.folder import Folder
from companion.saves.history import History, read_history
from companion.saves.memory import Memory
from companion.saves.own_box import Contents
from companion.saves.saved_game import successor_key
from companion.saves.settings import Settings
from companion.saves.store import Store

BACKUP_LIMIT = 30_000_000
UNPACKED_LIMIT = 300_000_000
_KEPT = re.compile(r"settings\.json|box\.json|games/[\w-]{1,60}\.json|boards/[^/\\:\0]{1,60}\.toml", re.IGNORECASE)


class Restored(NamedTuple):
    """Counts of games. Those that were `known` are here already, as far played or further."""

    added: int
    known: int
    damaged: int


def make_backup(folder: Folder) -> bytes:
    """The games go in as they were played, the oldest first."""
    games = [f"games/{key}.json" for key in reversed(folder.games())]
    boards = [f"boards/{name}" for name in folder.storage.names("boards") if name.isprintable()]
    unsaved = Memory()
    for saved in folder.unsaved().values():
        Store(unsaved, saved.store.name, History).write(saved.history)
    try:
        with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr("powergrid-backup", "1")
            for name in filter(_KEPT.fullmatch, ("settings.json", "box.json", *boards, *games)):
                if data := unsaved.read(name) or folder.storage.read(name):
                    archive.writestr(name, data)
    except OSError as error:
        raise not_saved(error) from None
    return out.getvalue()


def _unpack(data: bytes) -> Folder:
    if len(data) > BACKUP_LIMIT:
        raise unreadable("file", "size", limit=BACKUP_LIMIT)
    unpacked = Memory()
    try:
        with ZipFile(BytesIO(data)) as archive:
            archive.getinfo("powergrid-backup")
            if sum(each.file_size for each in archive.infolist()) > UNPACKED_LIMIT:
                raise unreadable("file", "size", limit=UNPACKED_LIMIT)
            for name in filter(_KEPT.fullmatch, archive.namelist()):
                unpacked.write(name, archive.read(name))
    except (BadZipFile, KeyError, zlib.error, EOFError, RuntimeError, ValueError):
        raise Refusal("save.backup") from None
    return Folder(unpacked)


def _continues(longer: History, shorter: History) -> bool:
    lines = shorter.lines()
    return longer.headers == shorter.headers and longer.lines()[: len(lines)] == lines


def _restore_game(folder: Folder, key: str, theirs: History) -> bool:
    """False if it is here already. A game that went two ways is kept twice."""
    store = folder.store(key)
    with store.locked():
        try:
            ours = read_history(store)
        except Refusal:
            pass
        else:
            if ours and _continues(ours, theirs):
                return False
            if ours is None or _continues(theirs, ours):
                store.write(replace(theirs, revision=max(theirs.revision, ours.revision + 1 if ours else 0)))
                return True
    return _restore_game(folder, successor_key(key), theirs)


def _restore_box(folder: Folder, backup: Folder) -> None:
    theirs = backup.box.store.current()
    for deck in theirs.decks.values():
        folder.box.add_deck(deck)
    if theirs.outpost != Contents().outpost:
        folder.box.import_outpost(theirs.outpost)
    folder.box.store.change(lambda ours: replace(ours, patches=ours.patches | theirs.patches))
    for name in backup.storage.names("boards"):
        data = backup.storage.read(f"boards/{name}") or b""
        if data not in (folder.storage.read(f"boards/{each}") for each in folder.storage.names("boards")):
            write_new(folder.storage, f"boards/{name}", data)


def _merged(ours: Settings, theirs: Settings) -> Settings:
    lessons = tuple(dict.fromkeys((*ours.lessons, *theirs.lessons)))
    return replace(theirs, lessons=lessons, merged=ours.merged | theirs.merged)


def restore_backup(folder: Folder, data: bytes) -> Restored:
    backup, added, known = _unpack(data), 0, 0
    settings = backup.settings.read()
    try:
        _restore_box(folder, backup)
        for key in reversed(backup.games()):
            with suppress(Refusal):
                if history := read_history(backup.store(key)):
                    is_new = _restore_game(folder, key, history)
                    added, known = added + is_new, known + (not is_new)
    except OSError as error:
        raise not_saved(error) from None
    if settings:
        folder.settings.change(lambda ours: _merged(ours, settings))
    return Restored(added, known, len(backup.games()) - added - known)
