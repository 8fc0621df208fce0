"""Baden-Württemberg sets the order after the auction."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup


class AuctionFirst(Rule, frozen=True):
    title: ClassVar[str] = N_("Order after the auction")

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, orders_after_auction=True)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("On this board the auction comes first in every round, and the order is set after it.")
        yield Passage("order", text, key="order", every_round=(1, 2, 3))
