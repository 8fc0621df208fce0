"""All that a player has entered in the calculator."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.components.card_ids import CardId
from companion.components.figures import Board, Step
from companion.components.fuel import Plant
from companion.components.patch import Patch
from companion.engine.position import UNCOUNTED, track_id
from companion.engine.setup import COLOURS, HouseRules

MOST_HOUSES = 5
"""Those of other players, in one city."""
MOST_CHEAPEST = 5
"""The cheapest cities are found for each count up to this."""

Count = Annotated[int, Meta(ge=0, le=999)]
Cash = Annotated[int, Meta(ge=0, le=UNCOUNTED)]
TabName = Literal["cities", "fuel", "round", "tables"]
Marking = Literal["own", "others", "new"]
"""What a tap on a city means."""


class Origin(Struct, frozen=True, omit_defaults=True):
    """The tracked game from which a slate was filled. It `lacks_houses` if that game did not know them all."""

    round: Count | None = None
    lacks_houses: bool = False


class Slate(Struct, frozen=True, omit_defaults=True):
    """Whatever is None, empty text or missing from a dict has not been entered. Only `houses` leaves out its zeros."""

    # The game
    board: str = ""
    edition: str = ""
    printing: str = ""
    deck: str = ""
    patch: Patch | None = None
    """How a tracked game's figures differ from the printed ones. With None, the corrections of this box count."""
    described: dict[CardId, Plant] = {}
    """The cards that a tracked game has described in play. They go with the `patch`, but no rule changes them."""
    variant: str | None = None
    house_rules: HouseRules = HouseRules()
    players: Annotated[int, Meta(ge=2, le=6)] | None = None
    regions: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    origin: Origin | None = None

    # The table
    step: Step | None = None
    is_first_round: bool | None = None
    houses: dict[str, Annotated[int, Meta(ge=1, le=MOST_HOUSES)]] = {}
    """Those of the other players."""
    tracks: dict[str, dict[str, Count]] = {}
    """The tokens on each market, by fuel."""
    memos: dict[str, Count] = {}
    """For a memo that lists players, 1 says that this player is among them."""

    # The player
    name: str = ""
    colour: str = COLOURS[1]
    cities: tuple[str, ...] | None = None
    owns: dict[str, bool] = {}
    """Single cities that a price has depended on, while `cities` is not known."""
    cash: Cash | None = None
    plants: tuple[CardId, ...] | None = None
    stock: dict[str, Count] = {}

    # The question
    tab: TabName = "cities"
    marking: Marking = "own"
    choosing: tuple[str, ...] | None = None
    """The regions that have been tapped so far, while they are being chosen."""
    cheapest: Annotated[int, Meta(ge=0, le=MOST_CHEAPEST)] = 0
    picked: tuple[str, ...] = ()
    """The cities to build in, unless they are so many of the `cheapest`."""
    starts_anew: bool = False
    """Whether this turn may use up the player's second network."""
    market: str = ""
    wanted: dict[str, Count] = {}
    plant: CardId | None = None
    price: Count | None = None
    """With None, the new plant costs its usual minimum bid."""
    scrapped: CardId | None = None
    powered: Count | None = None
    """How many cities to buy fuel for. With None, it is as many as possible."""
    outdated: frozenset[str] = frozenset()
    """What was entered in an earlier round and has not been confirmed: "cash", "plant", or a `track_id`."""

    def with_houses(self, city: str, count: int) -> "Slate":
        others = {name: each for name, each in self.houses.items() if name != city}
        return replace(self, houses={**others, city: count} if count else others)

    def with_track(self, market: str, fuel: str, count: int) -> "Slate":
        tracks = {**self.tracks, market: {**self.tracks.get(market, {}), fuel: count}}
        return replace(self, tracks=tracks, outdated=self.outdated - {track_id(market, fuel)})

    def a_round_later(self, *outdated: str) -> "Slate":
        """Gives the slate once plants have run and the market has been refilled. Those ids become outdated too."""
        tracks = (track_id(market, fuel) for market, counts in self.tracks.items() for fuel in counts)
        return replace(self, stock={}, wanted={}, powered=None, outdated=self.outdated.union(tracks, outdated))

    def with_cash(self, cash: int) -> "Slate":
        """Returns the slate with this cash. Cash grows only by an income, so a higher figure starts a new round."""
        has_grown = self.cash is not None and cash > self.cash and "cash" not in self.outdated
        slate = self.a_round_later() if has_grown else self
        return replace(slate, cash=cash, outdated=slate.outdated - {"cash"})

    def within(self, board: Board) -> "Slate":
        """Gives the slate without any house outside its regions of this board."""
        cities = {name for name, city in board.cities.items() if city.region in (self.regions or board.regions)}
        return replace(
            self,
            cities=None if self.cities is None else tuple(city for city in self.cities if city in cities),
            houses={city: count for city, count in self.houses.items() if city in cities},
            blocked=tuple(city for city in self.blocked if city in cities),
            picked=tuple(city for city in self.picked if city in cities),
        )
