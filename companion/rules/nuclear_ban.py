"""Uranium plants are only for players with a house in a city that allows them."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.text import N_
from companion.engine.facts import Objection
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset

BARRED = Objection(
    "auction.nuclear", N_("Plant {plant} burns uranium, and {player} has no city that allows such a plant.")
)


class NuclearBan(Rule, frozen=True):
    """It reads each city's `nuclear`. `first_round_is_ruling` is for boards whose rules leave round 1 open."""

    first_round_is_ruling: bool = False

    title: ClassVar[str] = N_("Nuclear ban")

    def check_buyer(self, position: Position, name: str, plant: int) -> None:
        cities = position.rules.figures.board.cities
        allowed = any(cities[city].nuclear for city in position.players[name].cities)
        if position.cards[plant].fuel == "uranium" and not allowed:
            raise BARRED(player=name, plant=plant)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        barred = sorted(city for city in rules.network.links if not rules.figures.board.cities[city].nuclear)
        text = N_(
            "You may offer, bid on or win a uranium plant only while you own a city that allows it. These do not: "
            "{cities}. Once you own the plant, it powers any of your cities."
        )
        yield Passage("auction", text, "auction.nuclear", {"cities": barred})
        text = N_("Nobody may buy a uranium plant in round 1, when nobody has a city.")
        yield Passage("auction", text, "auction.nuclear", mark="ruling" if self.first_round_is_ruling else "")
        text = N_("A chooser who is barred from the whole offer may pass in round 1.")
        yield Passage("auction", text, "auction.must-buy", mark="ruling", special=False)
