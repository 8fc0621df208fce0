"""The storage of a computer: files in a folder."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar

from companion.engine.facts import Refusal
from companion.saves.storage import Storage

LOCK_SECONDS = 3
LOCK_POLL_SECONDS = 0.002
"""All games have one lock, so a move can wait for another table's."""
PATIENCE = (0.01, 0.03, 0.1)
"""Seconds to wait, in turn, for a file that another program has open."""
T = TypeVar("T")


def not_saved(error: OSError | ValueError) -> Refusal:
    return Refusal("save.failed", cause=getattr(error, "strerror", None) or str(error))


def _patiently(action: Callable[[], T]) -> T:
    """Windows refuses to read or replace a file for as long as another process holds it."""
    for pause in PATIENCE:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def _flush(handle: int) -> None:
    """Waits until the drive has the file. On macOS, `fsync` leaves it in the drive's cache: see Apple's fsync(2)."""
    if sys.platform == "darwin":
        import fcntl

        # Network shares and some other file systems refuse it.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _flush_folder(folder: Path) -> None:
    """Flushes a folder to the disk.

    A new name is durable only once its folder is. Windows and some file systems cannot be asked.
    """
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)


class Files:
    def __init__(self, root: Path) -> None:
        self.root = root

    def _folder_of(self, name: str) -> Path:
        """Returns the file's folder, which it creates if need be.

        A new folder is its owner's alone, since it holds secret money and the links of the seats.
        """
        folder = (self.root / name).parent
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return folder

    def read(self, name: str, limit: int) -> bytes | None:
        try:
            with _patiently(lambda: (self.root / name).open("rb")) as file:
                return file.read(limit + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes, *, at: int | None = None) -> None:
        path = self.root / name
        self._folder_of(name)
        spare = path.with_name(f"{path.name}.new")
        try:
            with spare.open("wb") as file:
                file.write(data)
                file.flush()
                _flush(file.fileno())
            if at is not None:
                os.utime(spare, ns=(at, at))
            _patiently(lambda: spare.replace(path))
            _flush_folder(path.parent)
        finally:
            spare.unlink(missing_ok=True)

    def trouble(self) -> str:
        """Reports no trouble, since a write returns only once the disk has it."""
        return ""

    def stamp(self, name: str) -> tuple[int, ...] | None:
        try:
            found = (self.root / name).stat()
        except OSError:
            return None
        return found.st_mtime_ns, found.st_ctime_ns, found.st_ino, found.st_size

    def names(self, folder: str) -> list[str]:
        found = []
        with suppress(OSError), os.scandir(self.root / folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    found.append((entry.stat().st_mtime_ns, entry.name))
        return [name for _, name in sorted(found, reverse=True)]

    def move(self, name: str, new_name: str) -> None:
        folder = self._folder_of(new_name)
        _patiently(lambda: (self.root / name).replace(self.root / new_name))
        _flush_folder(folder)

    def remove(self, name: str) -> None:
        _patiently((self.root / name).unlink)

    def locked(self, name: str) -> AbstractContextManager[object]:
        from filelock import FileLock  # slow to import, and the first screen writes nothing

        return FileLock(self._folder_of(name) / ".lock").acquire(LOCK_SECONDS, LOCK_POLL_SECONDS)

    def where(self, name: str) -> str:
        return str(self.root / name)


def write_new(storage: Storage, name: str, data: bytes) -> str:
    """Writes a new file and returns its place. A name that is taken gets a number. Raises a `save.failed` refusal."""
    try:
        wanted, number = Path(name), 1
        while storage.stamp(name):
            number += 1
            name = wanted.with_stem(f"{wanted.stem}-{number}").as_posix()
        storage.write(name, data)
    except (OSError, ValueError) as error:
        raise not_saved(error) from None
    return storage.where(name)
