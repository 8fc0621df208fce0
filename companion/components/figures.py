"""Every figure that a game is played with."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.components.fuel import Figure, Plant
from companion.components.names import Names

PLAYER_COUNTS = range(2, 7)
EDITIONS = ("classic", "recharged")

Size = Annotated[int, Meta(ge=1, le=99)]
ByCount = tuple[Figure, Figure, Figure, Figure, Figure]
SizeByCount = tuple[Size, Size, Size, Size, Size]
Numbers = tuple[Figure, ...]
Links = dict[str, dict[str, Figure]]
Source = Literal["several", "nearly", "one", "second-hand", "own", "invented"]


class Printed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt key is a fault, not something to skip."""


class City(Printed, frozen=True):
    region: str
    at: tuple[Annotated[float, Meta(ge=-1000, le=1000)], Annotated[float, Meta(ge=-1000, le=1000)]]
    also: tuple[str, ...] = ()
    national: bool = False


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
    trust: bool = False

    def all_links(self) -> list[tuple[str, str, int]]:
        return [(a, b, cost) for a, others in self.links.items() for b, cost in others.items()]

    def city_names(self) -> Names:
        return Names(self.cities, {name: city.also for name, city in self.cities.items()})

    def missing_links(self) -> list[str]:
        """Cities whose links the table has yet to enter."""
        linked = {city for a, b, _ in self.all_links() for city in (a, b)}
        return [city for city in self.unlinked if city not in linked]


class Plan(Printed, frozen=True):
    """A deck that is mostly sorted, and the market that it feeds."""

    removed: tuple[Numbers, Numbers, Numbers, Numbers, Numbers]
    sorted_up_to: Figure
    with_step3_up_to: Figure
    market: SizeByCount
    least_drawn: ByCount
    step3_market: Size


class Terms(Printed, frozen=True):
    """The numbers and switches of an edition, as a board has changed them."""

    money: Figure
    regions: SizeByCount
    plant_limit: SizeByCount
    step2_cities: SizeByCount
    end_cities: SizeByCount
    first_game_cities: Size
    removed: ByCount
    removed_plugs: ByCount = (0, 0, 0, 0, 0)
    plugs_up_to: Figure = 0
    top_card: Figure = 0
    outgrown: bool = False
    unsold_leave: Annotated[int, Meta(ge=0, le=8)] = 0
    discount: bool = False
    order_after_auction: bool = False
    step2_in_bureaucracy: bool = False
    cities_break_ties: bool = False
    last_uranium_plant: Figure = 0
    supply_coal_price: Figure = 0
    trust_houses: Figure = 0
    plan: Plan | None = None


class Figures(Printed, frozen=True):
    board: Board
    terms: Terms
    plants: dict[Figure, Plant]
    income: Annotated[Numbers, Meta(min_length=1)]
    house_prices: tuple[Figure, Figure, Figure]
    tokens: tuple[Figure, Figure, Figure, Figure]

    def payment(self, powered: int) -> int:
        return self.income[min(powered, len(self.income) - 1)]
