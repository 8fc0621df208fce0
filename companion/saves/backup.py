"""Everything that a table has entered, in one file. Restoring one adds to the folder, and replaces nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.saves.archive import PART_LIMIT, is_kept, pack, unpack
from companion.saves.files import not_saved, write_new
from companion.saves.folder import Folder
from companion.saves.history import Cover, History
from companion.saves.memory import Memory
from companion.saves.settings import Settings
from companion.saves.storage import Storage
from companion.saves.store import FileStore
from companion.saves.versions import Versions, free_key

SECOND = 10**9


@dataclass
class Restored:
    """What a backup has added. `damaged` and `newer` name the parts that were left out."""

    added: int = 0
    copies: int = 0
    """Those of the added games that now stand beside another version of themselves."""
    known: int = 0
    deleted: int = 0
    box_items: int = 0
    damaged: list[str] = field(default_factory=list)
    newer: list[str] = field(default_factory=list)

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        """Notes the part as damaged or too new if restoring it fails that way, so that the others can go on."""
        try:
            yield
        except BadBoard:
            self.damaged.append(name)
        except Refusal as refusal:
            if refusal.rule not in ("save.damaged", "save.newer"):
                raise
            (self.newer if refusal.rule == "save.newer" else self.damaged).append(name)


def _note_looks(folder: Folder) -> None:
    """Notes a look in each secret game that is still being played, since a backup holds everyone's money."""
    for key, cover in list(folder.covers()):
        if cover.options.secret and not cover.summary.winners:
            with suppress(Refusal):
                folder.open(key).note_look("", "backup")


def _read_part(storage: Storage, name: str) -> bytes | None:
    """Returns a file's bytes. Raises `Refusal` for one that would keep the backup from being restored."""
    data = storage.read(name, PART_LIMIT)
    if data and len(data) > PART_LIMIT:
        raise Refusal("save.backup", "large", file=storage.where(name), limit=PART_LIMIT)
    return data


def make_backup(folder: Folder) -> bytes:
    """Returns the folder's files as a ZIP archive. The games go in as they were played, the oldest first."""
    _note_looks(folder)
    names = ["settings.json", "box.json", "results.json"]
    names += [f"boards/{name}" for name in folder.storage.names("boards") if name.isprintable()]
    names += [f"deleted/{key}.json" for key in reversed(folder.bin.keys())]
    names += [f"games/{key}.json" for key in reversed(folder.games())]
    unsaved = Memory()
    for saved in folder.unsaved().values():
        FileStore(unsaved, saved.store.name, History).write(saved.history)
    try:
        return pack(
            (name, _read_part(unsaved, name) or _read_part(folder.storage, name)) for name in filter(is_kept, names)
        )
    except OSError as error:
        raise not_saved(error) from None


def _restore_games(folder: Folder, backup: Folder, restored: Restored) -> None:
    """Adds the backup's games and deleted games to the folder.

    The games are listed below those that are here, so that Continue stays with the one being played.
    """
    oldest = min(filter(None, (folder.store(key).time for key in folder.games())), default=time.time_ns())
    games, deleted = Versions(folder.storage, "games"), Versions(folder.storage, "deleted")
    for age, key in enumerate(backup.games(), 1):
        with restored.part(f"games/{key}.json"):
            # Skimming refuses a large file of nonsense quickly.
            if backup.cover(key) and (history := backup.store(key).read()):
                with folder.store(key).locked():
                    arrival = games.take_in(key, history, at=max(0, oldest - 2 * age * SECOND))
                restored.known += arrival == "known"
                restored.added += arrival != "known"
                restored.copies += arrival == "copy"
    for key in reversed(backup.bin.keys()):
        with restored.part(f"deleted/{key}.json"):
            history = backup.bin.store(key).read() if backup.bin.store(key).skim(Cover) else None
            versions = (ours for place in (games, deleted) for _, ours in place.of(key))
            if history and not any(ours.contains(history) for ours in versions):
                folder.bin.store(free_key(folder.storage, "deleted", key)).write(history)
                restored.deleted += 1


def _restore_box(folder: Folder, backup: Folder, restored: Restored) -> None:
    for name in backup.storage.names("boards"):
        data = backup.storage.read(f"boards/{name}", PART_LIMIT) or b""
        if data not in (folder.storage.read(f"boards/{each}", len(data)) for each in folder.storage.names("boards")):
            write_new(folder.storage, f"boards/{name}", data)
            restored.box_items += 1
    with restored.part("box.json"):
        theirs, decks = backup.box.store.current(), len(folder.box.decks())
        for deck in theirs.decks.values():
            folder.box.add_deck(deck)
        restored.box_items += sum(folder.box.add_promo(number, plant) for number, plant in theirs.promos)
        restored.box_items += len(folder.box.decks()) - decks + sum(map(folder.box.add_version, theirs.versions()))


def _restore_settings(folder: Folder, theirs: Settings) -> None:
    """Merges a backup's settings into the folder's.

    The language and the theme are taken only by a folder that has no settings yet.
    """

    def merged(ours: Settings) -> Settings:
        lessons = tuple(dict.fromkeys((*ours.lessons, *theirs.lessons)))
        kept = ours if folder.settings.stamp() else theirs
        return replace(kept, lessons=lessons, merged=theirs.merged | ours.merged, owned=ours.owned or theirs.owned)

    folder.settings.change(merged)


def restore_backup(folder: Folder, data: bytes) -> Restored:
    """Adds a backup's contents to the folder, and returns what was restored.

    Raises `Refusal` for a file that is no backup or is past a limit, and when nothing can be stored.
    """
    files, damaged = unpack(data)
    backup, restored = Folder(files), Restored(damaged=damaged)
    try:
        _restore_games(folder, backup, restored)
        _restore_box(folder, backup, restored)
    except OSError as error:
        raise not_saved(error) from None
    with restored.part("results.json"):
        if new := {key: game for key, game in backup.untracked.all().items() if key not in folder.untracked.all()}:
            folder.untracked.add(new)
            restored.added += len(new)
    with restored.part("settings.json"):
        if settings := backup.settings.read():
            _restore_settings(folder, settings)
    return restored
