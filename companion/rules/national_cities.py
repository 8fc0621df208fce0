"""Baden-Württemberg's national cities, which lack the first space."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import Figures
from companion.components.text import N_
from companion.engine.facts import Objection, ruling
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup
from companion.engine.table import Table

CLOSED = Objection("build.closed", N_("{city} is a national city, closed until Step 2."))


class NationalCities(Rule, frozen=True):
    cities: tuple[str, ...]

    title: ClassVar[str] = N_("National cities")
    NATIONAL = ruling(N_("a national city's 15 opens in Step 2, and its 20 in Step 3."))

    def figures(self, setup: Setup, usual: Figures) -> Figures:
        cities = dict(usual.board.cities)
        for name in cities.keys() & self.cities:
            cities[name] = replace(cities[name], spaces=usual.house_prices[1:], opens=(2, 3))
        return replace(usual, board=replace(usual.board, cities=cities))

    def check_city(self, position: Position, city: str) -> None:
        if position.step == 1 and city in self.cities:
            raise CLOSED(city=city)

    def house_built(self, table: Table, name: str, city: str, anew: bool) -> None:
        if city in self.cities:
            table.tell(self.NATIONAL)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "National cities are closed in Step 1, though paths may cross them. Ruling: their {house2} opens in Step 2, "
            "and their {house3} in Step 3."
        )
        yield Passage(
            "building",
            text,
            "build.closed",
            question=N_("When do the national cities open?"),
            also="build in Basel, build in a national city at the start, "
            "transregional, Basel, Strasbourg, Nürnberg, Augsburg, Ludwigshafen, foreign, border",
        )
