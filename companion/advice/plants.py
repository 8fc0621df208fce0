"""Plants on offer and in the deck: what each would add, and which may come on offer."""

from fractions import Fraction

from msgspec import Struct

from companion.advice.ahead import after_sale, scrapping, stays_in_market, weakest
from companion.engine.auction import can_open
from companion.engine.facts import Refusal
from companion.engine.fuel_market import basket_price
from companion.engine.income import capacity
from companion.engine.moves import Pass
from companion.engine.plant_market import on_offer
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.storage import fuel_needed


def with_plant(position: Position, player: str, plant: int) -> tuple[Position, int | None]:
    """Returns the position if the player got this plant for nothing, and the plant that it would replace."""
    sold = after_sale(position, player, plant).position
    if not sold.due or sold.due.kind != "scrap":
        return sold, None
    scrapped = weakest(sold, sold.due.options)
    return apply(sold, scrapping(sold, player, scrapped)).position, scrapped


def run_cost(position: Position, plant: int, player: str) -> int | None:
    """Returns the price of one run's fuel today, or None if no market has enough."""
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


def may_drop(position: Position) -> list[tuple[int, int, Fraction]]:
    """Returns each future plant, the fewest sales that bring it on offer, and the chance that the next does."""
    future = position.plants_in_market[len(on_offer(position)) :]
    chances = position.deck.chances()
    # A card that leaves as soon as it is drawn is followed by another, so it counts for nothing.
    staying = {card: chance for card, chance in chances.items() if stays_in_market(position, card)}

    def rises(plant: int) -> Fraction:
        lower = sum((chance for card, chance in staying.items() if card < plant), Fraction())
        return 1 - lower / (sum(staying.values()) or 1)

    return [(plant, at + 1, Fraction() if at else rises(plant)) for at, plant in enumerate(future)]


def likely_plant(position: Position, player: str) -> int:
    """Returns the highest plant that the chooser can open with, which is the one that tables choose most often."""
    return max(can_open(position, player), default=min(on_offer(position), default=0))


def all_pass(position: Position) -> list[Pass]:
    """Returns a pass for each of two or more who are yet to speak, if that is legal."""
    names = position.bidding.bidders if position.bidding else position.waiting
    passes = [Pass(name) for name in names]
    try:
        for move in passes:
            position = apply(position, move).position
    except Refusal:
        return []
    return passes if len(passes) > 1 else []
