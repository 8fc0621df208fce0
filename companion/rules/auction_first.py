"""Baden-Württemberg sets the order after the auction."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset


class AuctionFirst(Rule, frozen=True):
    title: ClassVar[str] = N_("Order after the auction")

    def orders_after_auction(self, usual: bool) -> bool:
        return True

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("On this board the auction comes first in every round, and the order is set after it.")
        yield Passage("order", text, key="order", every_round=(1, 2, 3))
