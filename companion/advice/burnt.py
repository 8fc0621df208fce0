"""What a player has most likely bought and burnt in a round, told from their cities and the fuel that they have left."""

from collections.abc import Iterator

from companion.advice.fuel import Basket, one_run
from companion.components.fuel import Fuels
from companion.engine.bureaucracy import run_move
from companion.engine.fuel_market import basket_price
from companion.engine.income import income, least_powered, powered_by
from companion.engine.moves import Run
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.engine.storage import fuel_needed, storage, subsets


def _runs(position: Position, name: str) -> Iterator[tuple[tuple[int, ...], Fuels]]:
    """Yields each choice of the player's plants, with each heap that they could burn."""
    for plants in subsets(working(position, position.players[name].plants)):
        yield from ((plants, burnt) for burnt in fuel_needed(position.cards, plants).fillings())


def _shortfall(position: Position, name: str, plants: tuple[int, ...]) -> tuple[bool, int]:
    """Ranks a run: one that the rules allow comes first, and then the one that earns more."""
    powered = powered_by(position, name, plants)
    return powered < least_powered(position, name), -income(position, name, powered)


def purchase_for_run(position: Position, name: str) -> Basket:
    """Returns the cheapest purchase that powers as many of the player's cities as their plants and money allow."""
    held = position.players[name]
    return one_run(position, name, held.spendable, held.city_count)


def purchase_leaving(position: Position, name: str, left: Fuels) -> Basket | None:
    """Returns the cheapest purchase after which the best run leaves this fuel, or None if no purchase does."""
    held = position.players[name]
    room, found = storage(position.cards, held.plants), []
    for plants, burnt in _runs(position, name):
        stocked = left.plus(burnt)
        bought = stocked.minus(held.fuel)
        if min(bought) >= 0 and room.holds(stocked):
            costs = ((market, basket_price(position, market, bought, name)) for market in position.fuel)
            found += [Basket(bought, market, cost, plants) for market, cost in costs if cost is not None]
    return min(found, key=lambda basket: (_shortfall(position, name, basket.plants), basket.cost), default=None)


def run_leaving(position: Position, name: str, left: Fuels) -> Run | None:
    """Returns the best run that leaves this fuel, or None if no run does."""
    gone = position.players[name].fuel.minus(left)
    fitting = (plants for plants, burnt in _runs(position, name) if burnt == gone)
    best = min(fitting, key=lambda plants: _shortfall(position, name, plants), default=None)
    return None if best is None else run_move(position, name, best, gone)
