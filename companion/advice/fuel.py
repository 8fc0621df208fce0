"""Which plants to run, what fuel to buy, and where prices are heading."""

from collections.abc import Iterable

from msgspec import Struct

from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine.facts import Chore, Do
from companion.engine.fuel_market import basket_price, prices, refill, remove_tokens
from companion.engine.moves import Buy, Run
from companion.engine.network import FAR
from companion.engine.position import Position
from companion.engine.rounds import reorder
from companion.engine.storage import appetite, burnings, burns_from_own_cards, output, storage, subsets
from companion.engine.table import Table
from companion.outpost.colony import Colony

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
    """Names the market only where the notation needs it."""
    return Buy(player, fuel, market if any(fuel) and len(position.fuel) > 1 else None)


def capacity(position: Position, player: str) -> int:
    if isinstance(position, Colony):
        return position.output(player, position.tableaus[player].cards)
    return output(position.rules.figures.plants, position.players[player].plants)


def lowest_price(position: Position, fuel: str) -> int | None:
    return min((p for market in position.fuel for p in prices(position, market, fuel)[:1]), default=None)


def token_price(position: Position, fuel: str) -> int:
    return SOLD_OUT_PRICE if (price := lowest_price(position, fuel)) is None else price


def ways_to_run(position: Position, player: str, plants: tuple[int, ...]) -> list[Fuels]:
    """What these plants can burn. First come ways in which each burns from its own card, cheapest first."""
    held, cards = position.players[player], position.rules.figures.plants
    ways = burnings(cards, plants, held.fuel)
    return sorted(ways, key=lambda fuel: _waste(position, player, plants, fuel))


def _waste(position: Position, player: str, plants: tuple[int, ...], fuel: Fuels) -> tuple[bool, int]:
    held, cards = position.players[player], position.rules.figures.plants
    worth = sum(count * token_price(position, kind) for kind, count in fuel.named())
    return not burns_from_own_cards(cards, held.plants, held.fuel, plants, fuel), worth


def run_move(position: Position, player: str, plants: tuple[int, ...], fuel: Fuels) -> Run:
    """Names the fuel only where the notation needs it."""
    ways = burnings(position.rules.figures.plants, plants, position.players[player].fuel)
    return Run(player, plants, fuel if len(ways) > 1 else None)


def best_run(position: Position, player: str) -> Run:
    """The most income, then the fuel that is cheapest to replace."""
    held, figures = position.players[player], position.rules.figures

    def rank(choice: tuple[tuple[int, ...], Fuels]) -> tuple[int, bool, int, int]:
        powered = min(len(held.cities), output(figures.plants, choice[0]))
        return -figures.payment(powered), *_waste(position, player, *choice), len(choice[0])

    choices = ((some, fuel) for some in subsets(held.plants) for fuel in burnings(figures.plants, some, held.fuel))
    return run_move(position, player, *min(choices, key=rank))


def baskets(position: Position, player: str, markets: Iterable[str] = ()) -> list[Basket]:
    """The cheapest basket for an output of at least 0, 1, 2, ... cities, as far as plants and markets go."""
    held, cards = position.players[player], position.rules.figures.plants
    room = storage(cards, held.plants)
    markets = tuple(markets) or tuple(position.fuel)
    best: dict[int, Basket] = {}
    for some in subsets(held.plants):
        power = output(cards, some)
        for burnt in appetite(cards, some).fillings():
            lacking = Fuels(*(max(0, count) for count in burnt.minus(held.fuel)))
            if any(lacking) and not room.holds(held.fuel.plus(lacking)):
                continue
            for market in markets:
                cost = basket_price(position, market, lacking)
                if cost is not None and (power not in best or cost < best[power].cost):
                    best[power] = Basket(lacking, market, cost, some)
    return [
        min((basket for power, basket in best.items() if power >= wanted), key=lambda b: b.cost)
        for wanted in range(max(best) + 1)
    ]


def one_run(position: Position, player: str, cash: int = FAR) -> Basket:
    """The fuel to run everything once, or as much as the money and the market allow."""
    return [basket for basket in baskets(position, player) if basket.cost <= cash][-1]


def buyers(position: Position) -> tuple[str, ...]:
    """Those who have yet to buy fuel in this round, in the order that they will."""
    if position.phase != "auction":
        return position.waiting if position.phase == "fuel" else ()
    table = Table(position)
    if position.round == 1 or position.rules.figures.terms.order_after_auction:
        reorder(table)
    return table.now.order[::-1]


def after_buying(position: Position, players: Iterable[str]) -> Position:
    """Each takes one run's fuel. Their money is not consulted, since it may be secret."""
    table, queue = Table(position), buyers(position)
    for name in players:
        basket = one_run(table.now, name)
        remove_tokens(table, basket.market, basket.fuel)
        table.update(name, fuel=table.now.players[name].fuel.plus(basket.fuel))
        table.set(waiting=queue[queue.index(name) + 1 :])
        table.rules.variant.fuel_bought(table)
    return table.now


class Outlook(Struct, frozen=True):
    """The rest of the round, if everyone buys one run's fuel and runs their best plants."""

    sold_out: tuple[tuple[str, str], ...]
    short: tuple[Chore, ...]
    next_round: Position


def outlook(position: Position) -> Outlook:
    table = Table(bought := after_buying(position, buyers(position)))
    tracks = position.rules.figures.board.fuel
    sold_out = [(m, fuel) for m in tracks for fuel in FUELS if fuel in tracks[m] and not prices(bought, m, fuel)]
    for name in position.waiting if position.phase == "bureaucracy" else position.order:
        run = best_run(bought, name)
        ways = ways_to_run(bought, name, run.plants)
        table.update(name, fuel=bought.players[name].fuel.minus(ways[0] if ways else NO_FUEL))
    table.rules.variant.before_refill(table)
    refill(table)
    return Outlook(tuple(sold_out), tuple(c for c in table.chores if c.kind is Do.REFILL_SHORT), table.now)
