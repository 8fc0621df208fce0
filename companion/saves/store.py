"""One TinyDB file that holds one typed document. It is replaced whole or not at all."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from tinydb import Storage, TinyDB
from tinydb.table import Document

from companion.engine.facts import Refusal

FORMAT = 1
LOCK_SECONDS = 3

T = TypeVar("T")


def write_atomically(path: Path, data: bytes) -> None:
    spare = path.with_name(f"{path.name}.new")
    try:
        with spare.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)


def not_saved(error: OSError | ValueError) -> Refusal:
    return Refusal("save.failed", cause=getattr(error, "strerror", None) or str(error))


def write_new(path: Path, text: str) -> Path:
    """Never overwrites: a name that is taken gets a number. Raises a `save.failed` refusal."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
        free = next(name for name in names if not name.exists())
        write_atomically(free, text.encode())
    except (OSError, ValueError) as error:
        raise not_saved(error) from None
    return free


class AtomicStorage(Storage):
    """TinyDB's own storage rewrites the file in place, so a crash could leave half of it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, dict[str, Any]] | None:
        try:
            tables: dict[str, dict[str, Any]] = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return None
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        write_atomically(self.path, msgspec.json.encode(data))


class Store(Generic[T]):
    def __init__(self, path: Path, kind: type[T], *, view_only: bool = False) -> None:
        self.path, self.kind, self.view_only = path, kind, view_only
        self._unsaved: T | None = None

    def stamp(self) -> tuple[int, int, int] | None:
        """Changes whenever the file does."""
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_mtime_ns, found.st_ino, found.st_size

    def read(self) -> T | None:
        """None if there is no file. Raises a `save.` refusal for one that is damaged or too new."""
        if self.stamp() is None:
            return None
        try:
            with TinyDB(self.path, storage=AtomicStorage) as database:
                (document,) = database.all()
            if document["format"] > FORMAT:
                raise Refusal("save.newer", file=str(self.path))
            return msgspec.convert(document["content"], self.kind, str_keys=True)
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Refusal("save.damaged", file=str(self.path)) from None

    def check_writable(self) -> None:
        if self.view_only:
            raise Refusal("save.view-only")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Shuts out every other running copy. Raises `OSError`."""
        from filelock import FileLock  # slow to import, and the first screen writes nothing

        self.check_writable()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.parent / ".lock", timeout=LOCK_SECONDS):
            yield

    def write(self, content: T) -> None:
        """Only while locked, and only after `read` has vouched for the file."""
        document = {"format": FORMAT, "content": msgspec.to_builtins(content, str_keys=True)}
        with TinyDB(self.path, storage=AtomicStorage) as database:
            database.upsert(Document(document, doc_id=1))

    def current(self) -> T:
        found = self.read() if self._unsaved is None else self._unsaved
        return self.kind() if found is None else found

    def change(self, how: Callable[[T], T]) -> None:
        """A change that cannot be written is reported, and holds for as long as the program runs."""
        try:
            with self.locked():
                self.write(how(self.current()))
                self._unsaved = None
        except OSError as error:
            self._unsaved = how(self.current())
            raise not_saved(error) from None
