"""Entries that wait after an amendment, as a record's `waiting` and `paid` headers carry them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from companion.components.names import Names
from companion.record import syntax
from companion.record.headers import Header, blame
from companion.record.writing import write_list

Sums = dict[str, int]
"""What each player pays the bank. What they get is negative."""


class Waiting(NamedTuple):
    """An entry that is out of the journal for now, and what the table paid for it, if that is known."""

    line: str
    paid: Sums | None = None


def waiting_lines(waiting: Iterable[Waiting]) -> Iterator[str]:
    for line, paid in waiting:
        yield f"waiting: {line}"
        if paid is not None:
            yield f"paid: {write_list(f'{name} {amount}' for name, amount in paid.items())}"


def _read_sums(text: str, players: Names) -> Sums:
    pairs = (item.rpartition(" ") for item in syntax.some(text))
    return {syntax.named(players, name, "player"): syntax.signed_number(amount) for name, _, amount in pairs}


def read_waiting(headers: Iterable[Header], players: tuple[str, ...]) -> tuple[Waiting, ...]:
    """Returns the waiting entries. A `paid` header belongs to the `waiting` header above it."""
    found: list[Waiting] = []
    for header in headers:
        with blame(header.line):
            if header.key == "waiting":
                found.append(Waiting(syntax.plain_line(header.value)))
            elif header.key == "paid":
                if not found or found[-1].paid is not None:
                    raise syntax.unreadable("header", "paid")
                found[-1] = Waiting(found[-1].line, _read_sums(header.value, Names(players)))
    return tuple(found)
