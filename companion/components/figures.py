"""Every figure that a game is played with."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.components.card_ids import CardId
from companion.components.fuel import STANDARD_FUELS, Figure, FuelKind, Fuels, Plant
from companion.components.names import Names

PLAYER_COUNTS = range(2, 7)
EDITIONS = ("classic", "recharged", "deluxe")
DECKS = ("set-1", "set-2")
"""Those that can replace the standard plants."""
MIXED = "mixed"
"""The standard plants together with Set 1."""
DECK_CHOICES = (*DECKS, MIXED)
PLANS = ("shuffled-deck", "planned-deck", "plants-out", "held-back", "mixed-deck")
"""The rules that say how a board's deck is built."""

Size = Annotated[int, Meta(ge=1, le=99)]
ByCount = tuple[Figure, Figure, Figure, Figure, Figure]
SizeByCount = tuple[Size, Size, Size, Size, Size]
Numbers = tuple[Figure, ...]
Links = dict[str, dict[str, Figure]]
Step = Annotated[int, Meta(ge=1, le=3)]
NamedRules = dict[str, dict[str, Any]]
"""Each rule module's parameters, under its name."""
Source = Literal["several", "nearly", "partly-own", "one", "second-hand", "own", "invented"]


class Printed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt key is a fault, not something to skip."""


class City(Printed, frozen=True):
    """`spaces` are the prices of its houses, and `opens` the Step of each. With none, they are the usual three.

    The figures after those count only where one of the board's rules reads them.
    """

    region: str
    at: tuple[Annotated[float, Meta(ge=-1000, le=1000)], Annotated[float, Meta(ge=-1000, le=1000)]]
    also: tuple[str, ...] = ()
    spaces: Annotated[Numbers, Meta(max_length=6)] = ()
    opens: Annotated[tuple[Step, ...], Meta(max_length=6)] = ()
    cost: Figure = 0
    start: bool = True
    nuclear: bool = True
    island: str = ""


class Track(Printed, frozen=True):
    """One fuel's row on a market. `prices` has one per slot, cheapest first."""

    start: Figure
    prices: Annotated[Numbers, Meta(min_length=1, max_length=60)]
    refill: dict[int, tuple[Figure, Figure, Figure]]


class Board(Printed, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    regions: Annotated[dict[str, str], Meta(max_length=12)]
    cities: Annotated[dict[str, City], Meta(max_length=100)]
    links: Links
    fuel: dict[str, dict[str, Track]]
    sources: dict[str, Source] = {}
    unlinked: dict[str, tuple[str, ...]] = {}
    doubts: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    """Figures that a table should check against its own board."""

    def all_links(self) -> list[tuple[str, str, int]]:
        return [(a, b, cost) for a, others in self.links.items() for b, cost in others.items()]

    def city_names(self) -> Names:
        return Names(self.cities, {name: city.also for name, city in self.cities.items()})

    def missing_links(self) -> list[str]:
        """Cities whose links the table has yet to enter."""
        linked = {city for a, b, _ in self.all_links() for city in (a, b)}
        return [city for city in self.unlinked if city not in linked]


class EditionRules(Printed, frozen=True):
    """The numbers of an edition, as a board has changed them."""

    money: Figure
    regions: SizeByCount
    plant_limit: SizeByCount
    step2_cities: SizeByCount
    end_cities: SizeByCount
    market_sizes: tuple[Size, Size, Size] = (8, 8, 6)
    on_offer: Size = 4


class Figures(Printed, frozen=True):
    """`variants` are the rules that a table may add by choice. `tokens` has a count for each of `fuels`."""

    board: Board
    terms: EditionRules
    plants: Annotated[dict[CardId, Plant], Meta(max_length=200)]
    income: Annotated[Numbers, Meta(min_length=1)]
    house_prices: tuple[Figure, Figure, Figure]
    tokens: Annotated[Numbers, Meta(min_length=4, max_length=4)]
    rules: NamedRules
    variants: NamedRules = {}
    fuels: Annotated[tuple[FuelKind, ...], Meta(min_length=4, max_length=4)] = STANDARD_FUELS

    def all_tokens(self) -> Fuels:
        return Fuels(**dict(zip(self.fuels, self.tokens, strict=True)))

    def can_fuel(self, plant: Plant) -> bool:
        return set(plant.fuels) <= set(self.fuels)

    def with_plants(self, plants: Mapping[int, Plant]) -> "Figures":
        return replace(self, plants=dict(sorted({**self.plants, **plants}.items())))

    def without_plan(self, *more: str) -> "Figures":
        """Returns the figures without the rules for building the deck, and without these rules."""
        return replace(self, rules={name: rule for name, rule in self.rules.items() if name not in (*PLANS, *more)})

    def payment(self, powered: int) -> int:
        return self.income[min(powered, len(self.income) - 1)]

    def spaces(self, city: str) -> tuple[tuple[int, int], ...]:
        """Returns the price of each space in the city, and the Step in which it opens."""
        printed = self.board.cities[city]
        prices = printed.spaces or self.house_prices
        return tuple(zip(prices, printed.opens or (1, 2, 3, 3, 3, 3), strict=False))
