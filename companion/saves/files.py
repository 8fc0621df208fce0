"""The storage of a computer: files in a folder."""

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from companion.engine.facts import Refusal
from companion.saves.storage import Storage

LOCK_SECONDS = 3


def not_saved(error: OSError | ValueError) -> Refusal:
    return Refusal("save.failed", cause=getattr(error, "strerror", None) or str(error))


class Files:
    def __init__(self, root: Path) -> None:
        self.root = root

    def read(self, name: str) -> bytes | None:
        try:
            return (self.root / name).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes, *, keep_time: bool = False) -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        spare = path.with_name(f"{path.name}.new")
        try:
            with spare.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if keep_time and (stamp := self.stamp(name)):
                os.utime(spare, ns=(stamp[0], stamp[0]))
            spare.replace(path)
        finally:
            spare.unlink(missing_ok=True)

    def is_safe(self) -> bool:
        """A write returns only once the disk has it."""
        return True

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
        (self.root / new_name).parent.mkdir(exist_ok=True)
        (self.root / name).replace(self.root / new_name)

    def locked(self, name: str) -> AbstractContextManager[object]:
        from filelock import FileLock  # slow to import, and the first screen writes nothing

        folder = (self.root / name).parent
        folder.mkdir(parents=True, exist_ok=True)
        return FileLock(folder / ".lock", timeout=LOCK_SECONDS)

    def where(self, name: str) -> str:
        return str(self.root / name)


def write_new(storage: Storage, name: str, text: str) -> str:
    """Never overwrites: a name that is taken gets a number. Gives its place, or raises a `save.failed` refusal."""
    try:
        wanted, number = Path(name), 1
        while storage.stamp(name):
            number += 1
            name = wanted.with_stem(f"{wanted.stem}-{number}").as_posix()
        storage.write(name, text.encode())
    except (OSError, ValueError) as error:
        raise not_saved(error) from None
    return storage.where(name)
