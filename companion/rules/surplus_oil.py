"""The Middle East's oil: when the supply has none for the refill, the dearest tokens move to the cheap end."""

from collections.abc import Iterable
from typing import Any, ClassVar

from companion.components.text import N_
from companion.engine.facts import ChoreKind
from companion.engine.fuel_market import prices
from companion.engine.memo import Memo
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table

EMPTIED = Memo(
    "emptied",
    N_("Empty slots at the dear end of the oil track"),
    "number",
    0,
    bears_on=("money", "fuel-market"),
    prices="fuel",
    question=N_("How many slots are empty at the dear end of the oil track?"),
)


class SurplusOil(Rule, frozen=True):
    title: ClassVar[str] = N_("Surplus oil")
    memos: ClassVar[tuple[Memo[Any], ...]] = (EMPTIED,)
    OIL_MOVES = ChoreKind("refill", N_("Move the dearest oil token to the slot below the cheapest, {count} times"))

    def slot_prices(self, position: Position, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        if fuel != "oil":
            return usual
        return (usual[:1] * EMPTIED.of(position) + usual)[: len(usual)]

    def refill(self, table: Table, fuel: str, usual: int) -> int:
        if fuel != "oil":
            return usual
        there = sum(heap.oil for heap in table.now.fuel.values())
        added = min(usual, table.now.supply().oil)
        emptied = EMPTIED.of(table.now) if there else 0
        if there + added:
            emptied += usual - added
        EMPTIED.set(table, emptied)
        if there and added < usual:
            table.tell(self.OIL_MOVES, count=usual - added)
        return added

    def report(self, position: Position, state: dict[str, Any]) -> None:
        state["oil_prices"] = [price for market in position.fuel for price in prices(position, market, "oil")]

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "Oil has any number of slots at its lowest price. When the supply has no oil for the refill, the market's "
            "dearest token moves to the cheap end instead. Slots emptied that way stay empty until the oil has sold out."
        )
        yield Passage(
            "refill",
            text,
            every_round=(1, 2, 3),
            question=N_("What happens to surplus oil?"),
            also="oil refill, oil market full, oil price, overflow, too much oil, oil cheap",
        )
