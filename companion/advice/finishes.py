"""The ways in which a player can spend the rest of a round on fuel and cities."""

from collections.abc import Sequence

from msgspec import Struct

from companion.advice.fuel import Basket, baskets_left
from companion.advice.pacing import Work
from companion.advice.routes import Plan, paced_ladder
from companion.engine.position import Position

HORIZON = 10
"""New cities in one turn that prices are worked out for."""


class Finish(Struct, frozen=True):
    """One way to spend the rest of the round."""

    plan: Plan
    basket: Basket
    powered: int
    money: int
    cities: int

    @property
    def score(self) -> tuple[int, int, int]:
        return self.powered, self.money, self.cities


def may_build(position: Position, player: str) -> bool:
    """Whether the player has yet to build in this round."""
    return player in position.waiting if position.phase == "building" else position.phase in ("auction", "fuel")


def plans(position: Position, player: str, cash: int, up_to: int = HORIZON) -> Work[list[Plan]]:
    """Returns the cheapest plan for 0, 1, 2 ... new cities, as far as the cash goes."""
    count = up_to if may_build(position, player) else 0
    return [Plan(), *(yield from paced_ladder(position, player, count, budget=cash))]


def finishes(position: Position, player: str, ladder: Sequence[Plan], cash: int) -> list[Finish]:
    """Returns for each plan the most that the money left can power."""
    fuel, found = baskets_left(position, player), []
    for plan in ladder:
        cities = position.players[player].city_count + len(plan.quotes)
        affordable = [basket for basket in fuel[: cities + 1] if basket.cost + plan.cost <= cash]
        basket = affordable[-1]
        found.append(Finish(plan, basket, len(affordable) - 1, cash - plan.cost - basket.cost, cities))
    return found


def best_finish(position: Position, player: str, least_cities: int = 0) -> Work[Finish | None]:
    """Returns the finish that powers most, and then leaves most money, or None if `least_cities` is too many."""
    held = position.players[player]
    useful = max(len(baskets_left(position, player)) - 1, least_cities) - held.city_count
    ladder = yield from plans(position, player, held.spendable, useful)
    choices = (each for each in finishes(position, player, ladder, held.spendable) if each.cities >= least_cities)
    return max(choices, key=lambda each: each.score, default=None)
