"""Cities in which a first house may go."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.text import N_
from companion.engine.building import Builder
from companion.engine.facts import Refusal
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset


class StartCities(Rule, frozen=True):
    """It reads each city's `start`. With `shared`, a first house needs no empty city."""

    shared: bool = False

    title: ClassVar[str] = N_("Start cities")

    def first_cities(self, position: Position, free: tuple[str, ...], usual: tuple[str, ...]) -> tuple[str, ...]:
        starts = tuple(city for city in free if position.rules.figures.board.cities[city].start)
        if self.shared:
            return starts
        return tuple(city for city in starts if not position.houses(city)) or starts

    def check_house(self, position: Position, builder: Builder, city: str) -> None:
        if not builder.owned and not position.rules.figures.board.cities[city].start:
            raise Refusal("build.start", city=city)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        cities = rules.figures.board.cities
        if self.shared:
            text = N_("Your first house goes in one of these cities, empty or not, and pays no link: {cities}.")
            facts = {"cities": sorted(city for city in rules.network.links if cities[city].start)}
            yield Passage(
                "building",
                text,
                "build.start build.first",
                facts,
                key="first-house",
                question=N_("Where may I start?"),
                also="where may I start, first house, start cities, where can I start, Tokyo, Osaka, where may "
                "I begin, starting cities full",
            )
        else:
            text = N_("Your first house cannot go in any of these: {cities}.")
            facts = {"cities": sorted(city for city in rules.network.links if not cities[city].start)}
            yield Passage(
                "building",
                text,
                "build.start",
                facts,
                question=N_("Where can I not start?"),
                also="start in a foreign country, neighbouring countries, abroad, first city, first house",
            )
