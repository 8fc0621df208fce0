"""Australia: all fuel costs more in Step 3."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.fuel import Figure
from companion.components.text import N_
from companion.engine.facts import ChoreKind
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table


class DearerFuel(Rule, frozen=True):
    more: Figure

    title: ClassVar[str] = N_("Dearer fuel in Step 3")
    PRICE_SHIFT = ChoreKind(
        "fuel",
        N_(
            "Every fuel slot now costs {more} more. After any refill listed here, move each fuel's six cheapest tokens to the new slots at the dear end"
        ),
        "headline",
    )

    def slot_prices(self, position: Position, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(price + self.more for price in usual) if position.step == 3 else usual

    def step_begins(self, table: Table) -> None:
        if table.now.step == 3:
            table.tell(self.PRICE_SHIFT, more=self.more)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("From the start of Step 3, every slot of the fuel market costs {more} more.")
        yield Passage(
            "fuel",
            text,
            facts={"more": self.more},
            at_step=3,
            question=N_("Does fuel get dearer in Step 3?"),
            also="carbon tax, CO2 tax, tax, price increase, more expensive",
        )
