"""Who can start Step 2 or end the game in this round, and who would then win.

Each player is taken alone, with the plants that they own now and today's prices.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from companion.advice.fuel import Basket, baskets, best_run, may_buy_fuel
from companion.advice.pacing import Work
from companion.advice.routes import Plan, after_building, paced_ladder
from companion.engine.bureaucracy import run
from companion.engine.ending import rank
from companion.engine.fuel_market import refill
from companion.engine.income import last_income
from companion.engine.network import FAR
from companion.engine.position import Position, Standing
from companion.engine.rule import Rule
from companion.engine.table import Table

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
    """The costs are None where the board has no room for that size, and 0 where it is reached already."""

    player: str
    step2_cost: int | None
    end_cost: int | None
    cash: int | None
    """With any income that is due. None, like `powered`, where it is not known."""
    powered: int | None
    standings: tuple[Standing, ...]
    """The result if this player ends the game and the others make the best of it."""


def may_build(position: Position, player: str) -> bool:
    return player in position.waiting if position.phase == "building" else position.phase != "over"


def plans(position: Position, player: str, cash: int) -> Work[list[Plan]]:
    """The ladder, from no city up."""
    up_to = HORIZON if may_build(position, player) else 0
    return [Plan(), *(yield from paced_ladder(position, player, up_to, budget=cash))]


def finishes(position: Position, player: str, ladder: Sequence[Plan], cash: int) -> list[Finish]:
    """For each plan, the most that the money left can power."""
    fuel = baskets(position, player)
    if not may_buy_fuel(position, player):
        fuel = [basket for basket in fuel if not any(basket.fuel)]
    found = []
    for plan in ladder:
        cities = len(position.players[player].cities) + len(plan.quotes)
        affordable = [basket for basket in fuel[: cities + 1] if basket.cost + plan.cost <= cash]
        basket = affordable[-1]
        found.append(Finish(plan, basket, len(affordable) - 1, cash - plan.cost - basket.cost, cities))
    return found


def after_income(position: Position) -> Position:
    """In bureaucracy, the next chance to build comes after everyone has run their best plants."""
    if position.phase != "bureaucracy":
        return position
    table = Table(position)
    for name in position.waiting if position.due and position.due.kind == "run" else ():
        run(table, best_run(table.now, name))
    for rule in table.rules.having[Rule.auction_opens]:
        rule.auction_opens(table)
    if position.due and position.due.kind == "run":
        refill(table)
    return table.now


def _standings(position: Position, chosen: Mapping[str, Finish]) -> tuple[Standing, ...]:
    for name, finish in chosen.items():
        position = after_building(position, name, finish.plan)
    results = {}
    for name, finish in chosen.items():
        money = finish.money + (last_income(position, name, finish.powered) or 0)
        results[name] = finish.powered, money, finish.cities
    return rank(position, results)


def _first_cost(ways: Iterable[Finish], size: int) -> int | None:
    return next((each.plan.cost for each in ways if each.cities >= size), None)


def forecast(position: Position) -> Work[list[Prospect]]:
    """Money that is secret or unknown is taken to be plenty, and then no result is given."""
    position = after_income(position)
    sizes, players = position.rules.sizes, position.players
    priced, options = {}, {}
    for name in position.order:
        cash, ladder = players[name].spendable, (yield from plans(position, name, FAR - 1))
        priced[name] = finishes(position, name, ladder, FAR)
        options[name] = finishes(position, name, [plan for plan in ladder if plan.cost <= cash], cash)
    best = {name: max(ways, key=lambda each: each.score) for name, ways in options.items()}
    all_known = not any(players[name].unknown for name in position.order)
    prospects = []
    for name, ways in options.items():
        ending = max(
            (each for each in ways if each.cities >= sizes.end_cities), key=lambda each: each.score, default=None
        )
        prospects.append(
            Prospect(
                player=name,
                step2_cost=_first_cost(priced[name], sizes.step2_cities),
                end_cost=_first_cost(priced[name], sizes.end_cities),
                cash=None if "money" in players[name].unknown else players[name].money,
                powered=None if players[name].unknown - {"money"} else (ending or best[name]).powered,
                standings=_standings(position, {**best, name: ending}) if ending and all_known else (),
            )
        )
    return prospects
