"""What a rule remembers between moves. Each memo can be seen and corrected at the table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Literal, TypeVar, cast

from companion.components.text import N_

if TYPE_CHECKING:
    from companion.engine.position import Position
    from companion.engine.table import Table

T = TypeVar("T")
Priced = Literal["", "cities", "fuel", "income"]


@dataclass(frozen=True)
class Memo(Generic[T]):
    """`key` is its name in records. `kind` says what it holds, and so how it is written and entered."""

    key: str
    label: str
    kind: Literal["flag", "number", "plant", "plants", "players"]
    default: T
    most: int = 999
    """The largest value of a number."""
    bears_on: tuple[str, ...] = ("market",)
    """The kinds of figure that are in doubt while it is guessed. One that bears on none is never guessed."""
    each_round: bool = False
    """Whether it starts afresh with every round."""
    phases: tuple[str, ...] = ()
    """The phases in which it matters, if it does not in all."""
    prices: Priced = ""
    """The price that depends on it, if one does. The calculator then asks a player the `question`."""
    question: str = ""
    follows_purchases: bool = False
    """Whether it depends only on which plants have been bought."""

    def matters_in(self, phase: str) -> bool:
        return phase in (self.phases or (phase,))

    def of(self, position: Position) -> T:
        return cast("T", position.memory.get(self.key, self.default))

    def set(self, table: Table, value: T) -> None:
        memory = table.now.memory
        if value == self.of(table.now):
            return
        kept = {key: each for key, each in memory.items() if key != self.key}
        table.set(memory=kept if value == self.default else {**kept, self.key: value})


SALE = Memo("sale", N_("Somebody has bought in this auction phase"), "flag", False, bears_on=(), phases=("auction",))
COMING_STEP = Memo(
    "coming", N_("The Step that starts with the next phase (0 for none)"), "number", 0, most=3, each_round=True
)
