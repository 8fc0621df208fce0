"""Benelux: the lowest plant also leaves at the end of each round."""

from collections.abc import Iterable
from typing import Any, ClassVar

from companion.components.text import N_
from companion.engine.facts import one_source
from companion.engine.memo import Memo
from companion.engine.passage import Passage
from companion.engine.plant_market import replace_highest, replace_lowest
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table, Task

_DISCOUNT = "discount"
"""The memo of the discount token, in a game that has one."""
LEFT_ALREADY = Memo(
    "undersold",
    N_("The discounted plant was not sold this round"),
    "flag",
    False,
    each_round=True,
    phases=("fuel", "building", "bureaucracy"),
)


class QuickMarket(Rule, frozen=True):
    title: ClassVar[str] = N_("Quick plant market")
    memos: ClassVar[tuple[Memo[Any], ...]] = (LEFT_ALREADY,)
    ONLY_ONE = one_source(N_("the discounted plant has left already, so no other leaves this round."))

    def auction_closes(self, table: Table) -> None:
        token = table.rules.memos.get(_DISCOUNT)
        LEFT_ALREADY.set(table, token is not None and token.of(table.now) is not None)

    def round_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        if position.step == 3:
            return usual
        if LEFT_ALREADY.of(position):
            return self._say_why, *usual
        return (self._change_both,)

    def _say_why(self, table: Table) -> None:
        table.tell(self.ONLY_ONE)

    def _change_both(self, table: Table) -> None:
        replace_lowest(table)
        replace_highest(table)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "At the end of each round the lowest plant leaves, the highest goes under the deck, and two are drawn."
        )
        yield Passage("market", text, key="round-change", every_round=(1, 2))
        if _DISCOUNT in rules.memos:
            text = N_("In a round whose discounted plant was not sold, the lowest plant does not leave again.")
            yield Passage(
                "market",
                text,
                mark="one-source",
                every_round=(1, 2),
                question=N_("Does the lowest plant leave after an unsold discount?"),
            )
