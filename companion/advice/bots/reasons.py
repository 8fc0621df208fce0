"""Why a computer player moves as it does. Each figure here is the engine's, and each reason is the one that decided."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from companion.advice.fuel import Basket, baskets, first_tokens
from companion.advice.plants import run_cost, with_plant
from companion.advice.routes import Plan, after_building, next_houses
from companion.engine.auction import can_open
from companion.engine.building import builder
from companion.engine.income import can_power, capacity, income
from companion.engine.moves import Bid, Move, Offer, Pass
from companion.engine.other_cards import OtherCard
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
    facts: dict[str, Any] = {
        "plant": plant,
        "powers": position.cards[plant].powers,
        "fuel": run_cost(position, plant, name),
    }
    card = position.cards[plant]
    facts |= {"other": card.describe() if isinstance(card, OtherCard) else None}
    facts |= {"old_fuel": scrapped and run_cost(position, scrapped, name)}
    return {**facts, "scrapped": scrapped, "had": capacity(position, name), "capacity": capacity(owning, name)}


def for_plant(position: Position, move: Offer | Bid, plant: int, limit: int) -> Choice:
    """Returns the move with the reason for wanting this plant. `limit` is the most that this player will bid."""
    facts = plant_facts(position, move.player, plant)
    why = "offer" if facts["capacity"] != facts["had"] else "offer-level"
    why = "offer-other" if facts["other"] else why if facts["scrapped"] is None else f"{why}-replacing"
    choice, old_fuel = Choice(move, why, facts), facts["old_fuel"]
    if why.endswith("replacing") and facts["fuel"] is not None and (old_fuel is None or old_fuel > facts["fuel"]):
        choice = choice.noting("old-fuel-gone" if old_fuel is None else "saves-fuel")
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
    if powered < held.city_count or not any(stock):
        choice = _no_more_output(position, name, choice, powered, needed)
    return choice.noting(f"stock-{stocking}", stock=stock, extra=bought.cost - needed.cost) if any(stock) else choice


def _no_more_output(position: Position, name: str, choice: Choice, powered: int, needed: Basket) -> Choice:
    """Adds why the fuel is not for a greater output."""
    held, more = position.players[name], baskets(position, name)[powered + 1 :]
    if not more or more[0].cost > held.money:
        is_short = powered < min(held.city_count, capacity(position, name))
        return choice.noting("fuel-too-dear" if more else "fuel-gone") if is_short else choice
    gains = [
        income(position, name, output) - income(position, name, powered) - basket.cost + needed.cost
        for output, basket in enumerate(more, powered + 1)
    ]
    note = "fuel-unpaid" if powered < held.city_count and max(gains) <= 0 else "enough-fuel"
    return choice.noting(note, more_cost=more[0].cost - needed.cost)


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
