"""What lies behind the expert's fuel and cities: the model's own figures, put in the terms of the game."""

from collections.abc import Sequence
from itertools import accumulate

from companion.advice.bots.reasons import Choice, for_cities
from companion.advice.chances.supplies import supplies
from companion.advice.fuel import Basket, one_run
from companion.advice.routes import Plan, after_building, next_houses
from companion.advice.weighing import Option, Scales
from companion.engine.building import builder, house_price
from companion.engine.moves import Build
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rounds import order_key
from companion.engine.storage import best_output, fuel_needed

ROOM = 5
"""The next cities whose price shows how much room a player has."""


def for_this_round(scales: Scales, needed: Basket, bought: Basket) -> Basket:
    """Returns the part of the fuel that the player can have cities for. The rest is stock."""
    prices = scales.estimator.territory.next_prices(scales.position)[scales.name]
    cities = scales.held.city_count + sum(cost <= scales.held.money - bought.cost for cost in accumulate(prices))
    usable = one_run(scales.position, scales.name, cities=cities)
    return usable if needed.fuel.covers(usable.fuel) and usable.market == needed.market else needed


def why_stock(position: Position, name: str, needed: Basket, bought: Basket) -> str:
    """Says whether fuel that is bought for later is scarce, is getting dearer, or is neither."""
    stock = bought.fuel.minus(needed.fuel)
    if not any(stock):
        return ""
    supply, runs = supplies(position)[name], fuel_needed(position.cards, position.players[name].plants).fillings()
    if any(count and supply.surely_later[kind] < max(run[kind] for run in runs) for kind, count in enumerate(stock)):
        return "scarce"
    later = sum(sum(supply.later[kind][:count]) for kind, count in enumerate(stock))
    return "dearer" if later > bought.cost - needed.cost else "spare"


def _room(scales: Scales, plan: Plan) -> dict[str, float]:
    territory = scales.estimator.territory
    prices = territory.next_prices(after_building(scales.position, scales.name, plan))
    return {name: sum(territory.later_prices(each)[:ROOM]) for name, each in prices.items()}


def _wanted(position: Position, rival: str, cities: Sequence[str]) -> tuple[str, int] | None:
    """Returns the one of these cities that is cheapest for the rival, with its price."""
    houses = next_houses(position, builder(position, rival)) if position.players[rival].cities else {}
    return min(((city, houses[city].cost) for city in cities if city in houses), key=lambda pair: pair[1], default=None)


def for_detour(scales: Scales, plan: Plan, cheapest: Plan) -> Choice | None:
    """Gives the move for other cities than the cheapest, unless they neither leave more room nor take a rival's."""
    position, name, extra = scales.position, scales.name, plan.cost - cheapest.cost
    if not extra:
        return for_cities(position, name, plan)
    room, usual = _room(scales, plan), _room(scales, cheapest)
    rival = max((other for other in room if other != name), key=lambda other: room[other] - usual[other])
    saved, taken = usual[name] - room[name], [city for city in plan.cities if city not in cheapest.cities]
    if room[rival] - usual[rival] > max(0, saved) and (wanted := _wanted(position, rival, taken)):
        return for_cities(position, name, plan, "block", extra=extra, city=wanted[0], player=rival, price=wanted[1])
    return for_cities(position, name, plan, "room", extra=extra) if saved > 0 else None


def _ahead_of_power(scales: Scales, choice: Choice, cities: Sequence[str]) -> Choice:
    position, name = scales.position, scales.name
    after = apply(position, choice.move).position
    filled = [city for city in cities if house_price(after, city) is None]
    for rival, prices in scales.estimator.territory.next_prices(position).items():
        if rival != name and (wanted := _wanted(position, rival, filled)) and wanted[1] <= max(prices[:2], default=0):
            return choice.noting("before-rival", taken=wanted[0], rival=rival)
    return choice.noting("ahead")


def _held_back(scales: Scales, choice: Choice, chosen: Option[Plan], larger: Sequence[Option[Plan]]) -> Choice:
    """Returns the choice, with the order as its reason if more cities would be better but for the order."""
    position, name, count = scales.position, scales.name, len(chosen.choice.cities)
    (cities, plant), ranked = order_key(position, name), apply(position, chosen.choice.move(name)).position
    for more, (_, plan) in enumerate(larger, 1):
        passed = [
            rival
            for rival in position.order
            if rival != name and (cities + count, plant) < order_key(position, rival) < (cities + count + more, plant)
        ]
        after = apply(position, plan.move(name)).position
        if passed and after.order == ranked.order and scales.estimator.odds(after, name, ranked) > chosen.odds:
            rival = min(passed, key=lambda rival: order_key(position, rival))
            fewest = next(n for n in range(1, more + 1) if (cities + count + n, plant) > order_key(position, rival))
            return choice.noting("order", rival=rival, more=fewest)
    return choice.noting("keep", more_cost=larger[0].choice.cost - chosen.choice.cost) if count else choice


def for_building(scales: Scales, choice: Choice, options: Sequence[Option[Plan]]) -> Choice:
    """Adds why new cities stay dark, or why no more are built. There is one of the `options` for each count."""
    assert isinstance(choice.move, Build)
    held, cities = scales.held, choice.move.cities
    useful = best_output(scales.position.cards, held.plants, held.fuel) - held.city_count
    if (dark := len(cities) - max(0, useful)) > 0:
        return _ahead_of_power(scales, choice.noting("dark", dark=dark), cities)
    chosen, *larger = (each for each in options if len(cities) <= len(each.choice.cities) <= max(0, useful))
    return _held_back(scales, choice, chosen, larger) if larger else choice
