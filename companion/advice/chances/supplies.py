"""Roughly what fuel will cost each player in this round and the next, once the others have bought theirs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.advice.fuel import may_buy_fuel
from companion.components.fuel import FUELS, Fuels, Plant
from companion.engine.auction import orders_after_auction
from companion.engine.fuel_market import prices, slot_prices, store
from companion.engine.position import Position
from companion.engine.rounds import new_order
from companion.engine.rule import Rule
from companion.engine.scrapping import working
from companion.engine.storage import fuel_needed, output, subsets

KINDS = range(len(FUELS))
SOLD_OUT = 13
"""What a token is taken to cost in a later round, once its market is empty."""
MOST_TOKENS = 40
HOARDING = 1.4
"""How much more than they lack the others may buy."""
STORE = 6
"""The tokens that a store is taken to have in a later round."""

Tracks = Sequence[Sequence[int]]
"""For each fuel, the price of each token that can be bought, cheapest first."""
Burning = tuple[int, Fuels, tuple[tuple[int, int], ...]]
"""An output, the fuel that it takes, and the same fuel as pairs of a kind's index and a count."""


class PricedRun(NamedTuple):
    """An output, the fuel that it burns, and the price of what has to be bought for it."""

    output: int
    burnt: Fuels
    cost: int


class PlayerFuel(NamedTuple):
    """A player's fuel. `runs` are the cheapest for each output that can be had in this round, smallest first."""

    runs: list[PricedRun]
    slack: int
    """The fewest tokens that the market has to spare of a fuel that this player has yet to buy."""
    burnings: tuple[Burning, ...]
    later: Tracks
    surely_later: Sequence[float]
    """The tokens of each fuel that are left in the next round, even for the last to buy."""
    unrefilled: float
    """The tokens of one run that the refill of Step 3 will not cover, once everybody's plants have their share."""


@lru_cache(maxsize=2048)
def _burnings(plants: tuple[Plant, ...]) -> tuple[Burning, ...]:
    cards = dict(enumerate(plants))
    free = tuple(at for at, card in cards.items() if not card.burns)
    groups = [some + free for some in subsets(tuple(at for at in cards if at not in free))]
    runs = {(output(cards, some), fuel) for some in groups for fuel in fuel_needed(cards, some).fillings()}
    return tuple((power, fuel, tuple((at, n) for at, n in enumerate(fuel) if n)) for power, fuel in sorted(runs))


def cheapest_runs(burnings: Sequence[Burning], stock: Fuels, markets: Sequence[Tracks]) -> list[PricedRun]:
    best: dict[int, PricedRun] = {}
    for power, fuel, needs in burnings:
        for tracks in markets:
            cost = 0
            for kind, count in needs:
                if (lacking := count - stock[kind]) > 0:
                    if lacking > len(tracks[kind]):
                        break
                    cost += sum(tracks[kind][:lacking])
            else:
                if power not in best or cost < best[power].cost:
                    best[power] = PricedRun(power, fuel, cost)
    return list(best.values())


def buying_order(position: Position) -> tuple[str, ...]:
    is_open = position.phase == "auction" and orders_after_auction(position)
    return (new_order(position) if is_open else position.order)[::-1]


def _tracks(position: Position, buyer: str) -> list[Tracks]:
    return [[prices(position, market, fuel, buyer) for fuel in FUELS] for market in position.fuel]


def _next_round(position: Position) -> list[tuple[list[int], int, int, int]]:
    """Returns each fuel's slots, its tokens on the markets and its refills now and in Step 3. A store is a market too."""
    found, count = [], len(position.rules.setup.players)
    for kind, fuel in enumerate(FUELS):
        slots, tokens, refill, last_refill = list[int](), 0, 0, 0
        for market, tracks in position.rules.figures.board.fuel.items():
            if fuel in tracks:
                slots += slot_prices(position, market, fuel)
                tokens += position.fuel[market][kind]
                refill += tracks[fuel].refill[count][position.step - 1]
                last_refill += tracks[fuel].refill[count][-1]
        if selling := store(position, fuel):
            slots, tokens, last_refill = slots + [selling.price] * STORE, tokens + STORE, last_refill + STORE
        found.append((sorted(slots), tokens, refill, last_refill))
    return found


def supplies(position: Position) -> dict[str, PlayerFuel]:
    """Works out everybody's fuel, supposing that each player in turn buys what one run of all their plants lacks."""
    cards, taken, sharing = position.cards, [0] * len(FUELS), len(position.fuel)
    is_personal = bool(position.rules.having[Rule.token_prices])
    markets, now, needs, wants = _tracks(position, ""), {}, {}, {}
    for name in buying_order(position):
        held, buys = position.players[name], may_buy_fuel(position, name)
        burnings = _burnings(tuple([cards[plant] for plant in working(position, held.plants)]))
        left: list[Tracks] = [[()] * len(FUELS)]
        if buys:
            listed = _tracks(position, name) if is_personal else markets
            left = [[tracks[kind][taken[kind] // sharing :] for kind in KINDS] for tracks in listed]
        runs = cheapest_runs(burnings, held.fuel, left)
        full = runs[-1].burnt if runs[-1].output == burnings[-1][0] else burnings[-1][1]
        slack, wants[name] = MOST_TOKENS, list(full)
        for kind in KINDS:
            spare = held.fuel[kind] - runs[-1].burnt[kind]
            if buys and full[kind] > held.fuel[kind]:
                slack = min(slack, max([len(tracks[kind]) for tracks in left]) - full[kind] + held.fuel[kind])
            if spare < 0:
                taken[kind] -= spare
            elif spare:
                wants[name][kind] = max(0, full[kind] - spare)
        now[name], needs[name] = (runs, slack, burnings), full
    needed, wanted = [*map(sum, zip(*needs.values(), strict=True))], [*map(sum, zip(*wants.values(), strict=True))]
    coming, found = _next_round(position), {}
    for name, (runs, slack, burnings) in now.items():
        later, surely, unrefilled = list[Sequence[int]](), list[float](), 0.0
        for kind, (slots, tokens, refill, last_refill) in enumerate(coming):
            stock, others = min(len(slots), max(0, tokens - taken[kind]) + refill), wanted[kind] - wants[name][kind]
            # Half of the others buy first, and a fuel that is burnt faster than it is refilled goes on rising.
            likely = max(0, min(len(slots), round(stock - others / 2 + (refill - needed[kind]) / 2)))
            later.append(slots[len(slots) - likely :] + [SOLD_OUT] * MOST_TOKENS)
            surely.append(max(0, stock - HOARDING * others))
            if needed[kind] > last_refill:
                unrefilled += needs[name][kind] * (1 - last_refill / needed[kind])
        found[name] = PlayerFuel(runs, slack, burnings, later, surely, unrefilled)
    return found
