"""The United Kingdom and Ireland: two islands with no link between them, on a small board."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from companion.components.faults import Fault, is_in_one_piece
from companion.components.figures import Board, Figures
from companion.components.fuel import Figure
from companion.components.text import N_
from companion.engine.building import Builder
from companion.engine.facts import Objection, one_source, ruling
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table

NOT_EMPTY = Objection(
    "build.first", N_("{player}'s first house on this island needs an empty city, and {city} is not empty.")
)


class Islands(Rule, frozen=True):
    """It reads each city's `island`. The first house on a player's second island pays `crossing`."""

    crossing: Figure

    title: ClassVar[str] = N_("Two islands")
    wording: ClassVar[Mapping[str, str]] = {
        "card/links/crossing": N_("Your first house on the other island pays a fixed price for the crossing instead."),
    }
    excludes: ClassVar[tuple[str, ...]] = ("second-network",)
    crosses_gaps: ClassVar[bool] = True
    NEEDS_EMPTY = one_source(N_("the first house on the second island needs an empty city."))
    NONE_EMPTY = ruling(N_("with no empty city left on the island, any open space will do."))

    def faults(self, figures: Figures) -> Iterable[Fault]:
        if len({city.island for city in figures.board.cities.values()}) > 2:
            yield Fault("rules.islands", "islands")

    def is_playable(self, board: Board, regions: tuple[str, ...], usual: bool) -> bool:
        islands = defaultdict[str, list[str]](list)
        for name, city in board.cities.items():
            if city.region in regions:
                islands[city.island].append(name)
        return all(is_in_one_piece(board, cities) for cities in islands.values())

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, end_cities=min(usual.end_cities, len(setup.cities) or usual.end_cities))

    def step2_due(self, position: Position, usual: bool) -> bool:
        cities = position.rules.network.links
        return usual or (bool(cities) and all(map(position.houses, cities)))

    def starts_afresh(self, position: Position, builder: Builder, city: str, asked: bool) -> int | None:
        cities = position.rules.figures.board.cities
        island = cities[city].island
        if any(cities[owned].island == island for owned in builder.owned):
            return None
        neighbours = (other for other in position.rules.network.links if cities[other].island == island)
        if position.houses(city) and not all(map(position.houses, neighbours)):
            raise NOT_EMPTY(player=builder.name, city=city)
        return self.crossing

    def house_built(self, table: Table, name: str, city: str, anew: bool) -> None:
        if anew:
            table.tell(self.NEEDS_EMPTY if table.now.houses(city) == 1 else self.NONE_EMPTY)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "{players} players use {regions} regions, on one island or both. On each, the cities in play must be connected."
        )
        yield Passage("setup", text, "setup.regions", key="regions", also="regions on both islands")
        text = N_(
            "Your first house on your second island pays {crossing} in place of a connection. It needs an empty city, "
            "while that island has one. All your cities count together."
        )
        yield Passage(
            "building",
            text,
            "build.first",
            {"crossing": self.crossing},
            key="networks",
            also="other island, second island, Ireland, Britain, cross the sea, both islands, crossing, first "
            "house on the other island cost",
        )
        yield Passage(
            "steps",
            N_("Step 2 also starts when every city in play has a house."),
            question=N_("What if every city is taken before Step 2?"),
            also="board full, no empty city, all cities taken, all cities occupied, all cities full, nobody has 7, "
            "stuck, nowhere to build",
        )
        yield Passage(
            "end",
            N_(
                "If fewer cities are in play than the usual ending size, the game ends when somebody has a house "
                "in every city."
            ),
            question=N_("What if too few cities are in play for the end?"),
            also="not enough cities, fewer cities on the map, fewer than 17 cities in play, only 16 cities in "
            "play, cannot reach 17",
            special=False,
        )
