"""A storage that lasts as long as the program. A browser's builds on it."""

import time
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple


class Kept(NamedTuple):
    """`time` is in milliseconds since 1970, and `serial` tells two writes apart."""

    data: bytes
    time: int
    serial: int = 0


class Memory:
    def __init__(self) -> None:
        self.files: dict[str, Kept] = {}
        self._latest = 0

    def changed(self, name: str) -> None:
        """Does nothing here. A subclass learns from it that a file has been written or has gone."""

    def read(self, name: str, limit: int) -> bytes | None:
        return self.files[name].data[: limit + 1] if name in self.files else None

    def write(self, name: str, data: bytes, *, at: int | None = None) -> None:
        self._latest = max(self._latest + 1, time.time_ns() // 1_000_000)
        self.files[name] = Kept(data, self._latest if at is None else at // 1_000_000, self._latest)
        self.changed(name)

    def trouble(self) -> str:
        return ""

    def stamp(self, name: str) -> tuple[int, ...] | None:
        kept = self.files.get(name)
        return (kept.time * 1_000_000, kept.serial) if kept else None

    def names(self, folder: str) -> list[str]:
        inside = [(kept.time, name) for name, kept in self.files.items() if name.startswith(f"{folder}/")]
        return [name.removeprefix(f"{folder}/") for _, name in sorted(inside, reverse=True)]

    def move(self, name: str, new_name: str) -> None:
        if name not in self.files:
            raise FileNotFoundError(name)
        self.files[new_name] = self.files.pop(name)
        self.changed(new_name)
        self.changed(name)

    def remove(self, name: str) -> None:
        self.files.pop(name, None)
        self.changed(name)

    def locked(self, name: str) -> AbstractContextManager[object]:
        return nullcontext()

    def where(self, name: str) -> str:
        return name
