"""Worked examples for teaching the game, played through the engine on one table's own opening."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.advice.ahead import suppose
from companion.advice.routes import Plan, after_building, next_houses
from companion.components.fuel import Plant
from companion.engine.auction import can_open
from companion.engine.building import Quote, builder
from companion.engine.ending import rank
from companion.engine.facts import Do, Refusal
from companion.engine.fuel_market import prices
from companion.engine.income import income, powered_by
from companion.engine.journal import Entry, Game
from companion.engine.moves import (
    Bid,
    Offer,
    Pass,
    SetCityCount,
    SetNeutralCities,
    SetOrder,
    SetPlantMarket,
    SetPlants,
    SetResult,
    SetRound,
    SupposeDraw,
)
from companion.engine.network import FAR
from companion.engine.outcome import Outcome
from companion.engine.own_turns import plain_answer
from companion.engine.plant_market import cards_in_game, market_size, minimum_bid
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rounds import new_order
from companion.engine.setup import Setup
from companion.rules.assemble import opening_position, ruleset, start

RAISES = (1, 1, 2)
"""The second player's, the opener's and the second player's again, which wins."""
HOPS = (1, 2)
"""The least number of links to the second house, and to the third."""
CITY_COUNTS = (3, 2, 2, 1, 1, 0)
"""For the example of the order. They tie, so that the plants have a say."""


class Purchase(NamedTuple):
    """As much of one fuel as the example's plant stores, with the price of each token."""

    market: str
    fuel: str
    prices: tuple[int, ...]


class Rehearsal(NamedTuple):
    """One player's way through a round, and the houses of later ones.

    An example is empty if this table's pieces or money do not allow it.
    """

    opening: Position
    """As the first auction opens."""
    awaits_draw: bool
    """Whether a card is drawn before that, which `opening` lacks."""
    player: str
    plants: tuple[int, ...]
    """Those that may be shown: the opening market, or the lowest of the box if the app was never told that market."""
    plant: int | None
    auction: tuple[Entry, ...]
    purchase: Purchase | None
    houses: tuple[Quote, ...]
    built: Position
    """The player has the plant and the houses."""
    ordered: Position
    ended: Position

    @property
    def begun(self) -> Position:
        """Returns the position in which the player has only the first house."""
        return after_building(self.opening, self.player, Plan(self.houses[:1]))

    @property
    def money_left(self) -> int:
        """Returns the player's money after the example auction and fuel. It is negative if they cost too much."""
        bids = (job.facts["amount"] for entry in self.auction for job in entry.chores if job.kind is Do.BUY_PLANT)
        plant = next(bids, self.plant or 0)
        return self.opening.players[self.player].money - plant - sum(self.purchase.prices if self.purchase else ())

    @property
    def powered(self) -> int:
        return powered_by(self.built, self.player, self.built.players[self.player].plants)

    def income(self, powered: int) -> int:
        return income(self.built, self.player, powered)


def _opening(setup: Setup) -> Position:
    """Gives the table as it was set up, also for a game that the app has joined in mid-play."""
    try:
        return start(replace(setup, mid_game=False)).position
    except Refusal:
        return suppose(opening_position(ruleset(setup)), SetPlantMarket(()))


def _first_auction(opening: Position) -> Position:
    """Skips the turns and draws that a rule puts before it. Nobody knows yet what they bring, so that is left out."""
    position = opening
    while position.due and position.due.kind != "choose":
        position = apply(position, plain_answer(position) or SupposeDraw(None)).position
    return suppose(position, SetNeutralCities(opening.neutral.cities)) if opening.neutral else position


def _plainest(position: Position, plants: tuple[int, ...]) -> int | None:
    """Picks the plant whose card needs the fewest exceptions to explain."""
    buyable = can_open(position, position.order[0])

    def oddity(number: int) -> tuple[int, ...]:
        card = position.cards[number]
        is_changed = bool(card.stores) or minimum_bid(position, number) != number
        cost = sum(purchase.prices) if (purchase := _purchase(position, position.order[0], card)) else FAR
        return number not in buyable, not card.burns, card.is_hybrid, is_changed, cost // card.powers

    return min((number for number in plants if position.cards[number].powers), key=oddity, default=None)


def _auction(position: Position, plant: int, opener: str, winner: str) -> tuple[Entry, ...]:
    """Plays an auction in which two players bid against each other, and the others pass."""
    raises = iter(RAISES)
    try:
        game = Game(Outcome(position, ())).play(Offer(opener, plant, minimum_bid(position, plant)))
        while bidding := game.position.bidding:
            name = bidding.bidders[0]
            step = next(raises, 0) if name in (opener, winner) else 0
            game = game.play(Bid(name, bidding.price + step) if step else Pass(name))
    except Refusal:
        return ()
    return game.entries


def _purchase(position: Position, name: str, card: Plant) -> Purchase | None:
    offers = (
        Purchase(market, fuel, prices(position, market, fuel, name)[: card.room])
        for market in position.fuel
        for fuel in card.fuels
    )
    whole = (offer for offer in offers if len(offer.prices) == card.room > 0)
    return min(whole, key=lambda offer: sum(offer.prices), default=None)


def _houses(position: Position, name: str) -> tuple[Quote, ...]:
    """Gives a first house in the middle of the map, one a link away, and one beyond another city."""
    network, who = position.rules.network, builder(position, name)
    firsts = next_houses(position, who).values()
    built = sorted(firsts, key=lambda each: sum(network.distances(each.city).values()))[:1]
    for hops in HOPS if built else ():
        choices = next_houses(position, builder(position, name, built)).values()
        paying = (each for each in choices if each.links and len(each.path) > hops)
        built += sorted(paying, key=lambda each: (len(each.path), each.cost))[:1]
    return tuple(built)


def _ordered(position: Position, names: list[str], plants: list[int]) -> Position:
    owned = (SetPlants(name, (plant,)) for name, plant in zip(names, plants, strict=False))
    owning = suppose(position, *map(SetCityCount, names, CITY_COUNTS), *owned)
    return suppose(owning, SetOrder(new_order(owning)))


def _ended(position: Position, ender: str, winner: str) -> Position:
    """Returns an end at which one player has more houses than power, and loses to one who powers all theirs."""
    end = position.rules.terms.end_cities
    ended = suppose(position, SetCityCount(ender, end), SetCityCount(winner, end - 1))
    return suppose(ended, SetResult(rank(ended, {ender: max(0, end - 2), winner: end - 1})))


def rehearse(setup: Setup) -> Rehearsal:
    opening = _first_auction(_opening(setup))
    opener, seats = opening.order[0], setup.players
    player = seats[(seats.index(opener) + 1) % len(seats)]
    plants = opening.market or tuple(sorted(cards_in_game(opening))[: setup.figures.terms.market_sizes[0]])
    plant = _plainest(opening, plants)
    owned = [plant] if plant else []
    # Round 1 has rules of its own for building on some boards.
    later = suppose(opening, SetRound(2), SetPlants(player, tuple(owned)))
    houses = _houses(later, player)
    names = [player, *(name for name in opening.order if name != player)]
    return Rehearsal(
        opening,
        len(opening.market) < (market_size(opening) or 0),
        player,
        plants,
        plant,
        _auction(opening, plant, opener, player) if plant else (),
        _purchase(opening, player, opening.cards[plant]) if plant else None,
        houses,
        after_building(later, player, Plan(houses)),
        _ordered(opening, names, [*owned, *(other for other in plants if other != plant)]),
        _ended(opening, opener, player),
    )
