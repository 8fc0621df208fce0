"""Who can start Step 2 or end the game in this round, and who would then win.

Each player is taken alone, with the plants that they own now and today's prices.
"""

from collections.abc import Sequence

from msgspec import Struct

from companion.advice.fuel import Basket, baskets, buyers
from companion.advice.routes import Plan, ladder
from companion.advice.search import Stop
from companion.engine.ending import rank
from companion.engine.network import FAR
from companion.engine.position import Position, Standing

HORIZON = 10
"""New cities in one turn that the forecast looks at."""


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


class Prospect(Struct, frozen=True):
    """The costs are None where the size is out of reach, and 0 where it is reached already."""

    player: str
    step2_cost: int | None
    end_cost: int | None
    powered: int
    standings: tuple[Standing, ...]
    """The result if this player ends the game and the others make the best of it."""


def may_build(position: Position, player: str) -> bool:
    return position.phase != "building" or player in position.waiting


def plans(position: Position, player: str, cash: int, stop: Stop | None = None) -> list[Plan]:
    """The ladder, from no city up."""
    rungs = HORIZON if may_build(position, player) else 0
    return [Plan(), *ladder(position, player, rungs, budget=cash, stop=stop)]


def finishes(position: Position, player: str, rungs: Sequence[Plan], cash: int) -> list[Finish]:
    """For each plan, the most that the money left can power."""
    fuel = baskets(position, player)
    if position.phase in ("fuel", "building") and player not in buyers(position):
        fuel = [basket for basket in fuel if not any(basket.fuel)]
    found = []
    for plan in rungs:
        cities = len(position.players[player].cities) + len(plan.quotes)
        affordable = [basket for basket in fuel[: cities + 1] if basket.cost + plan.cost <= cash]
        basket = affordable[-1]
        found.append(Finish(plan, basket, len(affordable) - 1, cash - plan.cost - basket.cost, cities))
    return found


def forecast(position: Position, *, secret: bool, stop: Stop | None = None) -> list[Prospect]:
    """With `secret` money nobody's cash is consulted: the prices are given, and no result."""
    rules, options = position.rules, {}
    for name in position.order:
        cash = FAR - 1 if secret else position.players[name].money
        options[name] = finishes(position, name, plans(position, name, cash, stop), cash)
    best = {name: max(each.score for each in ways) for name, ways in options.items()}
    prospects = []
    for name, ways in options.items():
        step2, end = (
            next((each.plan.cost for each in ways if each.cities >= size), None)
            for size in (rules.step2_cities, rules.end_cities)
        )
        ending = [each.score for each in ways if each.cities >= rules.end_cities]
        standings = rank(position, {**best, name: max(ending)}) if ending and not secret else ()
        prospects.append(Prospect(name, step2, end, max(ending, default=best[name])[0], standings))
    return prospects
