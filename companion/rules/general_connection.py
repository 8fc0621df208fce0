"""Australia: one price reaches any city, with or without a path."""

from collections.abc import Iterable
from dataclasses import replace as with_fields
from typing import ClassVar

from companion.components.figures import Board
from companion.components.fuel import Figure
from companion.components.text import N_
from companion.engine.network import Network
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset


class GeneralConnection(Rule, frozen=True):
    price: Figure

    title: ClassVar[str] = N_("General connection")
    crosses_gaps: ClassVar[bool] = True

    def is_playable(self, board: Board, regions: tuple[str, ...], usual: bool) -> bool:
        return True

    def network(self, board: Board, usual: Network) -> Network:
        return with_fields(usual, cap=self.price)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        yield Passage(
            "setup",
            N_("{players} players use any {regions} regions, connected or not."),
            "setup.regions",
            key="regions",
        )
        text = N_("No connection costs more than {price}, and {price} reaches any city in play, even with no path.")
        yield Passage(
            "building",
            text,
            facts={"price": self.price},
            question=N_("What if a city is far away, or has no path?"),
            also="general connection, maximum connection cost, unconnected, not connected, jump anywhere, any "
            "city, Perth, Tasmania, no link, cap, most a connection can cost, flat, pay 20 if the route "
            "is more expensive, pay 20 if the route is cheaper",
        )
