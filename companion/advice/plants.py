"""Plants on offer and in the deck: what each would add, and the most that one can bid."""

from fractions import Fraction
from itertools import takewhile

from msgspec import Struct

from companion.advice.fuel import after_buying, baskets, buyers, may_buy_fuel
from companion.advice.routes import Plan, after_building
from companion.engine.auction import can_open
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.fuel_market import basket_price
from companion.engine.income import capacity, income
from companion.engine.moves import Pass
from companion.engine.plant_market import minimum_bid, on_offer
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.scrapping import forced_returns, working
from companion.engine.steps import receive
from companion.engine.storage import fuel_needed
from companion.engine.table import Table


def weakest(position: Position, plants: tuple[int, ...]) -> int:
    cards = position.cards
    return min(plants, key=lambda plant: (cards[plant].powers, -cards[plant].burns, plant))


def with_plant(position: Position, player: str, plant: int) -> tuple[Position, int | None]:
    """The position if the player owned this plant too, and the plant that it would replace."""
    table, owned = Table(position), position.players[player].plants
    table.update(player, plants=(*owned, plant))
    if len(working(position, (*owned, plant))) <= position.rules.sizes.plant_limit:
        return table.now, None
    scrapped = weakest(position, working(position, owned))
    kept = position.players[player].fuel.minus(forced_returns(table.now, player, scrapped)[0])
    table.update(player, plants=tuple(sorted({*owned, plant} - {scrapped})), fuel=kept)
    return table.now, scrapped


def run_cost(position: Position, plant: int, player: str) -> int | None:
    """One run's fuel at today's prices; None if no market has enough."""
    heaps = fuel_needed(position.cards, [plant]).fillings()
    costs = (basket_price(position, market, heap, player) for heap in heaps for market in position.fuel)
    return min((cost for cost in costs if cost is not None), default=None)


class Comparison(Struct, frozen=True):
    plant: int
    gain: int
    fuel_per_city: float | None
    replaces: int | None


def compare(position: Position, player: str) -> list[Comparison]:
    found = []
    for plant in on_offer(position):
        owning, scrapped = with_plant(position, player, plant)
        cost, powers = run_cost(position, plant, player), position.cards[plant].powers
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
    if not may_buy_fuel(position, player):
        choices = [basket for basket in choices if not any(basket.fuel)]
    powered = min(len(held.cities + plan.cities), len(choices) - 1)
    fuel = choices[powered].cost
    return Budget(
        fuel,
        plan.cost,
        powered,
        income(after_building(position, player, plan), player, powered),
        held.money - fuel - plan.cost,
    )


def _stays(position: Position, card: int) -> bool:
    table = Table(position)
    table.agenda = ()
    table.set(due=None)
    receive(table, card)
    return card == STEP3 or card in table.settle().position.market


def may_drop(position: Position) -> list[tuple[int, int, Fraction]]:
    """Each future plant, the fewest sales that can bring it on offer, and the chance that the next one does."""
    future = position.plants_in_market[len(on_offer(position)) :]
    chances = position.deck.chances()
    # A card that leaves as soon as it is drawn is followed by another, so it counts for nothing.
    staying = {card: chance for card, chance in chances.items() if _stays(position, card)}

    def rises(plant: int) -> Fraction:
        lower = sum((chance for card, chance in staying.items() if card < plant), Fraction())
        return 1 - lower / (sum(staying.values()) or 1)

    return [(plant, at + 1, Fraction() if at else rises(plant)) for at, plant in enumerate(future)]


def likely_plant(position: Position, player: str) -> int:
    """The highest plant that the chooser can open with, which is the one that tables choose most often."""
    return max(can_open(position, player), default=min(on_offer(position), default=0))


def all_pass(position: Position) -> list[Pass]:
    """A pass for each of two or more who are yet to speak, if that is legal."""
    names = position.bidding.bidders if position.bidding else position.waiting
    passes = [Pass(name) for name in names]
    try:
        for move in passes:
            position = apply(position, move).position
    except Refusal:
        return []
    return passes if len(passes) > 1 else []


def plants_within_reach(position: Position, player: str) -> tuple[int, ...]:
    """Those on offer, while the player has an auction ahead before they next build."""
    has_auction = position.phase == "bureaucracy" or (position.phase == "auction" and player in position.waiting)
    return on_offer(position) if has_auction else ()


def next_price(position: Position, player: str, plant: int) -> int:
    """The least that the player can still get the plant for."""
    bidding = position.bidding
    if not bidding or bidding.plant != plant:
        return minimum_bid(position, plant)
    return bidding.price if bidding.leader == player else bidding.price + 1
