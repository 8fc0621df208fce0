"""A saved game's content: its headers, and every edit of its journal, so that any of them can be undone."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.advice.proxies import Proxy
from companion.advice.to_do import completes
from companion.engine.ending import final_standings
from companion.engine.journal import Entry, Game
from companion.engine.position import Standing
from companion.record.options import Options
from companion.record.waiting import Sums, Waiting
from companion.saves import upgrades
from companion.saves.clock import Clock
from companion.saves.shown import Shown

Index = Annotated[int, Meta(ge=0)]
Through = Literal["money", "hint", "code", "export", "backup", "end"]


class Edit(Struct, frozen=True, omit_defaults=True):
    """The journal from index `at` becomes `lines`. `waiting` are entries that an amendment made illegal.

    The table has made an edit that `amends` already, so it has no chores.
    """

    at: Index
    lines: tuple[str, ...]
    waiting: tuple[str, ...] = ()
    paid: tuple[Sums | None, ...] = ()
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
    """What lists and statistics need, without replaying the game."""

    board: str
    players: tuple[str, ...]
    round: int | None
    winners: tuple[str, ...]
    standings: tuple[Standing, ...] = ()
    unsure: tuple[str, ...] = ()
    """The players whose final money is unknown or guessed."""

    @staticmethod
    def of(game: Game) -> "Summary":
        now = game.position
        places = final_standings(now)
        winners = now.winners if places else ()
        unsure = tuple(each.player for each in places if not now.knows_money(each.player))
        return Summary(game.setup.figures.board.name, game.setup.players, now.known_round, winners, places, unsure)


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

    upgraded = staticmethod(upgrades.upgraded_cover)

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

    upgraded = staticmethod(upgrades.upgraded_history)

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

    def to_do_from(self, entries: Sequence[Entry], recent: int) -> int:
        """Returns the index of the first entry whose chores are still to do. The latest edit has made `recent` of them."""
        if self.latest.amends:
            return self.past or len(entries)
        first, end = len(entries) - recent, len(entries)
        # One tap can enter several moves, such as everyone's income, so a draw belongs to the whole edit before it.
        for edit in reversed(self.in_force[:-1]):
            if edit.amends or not (edit.at <= first < end and all(completes(each.move) for each in entries[first:end])):
                break
            first, end = edit.at, first
        return max(self.past, first)

    def was_tapped(self, at: int) -> bool:
        """Whether the entry at this index was made by a tap, and did not follow by itself."""
        return any(edit.at == at and edit.lines for edit in self.in_force[self.fixed :])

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
