"""The blocks that are the game's own: cards, tracks, players, the map and charts."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import groupby
from math import ceil, floor
from typing import Literal, NamedTuple

from companion.components.figures import Board
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Face, Pawn, Span, Text, Token


@dataclass(slots=True)
class Card:
    """A large card. With a `key` it can be tapped, and is ringed while the key is on. The key's label is not shown."""

    face: Face
    key: Key | None = None
    _: KW_ONLY
    is_new: bool = False
    """Whether hands must sort it in."""
    is_idle: bool = False
    """Whether it cannot be bought, or is not run."""
    note: str = ""
    """A few words on the card, such as a discounted price."""


@dataclass(slots=True)
class Cards:
    """Cards side by side, under a `title` if there is one."""

    cards: Sequence[Card]
    title: str = ""


class MarketTrack(NamedTuple):
    """A market's slots by price, from the cheapest. The dearest `filled` of them hold a token of this `kind`.

    The cheapest `marked` tokens are to be added if it `is_refill`, and otherwise to be taken.
    """

    name: str
    kind: str
    prices: tuple[int, ...]
    filled: int | None
    """None if that is not known."""
    says: str
    marked: int = 0
    is_refill: bool = False
    note: str = ""
    """A few words under the name, such as what is left in the supply."""


@dataclass(slots=True)
class Tracks:
    tracks: Sequence[MarketTrack]
    title: str = ""


@dataclass(slots=True)
class PlayerLine:
    """One player's figures. Hands must pay them the `payout`, and take the `returns` back from them."""

    pawn: Pawn
    money: str
    cities: str
    capacity: str
    _: KW_ONLY
    cards: Text = ""
    stock: Text = ""
    """What runs the cards."""
    payout: str = ""
    returns: tuple[Token, ...] = ()
    key: Key | None = None
    """It is what a tap on the name does. Its label is not shown."""
    state: Literal["", "due", "done"] = ""
    is_computer: bool = False


@dataclass(slots=True)
class Players:
    """Every player's figures. If it `is_brief`, as beside the map, only money, cities and capacity are shown."""

    lines: Sequence[PlayerLine]
    order: str
    """The heading over the names."""
    holdings: str
    """The heading over the cards."""
    is_brief: bool = False


@dataclass(slots=True)
class Site:
    """A city on the map. Its `signs` stand before its houses, and the `note`, such as a price, after them."""

    name: str
    """What a screen reader says: the city, its price and its houses."""
    houses: tuple[Pawn, ...] = ()
    note: Span | None = None
    signs: Text = ""
    is_lit: bool = False
    is_dim: bool = False
    key: Key | None = None


@dataclass(slots=True)
class Map:
    """These cities of a board, with the `hops` of a route lit. Regions that have none of them are out of play."""

    board: Board
    sites: Mapping[str, Site]
    hops: frozenset[frozenset[str]] = frozenset()
    name: str = ""
    caveat: str = ""
    """What the map must say about itself."""


class Pin(NamedTuple):
    """A label on a line. It is `at` an index of the values, or between two, and `is_on` while it is chosen."""

    label: str
    at: float
    value: float
    is_on: bool = False


class Series(NamedTuple):
    """One player's line in a chart. A value of None leaves a gap."""

    pawn: Pawn
    values: tuple[int | None, ...]
    is_stressed: bool = False

    def runs(self) -> list[list[tuple[int, int]]]:
        """Gives the stretches between the gaps, as indices with their values."""
        groups = groupby(enumerate(self.values), lambda point: point[1] is None)
        runs = ([(at, value) for at, value in group if value is not None] for _, group in groups)
        return list(filter(None, runs))

    def value_at(self, at: float) -> float | None:
        """Gives the height of the line between two indices, or None in a gap."""
        before, after = self.values[floor(at)], self.values[ceil(at)]
        return None if before is None or after is None else before + (after - before) * (at % 1)


class Chart(NamedTuple):
    """Lines over the rounds. If it `is_percent`, its axis goes up to 100% whatever the values are."""

    title: str
    series: tuple[Series, ...]
    rounds: tuple[str, ...]
    is_percent: bool = False
    pins: tuple[Pin, ...] = ()
    """They lie on the stressed line."""
    has_legend: bool = True


@dataclass(slots=True)
class Poster:
    """A finished game as one picture to share. Each of the `standings` is a place, a player and their figures."""

    headline: str
    caption: str
    heads: tuple[str, ...]
    standings: Sequence[tuple[int, Pawn, Sequence[str]]]
    map: Map | None
    chart: Chart


GameBlock = Cards | Tracks | Players | Map | Chart
