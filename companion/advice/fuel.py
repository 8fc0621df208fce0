"""Which plants to run, what fuel to buy, and what it costs."""

from collections.abc import Iterable
from itertools import takewhile

from msgspec import Struct

from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine.bureaucracy import run_move
from companion.engine.fuel_market import basket_price, prices
from companion.engine.income import income, least_powered, powered_by
from companion.engine.moves import Buy, Run
from companion.engine.network import FAR
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.engine.storage import burnings, burns_from_own_cards, fuel_needed, output, storage, subsets

USUAL_GROWTH = 3
"""Cities in one round."""
SOLD_OUT_PRICE = 20
"""What a token is worth to its owner while no market has one."""


class Basket(Struct, frozen=True):
    """A purchase that lets `plants` run together."""

    fuel: Fuels
    market: str
    cost: int
    plants: tuple[int, ...]

    def move(self, position: Position, player: str) -> Buy:
        return buy_move(position, player, self.fuel, self.market)


def buy_move(position: Position, player: str, fuel: Fuels, market: str) -> Buy:
    """Returns the move that buys this fuel. It names the market only where the notation needs it."""
    return Buy(player, fuel, market if any(fuel) and len(position.fuel) > 1 else None)


def next_token(position: Position, fuel: str) -> int | None:
    return min((price for market in position.fuel for price in prices(position, market, fuel)[:1]), default=None)


def token_price(position: Position, fuel: str) -> int:
    return SOLD_OUT_PRICE if (price := next_token(position, fuel)) is None else price


def ways_to_run(position: Position, player: str, plants: tuple[int, ...]) -> list[Fuels]:
    """Returns what these plants can burn, cheapest first among the heaps that each takes from its own card."""
    held, cards = position.players[player], position.cards
    heaps = burnings(cards, plants, held.fuel)
    return sorted(heaps, key=lambda fuel: _waste(position, player, plants, fuel))


def _waste(position: Position, player: str, plants: tuple[int, ...], fuel: Fuels) -> tuple[bool, int]:
    held, cards = position.players[player], position.cards
    worth = sum(count * token_price(position, kind) for kind, count in fuel.named())
    return not burns_from_own_cards(cards, held.plants, held.fuel, plants, fuel), worth


def best_run(position: Position, player: str) -> Run:
    """Returns the run with the most income and, among those, the fuel that is cheapest to replace."""
    held, least = position.players[player], least_powered(position, player)

    def rank(choice: tuple[tuple[int, ...], Fuels]) -> tuple[bool, int, bool, int, int]:
        powered = powered_by(position, player, choice[0])
        return powered < least, -income(position, player, powered), *_waste(position, player, *choice), len(choice[0])

    runs = subsets(working(position, held.plants))
    choices = ((some, fuel) for some in runs for fuel in burnings(position.cards, some, held.fuel))
    return run_move(position, player, *min(choices, key=rank))


def baskets(position: Position, player: str, markets: Iterable[str] = (), least: Fuels = NO_FUEL) -> list[Basket]:
    """Returns the cheapest basket for an output of at least 0, 1, 2, ... cities, as far as plants and markets go.

    Each holds the `least`, which the player must be able to buy.
    """
    held, cards = position.players[player], position.cards
    room = storage(cards, held.plants)
    markets = tuple(markets) or tuple(position.fuel)
    best: dict[int, Basket] = {}
    for some in subsets(working(position, held.plants)):
        power = output(cards, some)
        for burnt in fuel_needed(cards, some).fillings():
            lacking = Fuels(*map(max, least, burnt.minus(held.fuel)))
            if any(lacking) and not room.takes(held.fuel, lacking):
                continue
            for market in markets:
                cost = basket_price(position, market, lacking, player)
                if cost is not None and (power not in best or cost < best[power].cost):
                    best[power] = Basket(lacking, market, cost, some)
    return [
        min((basket for power, basket in best.items() if power >= wanted), key=lambda basket: basket.cost)
        for wanted in range(max(best) + 1)
    ]


def one_run(position: Position, player: str, cash: int = FAR, cities: int = FAR) -> Basket:
    """Returns the fuel to run everything once, as far as the money, the market and so many `cities` go."""
    return [basket for basket in baskets(position, player)[: cities + 1] if basket.cost <= cash][-1]


def usual_basket(position: Position, player: str) -> Basket:
    """Gives what tables mostly buy: `one_run`, but in Step 1 no more than a few new cities could use."""
    held, is_early = position.players[player], position.step == 1 and position.rules.terms.has_steps
    return one_run(position, player, held.spendable, held.city_count + USUAL_GROWTH if is_early else FAR)


def first_tokens(position: Position, player: str, basket: Basket) -> Buy:
    """Returns as much of the basket as one turn may buy: the scarcest fuel first."""
    if position.rules.terms.tokens_a_turn is None or not any(basket.fuel):
        return basket.move(position, player)
    kind = min(dict(basket.fuel.named()), key=lambda kind: len(prices(position, basket.market, kind, player)))
    return buy_move(position, player, NO_FUEL.having(kind, 1), basket.market)


def may_buy_fuel(position: Position, player: str) -> bool:
    """Whether the player has yet to finish buying fuel in this round."""
    return position.phase == "auction" or (position.phase == "fuel" and player in position.waiting)


def knows_prices(position: Position, plants: Iterable[int]) -> bool:
    """Whether every track has been entered that these plants could buy from."""
    room = storage(position.cards, plants)
    wanted = [fuel for fuel in FUELS if room.holds(NO_FUEL.having(fuel, 1))]
    return all(position.knows_track(market, fuel) for market in position.fuel for fuel in wanted)


def knows_output(position: Position, player: str) -> bool:
    """Whether enough has been entered to say what the player can power in this round."""
    held = position.players[player]
    has_prices = not may_buy_fuel(position, player) or knows_prices(position, held.plants)
    return has_prices and not held.unknown - {"money"}


def baskets_left(position: Position, player: str, least: Fuels = NO_FUEL) -> list[Basket]:
    """Returns the `baskets` that the player can still get in this round."""
    found = baskets(position, player, least=least)
    return found if may_buy_fuel(position, player) else [basket for basket in found if not any(basket.fuel)]


def _cheapest_top_up(position: Position, player: str, heaps: Iterable[Fuels], market: str) -> Fuels | None:
    held = position.players[player]
    room = storage(position.cards, held.plants)
    lacking = (Fuels(*(max(0, count) for count in heap.minus(held.fuel))) for heap in heaps)
    costs = {fuel: basket_price(position, market, fuel, player) for fuel in lacking if room.takes(held.fuel, fuel)}
    priced = {fuel: cost for fuel, cost in costs.items() if cost is not None}
    return min(priced, key=priced.__getitem__, default=None)


def fill_up(position: Position, player: str, market: str) -> Fuels | None:
    """Returns the cheapest fuel that fills every plant, or None if the market has too little."""
    return _cheapest_top_up(
        position, player, storage(position.cards, position.players[player].plants).fillings(), market
    )


def most_tokens(position: Position, player: str, market: str, basket: Fuels, kind: str) -> int:
    """Returns how many of one fuel can be bought and stored, beside the rest of the basket."""
    held = position.players[player]
    room, most = storage(position.cards, held.plants), len(prices(position, market, kind, player))
    fitting = takewhile(lambda count: room.takes(held.fuel, basket.having(kind, count)), range(most + 1))
    return max(fitting, default=0)
