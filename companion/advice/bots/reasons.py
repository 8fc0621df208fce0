"""Why a computer player moves as it does. Each figure here is the engine's, and each reason is the one that decided."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from companion.advice.fuel import Basket, baskets, first_tokens
from companion.advice.plants import run_cost, with_plant
from companion.advice.routes import Plan, after_building, next_houses
from companion.engine.auction import can_open
from companion.engine.building import builder
from companion.engine.income import can_power, capacity
from companion.engine.moves import Bid, Move, Offer, Pass
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.engine.storage import best_output


class Choice(Struct, frozen=True):
    """A move, with the key and the figures of the reason for it. The `notes` are keys of further sentences."""

    move: Move
    why: str
    facts: Mapping[str, object]
    notes: tuple[str, ...] = ()

    def noting(self, note: str, **facts: object) -> "Choice":
        return Choice(self.move, self.why, {**self.facts, **facts}, (*self.notes, note))


def because(move: Move, why: str, **facts: object) -> Choice:
    return Choice(move, why, facts)


def gain(position: Position, name: str, plant: int) -> int:
    return capacity(with_plant(position, name, plant)[0], name) - capacity(position, name)


def plant_facts(position: Position, name: str, plant: int) -> dict[str, Any]:
    """Returns what the plant would do for the player. `fuel` is the price of one run, or None if it is sold out."""
    owning, scrapped = with_plant(position, name, plant)
    facts = {"plant": plant, "powers": position.cards[plant].powers, "fuel": run_cost(position, plant, name)}
    return {**facts, "scrapped": scrapped, "had": capacity(position, name), "capacity": capacity(owning, name)}


def for_plant(position: Position, move: Offer | Bid, plant: int, limit: int) -> Choice:
    """Returns the move with the reason for wanting this plant. `limit` is the most that this player will bid."""
    facts = plant_facts(position, move.player, plant)
    why = "offer" if facts["capacity"] != facts["had"] else "offer-level"
    choice = Choice(move, why if facts["scrapped"] is None else f"{why}-replacing", facts)
    if facts["scrapped"] is not None and facts["fuel"] is not None:
        old_fuel = run_cost(position, facts["scrapped"], move.player)
        if old_fuel is None or old_fuel > facts["fuel"]:
            choice = choice.noting("old-fuel-gone" if old_fuel is None else "saves-fuel", old_fuel=old_fuel)
    return choice.noting("limit", limit=limit) if len(position.waiting) > 1 else choice.noting("unopposed")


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


def for_fuel(position: Position, name: str, needed: Basket, bought: Basket, stocking: str = "") -> Choice:
    """Returns the move with the reason for this purchase. What is `bought` but not `needed` is stock, for that reason."""
    move, stock = first_tokens(position, name, bought), bought.fuel.minus(needed.fuel)
    held = position.players[name]
    powered = best_output(position.cards, held.plants, held.fuel.plus(needed.fuel))
    choice = because(
        move, "fuel" if any(needed.fuel) else "no-fuel", fuel=needed.fuel, cost=needed.cost, powered=powered
    )
    if any(stock):
        return choice.noting(f"stock-{stocking}", stock=stock, extra=bought.cost - needed.cost)
    if more := [each for each in baskets(position, name)[powered + 1 :][:1] if each.cost <= held.money]:
        return choice.noting("enough-fuel", extra=more[0].cost - needed.cost)
    return choice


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
