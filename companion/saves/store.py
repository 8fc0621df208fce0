"""One TinyDB database that holds one typed document. It is replaced whole or not at all."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Generic, NamedTuple, TypeVar, cast

import msgspec
import tinydb
from msgspec import Struct

from companion.components.plain import from_json, from_plain, to_json
from companion.engine.facts import Refusal
from companion.saves.files import not_saved
from companion.saves.storage import Storage

FORMAT = 4
"""Each format adds fields, which have defaults, and entries that the release before cannot read."""
STORE_LIMIT = 50_000_000
"""In bytes. A long game takes a thousandth of it."""
T = TypeVar("T")
P = TypeVar("P")


class Origin(NamedTuple):
    """The format of a file from an earlier release, and when it was written, in nanoseconds since 1970."""

    format: int
    time: int


class _Adapter(tinydb.Storage):
    """A database as bytes. TinyDB's own storage rewrites a file in place, so a crash could leave half of it."""

    def __init__(self, data: bytes = b"{}") -> None:
        self.data = data

    def read(self) -> dict[str, dict[str, Any]]:
        return cast("dict[str, dict[str, Any]]", msgspec.json.decode(self.data))

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self.data = to_json(data)


class _Document(Struct):
    format: int
    content: msgspec.Raw


class FileStore(Generic[T]):
    def __init__(self, storage: Storage, name: str, kind: type[T]) -> None:
        self.storage, self.name, self.kind = storage, name, kind
        self._unsaved: T | None = None
        self._known: tuple[bytes, T] | None = None
        """What was last read or written. A file is read before every move, and has seldom changed."""

    @property
    def where(self) -> str:
        return self.storage.where(self.name)

    def stamp(self) -> tuple[int, ...] | None:
        return self.storage.stamp(self.name)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """Turns the errors of reading into `save.` refusals. A file that cannot be opened just now is not damaged."""
        try:
            yield
        except OSError as error:
            raise Refusal("save.unreadable", file=self.where, cause=error.strerror or str(error)) from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Refusal("save.damaged", file=self.where) from None

    def _check_format(self, number: int) -> None:
        if number > FORMAT:
            raise Refusal("save.newer", file=self.where)

    def _bytes(self) -> bytes | None:
        data = self.storage.read(self.name, STORE_LIMIT)
        if data and len(data) > STORE_LIMIT:
            raise Refusal("save.damaged", "size", file=self.where, limit=STORE_LIMIT)
        return data

    def read(self) -> T | None:
        """Returns the content, or None if there is no file.

        Raises a `save.` refusal for a file that is unreadable, damaged or too new.
        """
        with self._reading():
            if (data := self._bytes()) is None:
                return None
            if not self._known or self._known[0] != data:
                self._known = data, self._content(data)
            return self._known[1]

    def _content(self, data: bytes) -> T:
        with tinydb.TinyDB(data, storage=_Adapter) as database:
            (document,) = database.all()
        self._check_format(document["format"])
        return self._converted(document["content"], document["format"], self.kind)

    def _converted(self, content: Any, number: int, kind: type[P]) -> P:
        """Returns the content as a `kind`. That of an earlier format first passes through the kind's `upgraded`."""
        if number < FORMAT and (upgraded := getattr(kind, "upgraded", None)):
            content = upgraded(content, Origin(number, self.time or 0))
        return from_plain(content, kind)

    def skim(self, part: type[P]) -> P | None:
        """Reads only the fields of `part`, which is many times quicker than `read`."""
        with self._reading():
            if (data := self._bytes()) is None:
                return None
            (table,) = msgspec.json.decode(data, type=dict[str, dict[str, _Document]]).values()
            (document,) = table.values()
            self._check_format(document.format)
            if document.format < FORMAT:
                return self._converted(msgspec.json.decode(document.content), document.format, part)
            return from_json(document.content, part)

    def locked(self) -> AbstractContextManager[object]:
        """Shuts out every other running copy. Raises `OSError`."""
        return self.storage.locked(self.name)

    @property
    def time(self) -> int | None:
        """The time when the file was written, in nanoseconds since 1970."""
        return stamp[0] if (stamp := self.stamp()) else None

    def write(self, content: T, *, at: int | None = None) -> None:
        """Writes the content. Call it only while the file is locked, and only after `read` has vouched for it."""
        with tinydb.TinyDB(storage=_Adapter) as database:
            database.insert({"format": FORMAT, "content": content})
            data = cast(_Adapter, database.storage).data
        if len(data) > STORE_LIMIT:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        self.storage.write(self.name, data, at=at)
        self._known = data, content

    def current(self) -> T:
        found = self.read() if self._unsaved is None else self._unsaved
        return self.kind() if found is None else found

    def change(self, how: Callable[[T], T]) -> None:
        """Applies `how` to the content and stores the result.

        A change that cannot be written is reported, and holds for as long as the program runs.
        """
        try:
            with self.locked():
                self.write(how(self.current()))
                self._unsaved = None
        except OSError as error:
            self._unsaved = how(self.current())
            raise not_saved(error) from None
