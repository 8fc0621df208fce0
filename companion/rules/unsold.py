"""Plants leave when a whole auction phase passes with no sale."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from companion.components.text import N_
from companion.engine.facts import TO_THE_BOX, ChoreKind
from companion.engine.memo import SALE
from companion.engine.passage import Passage
from companion.engine.plant_market import replace_lowest
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table


class Unsold(Rule, frozen=True):
    leave: Annotated[int, Meta(ge=0, le=8)] = 1

    title: ClassVar[str] = N_("More unsold plants leave")
    UNSOLD = ChoreKind("market", N_("Nobody bought: plant {plant} goes in the box"), sends=TO_THE_BOX)

    def auction_closes(self, table: Table) -> None:
        if not SALE.of(table.now):
            for _ in range(self.leave):
                replace_lowest(table, self.UNSOLD)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if self.leave == 1:
            text = N_("If nobody buys in a whole auction phase, the lowest plant leaves the game, and one is drawn.")
            yield Passage("market", rules.wording.get("help/unsold", text), key="unsold", special=False)
        elif self.leave:
            text = N_(
                "If nobody buys in a whole auction phase, the {unsold} lowest plants leave together, and as many are drawn."
            )
            yield Passage("market", text, facts={"unsold": self.leave}, key="unsold")
