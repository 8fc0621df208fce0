"""Russia's auction: the first pass of each phase costs the market its lowest plant."""

from collections.abc import Iterable
from typing import Any, ClassVar

from companion.components.text import N_
from companion.engine.facts import TO_THE_BOX, ChoreKind
from companion.engine.memo import Memo
from companion.engine.passage import Passage
from companion.engine.plant_market import on_offer, replace_lowest
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table

PASSED = Memo(
    "passed", N_("Somebody has passed in this auction phase"), "flag", False, each_round=True, phases=("auction",)
)


class FirstPass(Rule, frozen=True):
    title: ClassVar[str] = N_("Small plant market")
    memos: ClassVar[tuple[Memo[Any], ...]] = (PASSED,)
    FIRST_PASS = ChoreKind("market", N_("The first pass: plant {plant} goes in the box"), sends=TO_THE_BOX)

    def phase_opens(self, table: Table) -> None:
        if table.now.phase == "auction":
            PASSED.set(table, False)

    def chooser_done(self, table: Table) -> None:
        if table.now.bought is None and not PASSED.of(table.now):
            PASSED.set(table, True)
            replace_lowest(table, self.FIRST_PASS)

    def report(self, position: Position, state: dict[str, Any]) -> None:
        state["on_offer"] = list(on_offer(position))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "The first time in each auction phase that a chooser passes, the lowest plant leaves and a card is drawn. "
            "Nothing more leaves when nobody buys."
        )
        yield Passage(
            "market",
            text,
            key="unsold",
            also="first pass, somebody passes, when a player passes, pass, plant removed when somebody "
            "passes, every pass",
        )
        yield Passage(
            "discount",
            N_("This board uses no discount token."),
            "auction.minimum-bid",
            key="discount",
            mark="one-source",
        )
