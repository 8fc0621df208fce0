"""An Outpost box: the figures that an owner reads off their own components."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import cos, sin, tau
from typing import Annotated, Literal

import msgspec
import tomli_w
from msgspec import Meta
from msgspec.structs import replace

from companion.components.faults import MOST_FAULTS, BadBoard, Fault, largest_group, name_faults
from companion.components.figures import PLAYER_COUNTS, Printed
from companion.components.fuel import Figure
from companion.components.names import Names
from companion.components.tables import convert, load_table, parse_toml, plain_keys

MONEY = 60
HOUSES = 16
"""Of 18: two serve as markers."""
BUILDINGS = 4
"""Of each kind."""
SITE_PRICE = 5
HIGHEST_CARD = 199
TEXT_LIMIT = 200
KNOWN_STEP2 = {3: 7}
KNOWN_END = {4: 16}

Small = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=2, le=6)]
Threshold = Annotated[int, Meta(ge=1, le=HOUSES)]
Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Kind = Literal["plant", "shelter", "technology"]
CARD_FIGURES: dict[Kind, tuple[str, ...]] = {
    "plant": ("workers", "powers"),
    "shelter": ("places",),
    "technology": ("hiring", "output", "income"),
}


class OutpostCard(Printed, frozen=True):
    """A technology takes `hiring` off each worker, adds `output` to each plant and `income` to each round.

    `text` holds an effect that those cannot express.
    """

    kind: Kind
    workers: Small = 0
    powers: Small = 0
    places: Small = 0
    hiring: Small = 0
    output: Small = 0
    income: Small = 0
    text: Annotated[str, Meta(max_length=TEXT_LIMIT)] = ""


class Town(Printed, frozen=True):
    """`at` is (up, across) in any unit. The city is in play from `players` players on."""

    site: Literal["plant", "shelter"]
    at: tuple[Coordinate, Coordinate] | None = None
    players: Count = 2


class Marker(Printed, frozen=True):
    worth: Small
    piles: bool


class Box(Printed, frozen=True):
    """What is empty or None here has yet to be entered; the other defaults are Power Grid's, assumed."""

    name: Annotated[str, Meta(min_length=1, max_length=60)] = "Outpost"
    invented: bool = False
    labour: Annotated[tuple[Figure, ...], Meta(max_length=120)] = ()
    income: Annotated[tuple[Figure, ...], Meta(max_length=40)] = ()
    step2: dict[Count, Threshold] = {}  # noqa: RUF012 (msgspec copies it)
    end: dict[Count, Threshold] = {}  # noqa: RUF012
    house_prices: tuple[Figure, Figure] = (15, 20)
    shelter_price: Small = 0
    step2_removes_lowest: bool = True
    marker: Marker | None = None
    cards: dict[Annotated[int, Meta(ge=1, le=HIGHEST_CARD)], OutpostCard] = {}  # noqa: RUF012
    complete: bool = False
    """Whether `cards` is the whole deck."""
    cities: Annotated[dict[str, Town], Meta(max_length=100)] = {}  # noqa: RUF012
    links: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    tiles: Annotated[tuple[Figure, ...], Meta(max_length=300)] = ()

    def payments(self) -> tuple[int, ...]:
        return self.income or tuple(load_table("components")["income"])

    def thresholds(self, players: int) -> tuple[int, int]:
        """Houses for Step 2 and for the end: as entered, else as known, else assumed."""
        classic = load_table("editions")["classic"]["terms"]
        step2 = (KNOWN_STEP2 | self.step2).get(players, classic["step2_cities"][players - 2])
        return step2, (KNOWN_END | self.end).get(players, min(HOUSES, classic["end_cities"][players - 2]))

    def in_play(self, players: int) -> list[str]:
        return [name for name, town in self.cities.items() if town.players <= players]

    def pairs(self, players: int = max(PLAYER_COUNTS)) -> list[tuple[str, str]]:
        """Returns each link between cities in play, once."""
        inside = set(self.in_play(players))
        found = {(min(a, b), max(a, b)) for a, others in self.links.items() for b in others}
        return sorted(pair for pair in found if inside.issuperset(pair))

    def place(self, city: str) -> tuple[float, float]:
        """Cities with no position stand in a ring."""
        angle = tau * list(self.cities).index(city) / len(self.cities)
        return self.cities[city].at or (round(10 * cos(angle), 3), round(10 * sin(angle), 3))

    def without_map(self) -> "Box":
        return replace(self, cities={}, links={}, tiles=())


def box_faults(box: Box) -> Iterator[Fault]:
    names = Names(box.cities)
    if list(box.labour) != sorted(box.labour):
        yield Fault("labour", "prices")
    yield from name_faults("cities", box.cities)
    for a, others in box.links.items():
        for city in dict.fromkeys((a, *others)):
            if city not in box.cities:
                yield Fault(f"links.{a}", "city", city, names.nearest(city))
        if a in others:
            yield Fault(f"links.{a}", "loop", a)


def cut_off(box: Box, players: int) -> list[str]:
    """Returns the cities in play that are not linked to the largest group.

    A map may be unfinished while it is being entered, but not when it is played.
    """
    cities = box.in_play(players)
    return sorted(set(cities) - largest_group(cities, box.pairs(players)))


def decode_box(data: object) -> Box:
    """Converts plain data to a box, and checks it. Raises `BadBoard`."""
    box = convert(data, Box)
    names = Names(box.cities)
    links: dict[str, tuple[str, ...]] = {}
    for typed, others in box.links.items():
        city = names.find(typed) or typed
        links[city] = (*links.get(city, ()), *(names.find(other) or other for other in others))
    box = replace(box, links=links)
    if faults := list(islice(box_faults(box), MOST_FAULTS)):
        raise BadBoard(*faults)
    return box


def read_box(text: str) -> Box:
    return decode_box(plain_keys(parse_toml(text)))


def write_box(box: Box) -> str:
    return tomli_w.dumps({"name": box.name, **msgspec.json.decode(msgspec.json.encode(box))})


@cache
def practice_box() -> Box:
    return decode_box(load_table("outpost-practice"))
