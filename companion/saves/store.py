"""One TinyDB database that holds one typed document. It is replaced whole or not at all."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Generic, TypeVar, cast

import msgspec
import tinydb
from tinydb.table import Document

from companion.engine.facts import Refusal
from companion.saves.files import not_saved
from companion.saves.storage import Storage

FORMAT = 2
"""Format 2 only adds fields, which have defaults. Its journals may hold entries that release 0.1 cannot read."""
T = TypeVar("T")


class _Adapter(tinydb.Storage):
    """TinyDB's own storage rewrites a file in place, so a crash could leave half of it."""

    def __init__(self, kept_in: Storage, name: str, keep_time: bool = False) -> None:
        self.kept_in, self.name, self.keep_time = kept_in, name, keep_time

    def read(self) -> dict[str, dict[str, Any]] | None:
        data = self.kept_in.read(self.name)
        return None if data is None else cast("dict[str, dict[str, Any]]", json.loads(data))

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self.kept_in.write(self.name, msgspec.json.encode(data), keep_time=self.keep_time)


class Store(Generic[T]):
    def __init__(self, storage: Storage, name: str, kind: type[T], *, view_only: bool = False) -> None:
        self.storage, self.name, self.kind, self.view_only = storage, name, kind, view_only
        self._unsaved: T | None = None

    @property
    def where(self) -> str:
        return self.storage.where(self.name)

    def stamp(self) -> tuple[int, ...] | None:
        return self.storage.stamp(self.name)

    def read(self) -> T | None:
        """None if there is no file. Raises a `save.` refusal for one that is damaged or too new."""
        if self.stamp() is None:
            return None
        try:
            with tinydb.TinyDB(self.storage, self.name, storage=_Adapter) as database:
                (document,) = database.all()
            if document["format"] > FORMAT:
                raise Refusal("save.newer", file=self.where)
            return msgspec.convert(document["content"], self.kind, str_keys=True)
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Refusal("save.damaged", file=self.where) from None

    def check_writable(self) -> None:
        if self.view_only:
            raise Refusal("save.view-only")

    def locked(self) -> AbstractContextManager[object]:
        """Shuts out every other running copy. Raises `OSError`."""
        self.check_writable()
        return self.storage.locked(self.name)

    def write(self, content: T, *, keep_time: bool = False) -> None:
        """Only while locked, and only after `read` has vouched for the file."""
        document = {"format": FORMAT, "content": msgspec.to_builtins(content, str_keys=True)}
        with tinydb.TinyDB(self.storage, self.name, keep_time, storage=_Adapter) as database:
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
