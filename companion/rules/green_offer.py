"""Benelux: an ecological plant can be bought one place early."""

from collections.abc import Iterable
from typing import Any, ClassVar

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.plant_market import on_offer
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset


class GreenOffer(Rule, frozen=True):
    title: ClassVar[str] = N_("Ecological plants early")

    def on_offer(self, position: Position, usual: tuple[int, ...]) -> tuple[int, ...]:
        following = position.plants_in_market[len(usual) : len(usual) + 1]
        return usual + tuple(plant for plant in following if position.cards[plant].fuel == "none")

    def report(self, position: Position, state: dict[str, Any]) -> None:
        state["on_offer"] = list(on_offer(position))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("In Steps 1 and 2 the first plant of the future market is on offer too, if it burns nothing.")
        yield Passage(
            "market",
            text,
            "auction.not-on-offer",
            question=N_("Can a plant of the future market be bought?"),
            also="buy the wind plant, fifth place, fifth plant, ecological, wind, green, eco plant early",
        )
