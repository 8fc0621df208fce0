"""A saved game's content: its headers, and every edit of its journal, so that any of them can be undone."""

from collections.abc import Sequence
from datetime import date
from itertools import zip_longest
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.advice.proxies import Proxy
from companion.engine.position import Standing
from companion.record.options import Options
from companion.record.waiting import Sums, Waiting
from companion.saves import upgrades
from companion.saves.clock import Clock
from companion.saves.shown import Shown
from companion.saves.store import Store

Index = Annotated[int, Meta(ge=0)]
Through = Literal["money", "hint", "code", "export", "backup", "end"]


class Edit(Struct, frozen=True, omit_defaults=True):
    """The journal from index `at` becomes `lines`. `waiting` are entries that an amendment made illegal.

    The table has made an edit that `amends` already, so it has no chores. Only format 2 wrote what was then `owed`.
    """

    at: Index
    lines: tuple[str, ...]
    waiting: tuple[str, ...] = ()
    paid: tuple[Sums | None, ...] = ()
    owed: Sums = {}
    amends: bool = False
    by: str = ""
    """The player from whose own seat it was made."""
    proxies: tuple[Proxy, ...] = ()
    """The bids that were left with the app in the same tap."""

    @property
    def parked(self) -> tuple[Waiting, ...]:
        """The waiting entries, each with what was paid for it."""
        return tuple(Waiting(*each) for each in zip_longest(self.waiting, self.paid[: len(self.waiting)]))

    def parking(self, waiting: Sequence[Waiting]) -> "Edit":
        """Returns the edit with these entries waiting."""
        return replace(self, waiting=tuple(each.line for each in waiting), paid=tuple(each.paid for each in waiting))


class Summary(Struct, frozen=True):
    """What lists and statistics need, without replaying the game. Format 1 has no `standings`."""

    board: str
    players: tuple[str, ...]
    round: int | None
    winners: tuple[str, ...]
    standings: tuple[Standing, ...] = ()
    unsure: tuple[str, ...] = ()
    """The players whose final money is unknown or guessed."""


class OptionChange(Struct, frozen=True):
    """`after` counts the entries that had been made. `time` is in seconds since 1970."""

    after: Index
    time: float
    old: Options
    new: Options


class Look(Struct, frozen=True):
    """Somebody at the shared screen saw a `player`'s secret money, or could have. With no player, everyone's."""

    after: Index
    time: float
    player: str
    through: Through


class Fork(Struct, frozen=True):
    """Where a practice game has left the `game` with this key: before the `entry` with this index, as this `player`."""

    game: Annotated[str, Meta(pattern=r"^[^/\\\x00]+$")]
    entry: Index
    player: str


class Cover(Struct, frozen=True):
    """What a list of games needs of each. `date` is the day on which it was played."""

    title: str
    headers: tuple[str, ...]
    options: Options
    summary: Summary
    revision: Index = 0
    date: str = ""
    is_copy: bool = False
    """Whether it came from a backup or from the bin, and was kept beside another version of itself."""
    code: str = ""
    """The hash of the referee's code, if the options are locked."""
    event: str = ""

    def header(self, key: str) -> str:
        return next((line.partition(": ")[2] for line in self.headers if line.startswith(f"{key}: ")), "")


def first_difference(one: Sequence[object], other: Sequence[object]) -> int:
    """Returns the first index at which the two differ, or at which the shorter ends."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _starts_with(whole: Sequence[object], part: Sequence[object]) -> bool:
    return whole[: len(part)] == part


class History(Cover, frozen=True):
    """The first `cursor` edits are in force; the others can be redone. The first `fixed` cannot be undone."""

    edits: tuple[Edit, ...] = ()
    cursor: Index = 0
    fixed: Index = 0
    clock: Clock = Clock()
    changes: tuple[OptionChange, ...] = ()
    looks: tuple[Look, ...] = ()
    past: Index = 0
    """The chores of that many entries have been done, and no undo asks for them again."""
    undos: Index = 0
    """How many of the edits after the cursor have been undone since the last move."""
    shown: tuple[Shown, ...] = ()
    """The position when it was stored, which is the one that it opens at."""
    fork: Fork | None = None

    def __post_init__(self) -> None:
        if not self.fixed <= self.cursor <= len(self.edits):
            raise ValueError("the cursor is outside the edits")

    upgraded = staticmethod(upgrades.upgraded)

    @property
    def latest(self) -> Edit:
        return self.edits[self.cursor - 1] if self.cursor else Edit(0, ())

    @property
    def in_force(self) -> tuple[Edit, ...]:
        return self.edits[: self.cursor]

    @property
    def proxies(self) -> tuple[Proxy, ...]:
        return tuple(proxy for edit in self.in_force for proxy in edit.proxies)

    def lines(self) -> list[str]:
        lines: list[str] = []
        for edit in self.in_force:
            lines[edit.at :] = edit.lines
        return lines

    def contains(self, other: "History") -> bool:
        """Whether this game holds all that the other does: it is the same, or has only been played further."""
        if any(
            getattr(self, name) != getattr(other, name)
            for name in ("title", "headers", "options", "date", "code", "event")
        ):
            return False
        if not all(_starts_with(getattr(self, name), getattr(other, name)) for name in ("edits", "changes", "looks")):
            return False
        is_level = (self.cursor, len(self.edits)) == (other.cursor, len(other.edits))
        return is_level or len(other.edits) == other.cursor <= self.cursor

    def edited(self, edit: Edit) -> "History":
        return replace(self, edits=(*self.in_force, edit), cursor=self.cursor + 1, undos=0)

    def undone_to(self, cursor: int) -> "History":
        """Returns the history with only that many edits in force, as far as they can be undone."""
        return replace(self, cursor=max(self.fixed, min(cursor, self.cursor)))


C = TypeVar("C", bound=Cover)


def _dated(cover: C | None, store: Store[History]) -> C | None:
    """Format 1 kept no date, so the day of the file's last write stands for it."""
    if cover and not cover.date and (stamp := store.stamp()):
        return replace(cover, date=date.fromtimestamp(stamp[0] / 1e9).isoformat())
    return cover


def read_history(store: Store[History]) -> History | None:
    """In today's format."""
    return _dated(store.read(), store)


def read_cover(store: Store[History]) -> Cover | None:
    return _dated(store.skim(Cover), store)
