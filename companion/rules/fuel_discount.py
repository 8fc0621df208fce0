"""A city whose owners get one fuel cheaper, as Wien does with garbage."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.faults import Fault
from companion.components.figures import Figures
from companion.components.fuel import Figure, FuelKind
from companion.components.text import N_
from companion.engine.facts import Do, ruling
from companion.engine.moves import Buy
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table


class FuelDiscount(Rule, frozen=True):
    """The discount takes no price below `least`."""

    city: str
    fuel: FuelKind
    less: Figure
    least: Figure = 0

    title: ClassVar[str] = N_("A city with cheap fuel")
    FREE_TOKEN = ruling(N_("a token whose price the discount covers is free."))

    def faults(self, figures: Figures) -> Iterable[Fault]:
        if self.city not in figures.board.cities:
            yield Fault("rules.fuel-discount.city", "city", self.city, figures.board.city_names().nearest(self.city))

    def token_prices(self, position: Position, buyer: str, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        if fuel != self.fuel or self.city not in position.players[buyer].cities:
            return usual
        return tuple(max(min(price, self.least), price - self.less) for price in usual)

    def fuel_bought(self, table: Table, move: Buy) -> None:
        paid = (chore.facts["tokens"] for chore in table.chores if chore.kind is Do.BUY_FUEL)
        if any(0 in tokens.get(self.fuel, ()) for tokens in paid):
            table.tell(self.FREE_TOKEN)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("With a house in {city} you pay {less} less for each token of {kind}.")
        yield Passage(
            "fuel",
            text,
            facts={"city": self.city, "less": self.less, "kind": self.fuel},
            question=N_("Which city makes fuel cheaper?"),
            also="Vienna, Wien, bonus, special about, garbage discount, benefit, cheaper garbage",
        )
        if self.least:
            text = N_("Even in {city}, a token never costs less than {least}.")
            yield Passage(
                "fuel",
                text,
                facts={"city": self.city, "least": self.least},
                question=N_("Can a token be free?"),
                also="garbage for nothing, cost 0, minimum price, garbage at 1 free, free garbage",
            )
