"""Typed values to plain data or JSON, and back. A card with a mark becomes text, such as "46+"."""

from typing import Any, TypeVar

import msgspec

from companion.components.card_ids import CardId, MarkedNumber, read_card_id

T = TypeVar("T")


def _written(value: object) -> int | str:
    if not isinstance(value, int):
        raise NotImplementedError
    return str(value) if isinstance(value, MarkedNumber) else int(value)


def _read(kind: type, written: object) -> object:
    if kind is not CardId:
        raise NotImplementedError
    return read_card_id(written)


def to_plain(value: object) -> Any:
    return msgspec.to_builtins(value, str_keys=True, enc_hook=_written)


def from_plain(data: object, kind: type[T], *, strict: bool = True) -> T:
    """Converts plain data to a value of this type. Raises `msgspec.ValidationError`."""
    return msgspec.convert(data, kind, str_keys=True, strict=strict, dec_hook=_read)


def to_json(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=_written)


def from_json(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    """Decodes JSON as a value of this type. Raises `msgspec.DecodeError`."""
    return msgspec.json.decode(data, type=kind, dec_hook=_read)
