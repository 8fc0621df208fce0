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
    countries: tuple[str, ...] = ()
    """Those whose cities do not allow them, for Help."""

    title: ClassVar[str] = N_("Nuclear ban")

    def check_buyer(self, position: Position, name: str, plant: int) -> None:
        cities = position.rules.figures.board.cities
        allowed = any(cities[city].nuclear for city in position.players[name].cities)
        if position.cards[plant].fuel == "uranium" and not allowed:
            raise BARRED(player=name, plant=plant)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if self.countries:
            yield Passage(
                "auction",
                N_("Cities in {countries} give no right to uranium plants. You need a city elsewhere to bid for one."),
                "auction.nuclear",
                {"countries": self.countries},
                question=N_("Which countries do not allow uranium plants?"),
                also="country bans, forbid, only in",
            )
        barred = sorted(city for city in rules.network.links if not rules.figures.board.cities[city].nuclear)
        text = N_(
            "You may offer, bid on or win a uranium plant only while you own a city that allows it. These do not: "
            "{cities}. Once you own the plant, it powers any of your cities."
        )
        yield Passage(
            "auction",
            text,
            "auction.nuclear",
            {"cities": barred},
            question=N_("Who may buy a uranium plant?"),
            also="uranium ban, allow uranium plants, let me buy, forbidden, banned, restriction, countries, "
            "bid on a uranium plant, only have cities in, power cities with uranium, somebody else put up "
            "a uranium plant, raise on a uranium plant, join the auction for a uranium plant",
        )
        text = N_("Nobody may buy a uranium plant in round 1, when nobody has a city.")
        yield Passage(
            "auction",
            text,
            "auction.nuclear",
            mark="ruling" if self.first_round_is_ruling else "",
            question=N_("Can I buy a uranium plant in round 1?"),
            also="first round, no city yet",
        )
        text = N_("A chooser who is barred from the whole offer may pass in round 1.")
        yield Passage(
            "auction",
            text,
            "auction.must-buy",
            mark="ruling",
            special=False,
            question=N_("What if I may buy none of the plants in round 1?"),
        )
