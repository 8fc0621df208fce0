"""Coal from the supply, at a fixed price."""

from collections.abc import Iterable
from typing import Any, ClassVar

from companion.components.fuel import Figure
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule, Store
from companion.engine.ruleset import Ruleset


class CoalStore(Rule, frozen=True):
    """With `always`, it can be bought while the market still has coal."""

    price: Figure
    always: bool = False

    title: ClassVar[str] = N_("Coal store")

    def store(self, fuel: str, usual: Store | None) -> Store | None:
        return Store(self.price, self.always) if fuel == "coal" else usual

    def report(self, position: Position, state: dict[str, Any]) -> None:
        if self.always:
            state["coal_store"] = position.supply().coal

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        facts = {"supply_coal": self.price}
        if not self.always:
            text = N_("When the market has no coal, coal from the supply can be bought at {supply_coal}.")
            yield Passage("fuel", text, "fuel.sold-out", facts)
            return
        text = N_(
            "Coal that is on no market and no plant lies in the store, where it can always be bought at {supply_coal}."
        )
        yield Passage("fuel", text, "fuel.sold-out", facts)
        yield Passage("scrap", N_("Coal from a scrapped plant goes to the store."), mark="ruling")
