"""Plants that the networks have outgrown leave the market."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.text import N_
from companion.engine.facts import TO_THE_BOX, ChoreKind
from companion.engine.passage import Passage
from companion.engine.plant_market import take
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table


class Outgrown(Rule, frozen=True):
    title: ClassVar[str] = N_("Outgrown plants")
    OUTGROWN = ChoreKind(
        "outgrown", N_("Plant {plant} is outgrown by {cities} cities: it goes in the box"), sends=TO_THE_BOX
    )

    def plant_must_leave(self, table: Table) -> bool:
        now = table.now
        if not now.market or now.market[0] > now.most_cities:
            return False
        table.tell(self.OUTGROWN, plant=now.market[0], cities=now.most_cities)
        take(table, now.market[0])
        return True

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "Whenever the lowest plant in the market has a number no higher than somebody's count of cities, "
            "it leaves at once and a card is drawn. This repeats, also for a card just drawn. Owned plants "
            "are safe."
        )
        yield Passage("outgrown", text, key="outgrown", special=False, every_round=(1, 2, 3))
        text = N_(
            "Outgrown plants are easily forgotten. Check the lowest plant in the market after everyone's building turn."
        )
        yield Passage("mistakes", text, special=False)
