"""Why a computer player moves as it does. Each figure here is the engine's, and each reason is the one that decided."""

from collections.abc import Mapping

from msgspec import Struct

from companion.advice.fuel import Basket, first_tokens
from companion.advice.plants import with_plant
from companion.advice.routes import Plan, after_building, next_houses
from companion.engine.auction import can_open
from companion.engine.building import builder
from companion.engine.income import can_power, capacity
from companion.engine.moves import Bid, Move, Offer, Pass
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.engine.storage import best_output


class Choice(Struct, frozen=True):
    """A move, with the key and the figures of the reason for it."""

    move: Move
    why: str
    facts: Mapping[str, object]


def because(move: Move, why: str, **facts: object) -> Choice:
    return Choice(move, why, facts)


def gain(position: Position, name: str, plant: int) -> int:
    return capacity(with_plant(position, name, plant)[0], name) - capacity(position, name)


def for_plant(position: Position, move: Offer | Bid, plant: int, limit: int) -> Choice:
    """Returns the move with the reason for wanting this plant. `limit` is the most that this player will bid."""
    added = gain(position, move.player, plant)
    return because(move, "offer" if added > 0 else "offer-level", plant=plant, gain=added, limit=limit)


def for_passing(position: Position, name: str) -> Choice:
    return because(Pass(name), "pass" if can_open(position, name) else "no-plant", money=position.players[name].money)


def for_dropping_out(position: Position, name: str, limit: int) -> Choice:
    assert position.bidding
    plant, price, money = position.bidding.plant, position.bidding.price + 1, position.players[name].money
    if price > money:
        return because(Pass(name), "cannot-bid", price=price, money=money)
    if plant not in can_open(position, name):
        return because(Pass(name), "barred", plant=plant)
    why = "too-dear" if limit >= minimum_bid(position, plant) else "unwanted"
    return because(Pass(name), why, plant=plant, price=price, limit=limit)


def for_fuel(position: Position, name: str, needed: Basket, bought: Basket, *, is_scarce: bool = False) -> Choice:
    """Returns the move with the reason for this purchase. Fuel that is `bought` but not `needed` counts as stock."""
    move, stock = first_tokens(position, name, bought), bought.fuel.minus(needed.fuel)
    if any(stock):
        why = "stock" if any(needed.fuel) else "stock-only"
        why += "-scarce" if is_scarce else "-cheap"
    else:
        why = "fuel" if any(needed.fuel) else "no-fuel"
    held = position.players[name]
    powered = best_output(position.cards, held.plants, held.fuel.plus(needed.fuel))
    return because(
        move, why, fuel=needed.fuel, cost=needed.cost, powered=powered, stock=stock, extra=bought.cost - needed.cost
    )


def for_no_city(position: Position, name: str) -> Choice:
    move, held = Plan().move(name), position.players[name]
    cost = min((each.cost for each in next_houses(position, builder(position, name)).values()), default=None)
    if cost is None:
        return because(move, "no-room")
    if cost > held.money:
        return because(move, "no-money", cost=cost, money=held.money)
    powers = best_output(position.cards, held.plants, held.fuel)
    return because(move, "no-power" if powers <= held.city_count else "save", cost=cost, powered=powers)


def for_cities(position: Position, name: str, plan: Plan, why: str = "build", **facts: object) -> Choice:
    if not plan.cities and why in ("build", "nearest"):
        return for_no_city(position, name)
    powered = can_power(after_building(position, name, plan), name)
    return because(plan.move(name), why, cost=plan.cost, powered=powered, **facts)
