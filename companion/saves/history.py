"""A saved game's content: its headers, and every edit of its journal, so that any of them can be undone."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

Index = Annotated[int, Meta(ge=0)]
Level = Literal["easy", "good"]
Advice = Literal["bookkeeping", "calculators", "warnings"]


class Options(Struct, frozen=True, omit_defaults=True):
    """How this table uses the app. None of it is part of the game's record."""

    secret: bool = False
    advice: Advice = "calculators"
    coach: bool = False
    bots: dict[str, Level] = {}
    seed: int | None = None
    """With a seed, the app deals the cards."""


class Edit(Struct, frozen=True, omit_defaults=True):
    """The journal from index `at` becomes `lines`. `waiting` are entries that an amendment made illegal."""

    at: Index
    lines: tuple[str, ...]
    waiting: tuple[str, ...] = ()


class Summary(Struct, frozen=True):
    """What lists and statistics need, without replaying the game."""

    board: str
    players: tuple[str, ...]
    round: int
    winners: tuple[str, ...]


class History(Struct, frozen=True):
    """The first `cursor` edits are in force; the others can be redone. The first `fixed` cannot be undone."""

    title: str
    headers: tuple[str, ...]
    options: Options
    summary: Summary
    edits: tuple[Edit, ...] = ()
    cursor: Index = 0
    fixed: Index = 0
    revision: Index = 0

    def __post_init__(self) -> None:
        if not self.fixed <= self.cursor <= len(self.edits):
            raise ValueError("the cursor is outside the edits")

    @property
    def latest(self) -> Edit:
        return self.edits[self.cursor - 1] if self.cursor else Edit(0, ())

    def lines(self) -> list[str]:
        lines: list[str] = []
        for edit in self.edits[: self.cursor]:
            lines[edit.at :] = edit.lines
        return lines

    def edited(self, edit: Edit) -> "History":
        return replace(self, edits=(*self.edits[: self.cursor], edit), cursor=self.cursor + 1)
