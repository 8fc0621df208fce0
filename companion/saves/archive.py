"""The ZIP file of a backup, and the limits within which one is read."""

import re
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from companion.engine.facts import Refusal
from companion.record.syntax import unreadable
from companion.saves.memory import Memory

BACKUP_LIMIT = 30_000_000
UNPACKED_LIMIT = 300_000_000
PART_LIMIT = 10_000_000
_MARK = "powergrid-backup"
_KEPT = re.compile(
    r"(settings|box|results)\.json|(games|deleted)/[\w-]{1,60}\.json|boards/[^/\\:\0]{1,60}\.toml", re.IGNORECASE
)
_SMALL_STEP = 16


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_kept(name: str) -> bool:
    """Whether a backup holds the data folder's file of this name."""
    return bool(_KEPT.fullmatch(name))


def pack(parts: Iterable[tuple[str, bytes | None]]) -> bytes:
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(_MARK, "1")
        for name, data in parts:
            if data:
                archive.writestr(name, data)
    return out.getvalue()


def _read(archive: ZipFile, part: ZipInfo) -> bytes:
    """Returns the part's bytes, of which there are never more than it has declared."""
    with archive.open(part) as file:
        if part.compress_type in (ZIP_STORED, ZIP_DEFLATED):
            return file.read(part.file_size + 1)
        # zipfile unpacks all the bzip2 or LZMA that it takes in, and a few kilobytes of those can hold gigabytes.
        file.MIN_READ_SIZE = _SMALL_STEP  # type: ignore[attr-defined]
        return b"".join(iter(lambda: file.read(_SMALL_STEP), b""))


def _parts(archive: ZipFile) -> dict[str, ZipInfo]:
    """Returns the parts by their names in a data folder. Zipping a backup again can add a folder, or backslashes."""
    named = {part.filename.replace("\\", "/"): part for part in archive.infolist()}
    marks = [name for name in named if name.rpartition("/")[2] == _MARK]
    if not marks:
        raise Refusal("save.backup")
    folder = min(marks, key=len).removesuffix(_MARK)
    inside = {name.removeprefix(folder): part for name, part in named.items() if name.startswith(folder)}
    return {name: part for name, part in inside.items() if is_kept(name)}


def _check_sizes(parts: dict[str, ZipInfo]) -> None:
    for name, part in parts.items():
        if part.file_size > PART_LIMIT:
            raise Refusal("save.backup", "part", file=name, limit=PART_LIMIT)
    if sum(part.file_size for part in parts.values()) > UNPACKED_LIMIT:
        raise Refusal("save.backup", "whole", limit=UNPACKED_LIMIT)


def unpack(data: bytes) -> tuple[Memory, list[str]]:
    """Returns the backup's files, and the names of those that cannot be unpacked. Raises `Refusal`."""
    if len(data) > BACKUP_LIMIT:
        raise unreadable("file", "size", limit=BACKUP_LIMIT)
    try:
        archive = ZipFile(BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError):
        raise Refusal("save.backup") from None
    _check_sizes(parts := _parts(archive))
    files, damaged = Memory(), []
    for name, part in parts.items():
        try:
            files.write(name, _read(archive, part))
        except Exception:  # Each way of packing has errors of its own.
            damaged.append(name)
    return files, damaged
