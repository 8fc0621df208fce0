"""Plants on offer and in the deck: what each would add, and the most that one can bid."""

from fractions import Fraction
from itertools import takewhile

from msgspec import Struct

from companion.advice.fuel import after_buying, baskets, buyers, capacity
from companion.advice.routes import Plan
from companion.engine.auction import forced_returns
from companion.engine.fuel_market import basket_price
from companion.engine.position import Position
from companion.engine.storage import appetite
from companion.engine.table import Table


def weakest(position: Position, plants: tuple[int, ...]) -> int:
    cards = position.rules.figures.plants
    return min(plants, key=lambda plant: (cards[plant].powers, -cards[plant].burns, plant))


def with_plant(position: Position, player: str, plant: int) -> tuple[Position, int | None]:
    """The position if the player owned this plant too, and the plant that it would replace."""
    table, owned = Table(position), position.players[player].plants
    table.update(player, plants=(*owned, plant))
    if len(owned) < position.rules.plant_limit:
        return table.now, None
    scrapped = weakest(position, owned)
    kept = position.players[player].fuel.minus(forced_returns(table.now, player, scrapped)[0])
    table.update(player, plants=tuple(sorted({*owned, plant} - {scrapped})), fuel=kept)
    return table.now, scrapped


def run_cost(position: Position, plant: int) -> int | None:
    """One run's fuel at today's prices; None if no market has enough."""
    heaps = appetite(position.rules.figures.plants, [plant]).fillings()
    costs = (basket_price(position, market, heap) for heap in heaps for market in position.fuel)
    return min((cost for cost in costs if cost is not None), default=None)


class Comparison(Struct, frozen=True):
    plant: int
    gain: int
    fuel_per_city: float | None
    replaces: int | None


def compare(position: Position, player: str) -> list[Comparison]:
    found = []
    for plant in position.rules.market.on_offer(position):
        owning, scrapped = with_plant(position, player, plant)
        cost, powers = run_cost(position, plant), position.rules.figures.plants[plant].powers
        gain = capacity(owning, player) - capacity(position, player)
        found.append(Comparison(plant, gain, None if cost is None else cost / max(1, powers), scrapped))
    return found


class Budget(Struct, frozen=True):
    """One round's sums. `spare` is what is left before the plant is paid: the most that one can bid."""

    fuel: int
    building: int
    powered: int
    income: int
    spare: int


def budget(position: Position, player: str, plant: int | None, plan: Plan, *, late: bool) -> Budget:
    """Fuel is priced as it stands or, if `late`, after those who buy first."""
    if plant is not None:
        position = with_plant(position, player, plant)[0]
    if late and player in (queue := buyers(position)):
        position = after_buying(position, takewhile(player.__ne__, queue))
    held, choices = position.players[player], baskets(position, player)
    powered = min(len(held.cities + plan.cities), len(choices) - 1)
    fuel = choices[powered].cost
    return Budget(fuel, plan.cost, powered, position.rules.figures.payment(powered), held.money - fuel - plan.cost)


def may_drop(position: Position) -> list[tuple[int, int, Fraction]]:
    """Each future plant, the fewest sales that can bring it on offer, and the chance that the next one does."""
    future = position.plants_in_market[len(position.rules.market.on_offer(position)) :]
    chances = position.deck.chances()
    # A card that leaves as soon as it is drawn is followed by another, so it counts for nothing.
    outgrown = position.most_cities if position.rules.figures.terms.outgrown else 0
    staying = {card: p for card, p in chances.items() if card > max(outgrown, position.discount or 0)}

    def rises(plant: int) -> Fraction:
        lower = sum((chance for card, chance in staying.items() if card < plant), Fraction())
        return 1 - lower / (sum(staying.values()) or 1)

    return [(plant, at + 1, Fraction() if at else rises(plant)) for at, plant in enumerate(future)]
