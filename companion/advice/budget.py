"""One round's sums for a player: a plant, its fuel and some cities, and so the most that they can bid."""

from msgspec import Struct

from companion.advice.ahead import Ahead, after_purchase, is_due, to_fuel_turn
from companion.advice.fuel import baskets_left, knows_output
from companion.advice.routes import Plan, after_building
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.auction import check_buyer
from companion.engine.ending import ends_this_round
from companion.engine.facts import allows
from companion.engine.income import income, last_income
from companion.engine.moves import SupposeSale
from companion.engine.network import FAR
from companion.engine.plant_market import minimum_bid, on_offer
from companion.engine.play import apply
from companion.engine.position import Position


class Budget(Struct, frozen=True):
    """One round's sums. `spare` is left before the plant is paid, and so is the highest bid. What is unknown is None."""

    building: int
    fuel: int | None = None
    powered: int | None = None
    income: int | None = None
    spare: int | None = None
    is_last: bool = False
    """Whether the game ends with this round's building, so that there is usually no income."""
    tokens: Fuels = NO_FUEL
    """What is bought for the price in `fuel`."""
    runs: tuple[tuple[int, int], ...] = ()
    """Each number of cities that is worth choosing to power, with the price of its fuel."""


def plants_within_reach(ahead: Ahead, player: str) -> tuple[int, ...]:
    """Returns the plants on offer that the player may still buy in this auction, less those only guessed."""
    position = ahead.position
    if position.phase != "auction" or player not in position.waiting or not is_due(position, "choose", "bid"):
        return ()
    bidding = position.bidding
    given_up = bidding.plant if bidding and player not in (bidding.leader, *bidding.bidders) else None
    offer = (plant for plant in on_offer(position) if plant not in ahead.guessed and plant != given_up)
    return tuple(plant for plant in offer if allows(check_buyer, position, player, plant))


def next_price(position: Position, player: str, plant: int) -> int:
    """Returns the least that the player can still get the plant for."""
    bidding = position.bidding
    if not bidding or bidding.plant != plant:
        return minimum_bid(position, plant)
    return bidding.price if bidding.leader == player else bidding.price + 1


def _without_plant(position: Position, player: str) -> Position:
    """Returns the position once the player has left the auction empty-handed, even if the round demands a purchase."""
    if not is_due(position, "choose", "bid") or player not in position.waiting:
        return position
    return apply(position, SupposeSale(player, None)).position


def budget(
    position: Position,
    player: str,
    plant: int | None,
    plan: Plan,
    *,
    late: bool,
    least: Fuels = NO_FUEL,
    enough: int = FAR,
) -> Budget:
    """Returns the round's sums. Fuel is priced as it stands or, if `late`, after those who buy first.

    The purchase holds the `least`, and powers `enough` cities if it can.
    """
    position = _without_plant(position, player) if plant is None else after_purchase(position, player, plant)
    if late:
        position = to_fuel_turn(position, player).position
    built = after_building(position, player, plan)
    is_last = ends_this_round(built)
    if not knows_output(position, player):
        return Budget(plan.cost, is_last=is_last)
    held, choices = position.players[player], baskets_left(position, player, least)
    # Of the counts that cost the same, only the highest is worth having.
    runs = {basket.cost: count for count, basket in enumerate(choices[: held.city_count + len(plan.cities) + 1])}
    powered = next((count for count in runs.values() if count >= enough), max(runs.values()))
    fuel = choices[powered].cost
    earned = (last_income if is_last else income)(built, player, powered) or 0
    spare = None if "money" in held.unknown else held.money - fuel - plan.cost
    return Budget(
        plan.cost,
        fuel,
        powered,
        earned,
        spare,
        is_last,
        choices[powered].fuel,
        tuple(zip(runs.values(), runs, strict=True)),
    )
