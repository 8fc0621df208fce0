"""The whole table at one moment. Positions are never changed, only replaced."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.components.fuel import NO_FUEL, Fuels, Plant
from companion.engine.deck import STEP3, Deck

if TYPE_CHECKING:
    from companion.engine.ruleset import Ruleset
    from companion.engine.table import Task

Phase = Literal["auction", "fuel", "building", "bureaucracy", "over"]

UNCOUNTED = 9999
"""What a player may spend while their money is unknown."""


def track_id(market: str, fuel: str) -> str:
    return f"fuel-market:{market}/{fuel}"


class Player(Struct, frozen=True):
    """`unknown` names what nobody has entered yet, or what this seat may not know: money, plants or fuel."""

    money: int = 0
    """It is a `Balance` from the first payment on. Until then, everyone knows it."""
    plants: tuple[int, ...] = ()
    fuel: Fuels = NO_FUEL
    cities: tuple[str, ...] = ()
    unknown: frozenset[str] = frozenset()
    unplaced: int = 0
    """Houses that have been counted, in cities that nobody has named."""
    owes: int = 0
    """What the player has yet to pay the bank. It is negative if the bank owes them."""

    @property
    def city_count(self) -> int:
        return len(self.cities) + self.unplaced

    @property
    def spendable(self) -> int:
        return UNCOUNTED if "money" in self.unknown else self.money


class Bidding(Struct, frozen=True):
    """An open auction. `bidders` are the leader's rivals, next to speak first."""

    plant: int
    price: int
    leader: str
    bidders: tuple[str, ...]
    stands: bool = False
    """Whether the table has let the leading bid stand."""

    def with_next(self, name: str) -> Bidding:
        """Returns the auction with this bidder next to speak."""
        return replace(self, bidders=tuple(sorted(self.bidders, key=lambda bidder: bidder != name)))


class Due(Struct, frozen=True, kw_only=True):
    """What the game waits for: which kind of move, from whom, and within which bounds.

    `options` are the plants to choose from, or the cards that can come. `cities` are those to choose from.
    `low` is the lowest bid, the price of a sale or the least number to name, and `high` the greatest such number.
    """

    kind: str
    players: tuple[str, ...] = ()
    options: tuple[int, ...] = ()
    cities: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    may_pass: bool = True


class Standing(Struct, frozen=True):
    player: str
    place: int
    powered: int
    money: int
    cities: int


class Position(Struct, frozen=True, kw_only=True):
    rules: Ruleset
    players: dict[str, Player]
    order: tuple[str, ...]
    market: tuple[int, ...]
    deck: Deck
    fuel: dict[str, Fuels]
    cards: Mapping[int, Plant]
    """What is printed on each plant, those that the table has described included."""
    round: int = 1
    step: int = 1
    phase: Phase = "auction"
    due: Due | None = None
    waiting: tuple[str, ...] = ()
    """Those who have yet to move in this phase."""
    bidding: Bidding | None = None
    bought: tuple[str, int] | None = None
    """The latest purchase of this auction phase."""
    memory: Mapping[str, object] = {}
    """The rules' memos, where they differ from their defaults."""
    neutral: Player | None = None
    """The pieces of a party that a rule plays. It has no money, and cannot win."""
    standings: tuple[Standing, ...] = ()
    is_result_set: bool = False
    """Whether a correction has given the standings, so that no figure is asked for to settle them."""
    unknown: frozenset[str] = frozenset()
    """What nobody has entered yet: round, market, or the `track_id` of a fuel's track."""
    guessed: frozenset[str] = frozenset()
    """The ids of the figures that the app has only guessed, and that nobody has confirmed."""
    agenda: tuple[Task, ...] = ()
    """What the rules do by themselves once the due move is made."""

    @property
    def plants_in_market(self) -> tuple[int, ...]:
        return self.market[:-1] if STEP3 in self.market else self.market

    @property
    def most_cities(self) -> int:
        return max([self.players[name].city_count for name in self.order])

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(standing.player for standing in self.standings if standing.place == 1)

    def holders(self) -> list[Player]:
        """Returns everyone with pieces on the table: those who have left and the neutral party too."""
        return [*self.players.values(), self.neutral] if self.neutral else [*self.players.values()]

    def houses(self, city: str) -> int:
        count = 1 if self.neutral and city in self.neutral.cities else 0
        for player in self.players.values():
            if city in player.cities:
                count += 1
        return count

    @property
    def known_round(self) -> int | None:
        """Returns the round's number, or None in a game that was joined and has yet to be told it."""
        return None if "round" in self.unknown else self.round

    def knows_track(self, market: str, fuel: str) -> bool:
        return not self.unknown or track_id(market, fuel) not in self.unknown

    def knows_money(self, name: str) -> bool:
        """Whether the player's money is neither unknown nor guessed."""
        return "money" not in self.players[name].unknown and f"money:{name}" not in self.guessed

    def can_pay(self, name: str, amount: int) -> bool:
        """Whether the player may have enough. It is False only if they are known to have too little."""
        return amount <= self.players[name].spendable or f"money:{name}" in self.guessed

    def footholds(self, name: str) -> tuple[str, ...]:
        """Returns the cities that a player may connect from without having a house there."""
        return ()

    def supply(self) -> Fuels:
        heaps = [*self.fuel.values(), *(holder.fuel for holder in self.holders())]
        return self.rules.tokens.minus(Fuels._make(map(sum, zip(*heaps, strict=True))))
