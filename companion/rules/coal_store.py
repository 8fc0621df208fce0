"""Coal from the supply, at a fixed price."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.components.fuel import Figure
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import FuelStore, Ruleset, Terms
from companion.engine.setup import Setup


class CoalStore(Rule, frozen=True):
    """With `always`, it can be bought while the market still has coal."""

    price: Figure
    always: bool = False

    title: ClassVar[str] = N_("Coal store")

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, store=FuelStore("coal", self.price, self.always))

    def report(self, position: Position, state: dict[str, Any]) -> None:
        if self.always:
            state["coal_store"] = position.supply().coal

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        facts = {"supply_coal": self.price}
        if not self.always:
            text = N_(
                "When the market has no coal, coal from the supply can be bought at {supply_coal}. Any other fuel "
                "that is sold out cannot be bought."
            )
            yield Passage(
                "fuel",
                text,
                "fuel.sold-out",
                facts,
                question=N_("Can I buy coal when the market has none?"),
                also="coal store, storage, sold out, runs out, reserve",
                key="sold-out",
            )
            return
        text = N_(
            "Coal that is on no market and no plant lies in the store, where it can always be bought at "
            "{supply_coal}. Any other fuel that is sold out cannot be bought."
        )
        yield Passage(
            "fuel",
            text,
            "fuel.sold-out",
            facts,
            question=N_("What is the coal store?"),
            also="no coal left, market has no coal, "
            "coal storage, reserve, pool, coal sold out, runs out, price of stored coal, burnt coal go",
            key="sold-out",
        )
        yield Passage(
            "fuel",
            N_("You may buy from the store even while the market has cheaper coal."),
            mark="ruling",
            question=N_("May I use the store while the market has coal?"),
            also="buy from the storage while the market still has coal",
        )
        yield Passage(
            "scrap",
            N_("Coal from a scrapped plant goes to the store."),
            mark="ruling",
            question=N_("Where does the coal of a scrapped plant go?"),
        )
