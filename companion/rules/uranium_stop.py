"""Uranium is never refilled once a certain plant has been bought."""

from collections.abc import Iterable
from typing import Any, ClassVar

from companion.components.fuel import Figure
from companion.components.text import N_
from companion.engine.facts import ChoreKind
from companion.engine.memo import Memo
from companion.engine.moves import CatchUp, Correction, SetPlants
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table

STOPPED = Memo(
    "phaseout", N_("Uranium is no longer refilled"), "flag", False, bears_on=("fuel-market",), follows_purchases=True
)


class UraniumStop(Rule, frozen=True):
    plant: Figure

    title: ClassVar[str] = N_("Uranium stop")
    memos: ClassVar[tuple[Memo[Any], ...]] = (STOPPED,)
    URANIUM_ENDS = ChoreKind("refill", N_("Plant {plant} is sold: uranium is never refilled again"), "headline")

    def plant_taken(self, table: Table, plant: int, buyer: str | None) -> None:
        if buyer and plant == self.plant:
            STOPPED.set(table, True)
            table.tell(self.URANIUM_ENDS, plant=plant)

    def refill(self, table: Table, fuel: str, usual: int) -> int:
        return 0 if fuel == "uranium" and STOPPED.of(table.now) else usual

    def _is_owned(self, position: Position) -> bool:
        return any(self.plant in player.plants for player in position.players.values())

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        """Starts or ends the stop after a correction.

        A lone `set … plants` can only start the stop, as released records expect. A catch-up can also end it.
        """
        if isinstance(move, SetPlants) and self.plant in move.plants:
            STOPPED.set(table, True)
        elif isinstance(move, CatchUp) and self._is_owned(before) != self._is_owned(table.now):
            STOPPED.set(table, self._is_owned(table.now))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("Once a player has bought plant {last_uranium}, uranium is never refilled.")
        yield Passage(
            "refill",
            text,
            facts={"last_uranium": self.plant},
            every_round=(1, 2, 3),
            question=N_("When does the uranium refill stop?"),
            also="phase-out, nuclear exit, plant 39, no more uranium",
        )
