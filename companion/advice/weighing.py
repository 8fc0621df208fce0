"""A player's options in one position, each played through the engine and weighed by the chance that it leaves.

No card is drawn, so luck has no part in a weight.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from companion.advice.ahead import after_purchase
from companion.advice.chances import Estimator
from companion.advice.finishes import Finish
from companion.advice.fuel import Basket, baskets, buy_move
from companion.advice.pacing import Work
from companion.advice.planner import Wishes
from companion.advice.routes import Plan, next_houses, paced_ladder
from companion.components.fuel import NO_FUEL
from companion.engine.auction import can_open
from companion.engine.building import builder
from companion.engine.fuel_market import basket_price
from companion.engine.income import capacity, income
from companion.engine.moves import Buy, CatchUp, Move, SetTurn
from companion.engine.plant_market import minimum_bid
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.storage import fuel_needed, storage

T = TypeVar("T")

CONTEST = 2
"""What a second choice of plant is taken to cost over its minimum, while others can bid."""
DETOUR = 10
"""The most that other cities may cost over the cheapest, to be worth weighing."""
OTHER_PLANS = 5
LAST_SPURT = 5
"""The cities that a player may add in one turn to end the game."""
MOST_DARK = 3
"""The most cities that are worth leaving without power."""


class Option(NamedTuple, Generic[T]):
    odds: float
    choice: T


def best(options: Sequence[Option[T]]) -> Option[T]:
    """Returns the first of the best."""
    return max(options, key=lambda each: each.odds)


class Scales:
    def __init__(self, position: Position, name: str, estimator: Estimator) -> None:
        self.position, self.name, self.estimator = position, name, estimator
        self.held = position.players[name]
        self._plants: dict[tuple[int, int], float] = {}

    def odds(self, after: Position) -> float:
        return self.estimator.odds(after, self.name)

    def after(self, move: Move) -> float:
        return self.odds(apply(self.position, move).position)

    # The auction. The bidding so far has no part in what a plant is worth.

    @cached_property
    def plants(self) -> dict[int, int]:
        """Returns the minimum bid for each plant that the player can buy."""
        return {plant: minimum_bid(self.position, plant) for plant in can_open(self.position, self.name)}

    def owning(self, plant: int, price: int) -> float:
        if (plant, price) not in self._plants:
            self._plants[plant, price] = self.odds(after_purchase(self.position, self.name, plant, price))
        return self._plants[plant, price]

    @cached_property
    def without_plant(self) -> float:
        """Returns the odds with no new plant in this round. Whoever has none at all needs one."""
        if not self.held.plants:
            return float("-inf")
        others = tuple(name for name in self.position.waiting if name != self.name)
        return self.after(CatchUp((SetTurn("auction", others),)))

    def plants_at(self, over: int, but: int | None = None) -> Work[list[Option[int]]]:
        """Weighs each plant `but` one, at so much over its minimum."""
        options = []
        for plant, minimum in self.plants.items():
            if plant != but:
                yield
                options.append(Option(self.owning(plant, min(minimum + over, self.held.money)), plant))
        return options

    def instead_of(self, plant: int) -> Work[Option[int | None]]:
        """Returns the best other plant at its likely price, or None if buying none is better."""
        others = yield from self.plants_at(CONTEST if len(self.position.waiting) > 2 else 0, plant)
        return best([Option(self.without_plant, None), *(Option[int | None](*each) for each in others)])

    def worth(self, plant: int, otherwise: float) -> Work[int]:
        """Returns the highest price at which the plant leaves better odds than these. It is below the minimum if none does."""
        low, high, step = self.plants[plant] - 1, int(self.held.money), 1
        while low < high:
            yield
            # Most plants are worth little over their minimum, so the search starts there.
            price = min(low + step, (low + high + 1) // 2)
            low, high = (price, high) if self.owning(plant, price) > otherwise else (low, price - 1)
            step *= 4
        return low

    # Fuel

    def with_basket(self, basket: Basket) -> Option[Basket]:
        position, name = self.position, self.name
        if position.rules.terms.tokens_a_turn is None:
            return Option(self.after(basket.move(position, name)), basket)
        tokens = (NO_FUEL.having(kind, 1) for kind, count in basket.fuel.named() for _ in range(count))
        for move in (*(buy_move(position, name, token, basket.market) for token in tokens), Buy(name)):
            position = apply(position, replace(move, anyway=True)).position
        return Option(self.odds(position), basket)

    def _stocks(self, basket: Basket, kind: str, run: int) -> list[Basket]:
        """Returns the basket with half a run more of this fuel and with a whole run more, as far as can be had."""
        room, found = storage(self.position.cards, self.held.plants), []
        for count in range(1, run + 1):
            fuel = basket.fuel.plus(NO_FUEL.having(kind, count))
            cost = basket_price(self.position, basket.market, fuel, self.name)
            if cost is None or cost > self.held.money or not room.takes(self.held.fuel, fuel):
                break
            found.append(replace(basket, fuel=fuel, cost=cost))
        return list(dict.fromkeys(found[: (run + 1) // 2][-1:] + found[-1:]))

    def _least_output(self, affordable: Sequence[Basket]) -> int:
        """Returns the output that pays best for the cities that the player has. Near the end, each of them needs power."""
        position, outputs = self.position, range(min(len(affordable), max(1, self.held.city_count) + 1))
        if position.most_cities + LAST_SPURT >= position.rules.terms.end_cities:
            return outputs[-1]
        return max(outputs, key=lambda output: income(position, self.name, output) - affordable[output].cost)

    def best_fuel(self) -> Work[tuple[Basket, Option[Basket]]]:
        """Returns the best fuel for this round, and the same with whatever stock for the next one raises the odds."""
        affordable = [each for each in baskets(self.position, self.name) if each.cost <= self.held.money]
        options = []
        for basket in {each.fuel: each for each in affordable[self._least_output(affordable) :]}.values():
            yield
            options.append(self.with_basket(basket))
        needed = stocked = best(options)
        fillings = fuel_needed(self.position.cards, self.held.plants).fillings()
        for kind in self.position.rules.figures.fuels:
            for basket in self._stocks(stocked.choice, kind, max(each.of(kind) for each in fillings)):
                yield
                stocked = best([stocked, self.with_basket(basket)])
        return needed.choice, stocked

    # Cities

    def going_on(self, finishes: Sequence[Finish]) -> list[Plan]:
        """Returns the plans worth weighing among those that do not end the game. A player with no city starts a network."""
        most = max(capacity(self.position, self.name), self.held.city_count) + MOST_DARK
        going_on = [each for each in finishes if each.cities <= min(most, self.position.rules.terms.end_cities - 1)]
        return [each.plan for each in going_on if each.cities or len(going_on) == 1]

    def weigh_plans(self, plans: Sequence[Plan]) -> Work[list[Option[Plan]]]:
        options = []
        for plan in plans:
            yield
            options.append(Option(self.after(plan.move(self.name)), plan))
        return options

    def other_plans(self, cheapest: Plan) -> Work[list[Plan]]:
        """Finds other plans for the same number of cities, each of which includes a different city."""
        position, count, found = self.position, len(cheapest.cities), []
        nearest = sorted(next_houses(position, builder(position, self.name)).values(), key=lambda each: each.cost)
        others = [each.city for each in nearest if each.city not in cheapest.cities]
        budget = min(self.held.money, cheapest.cost + DETOUR)
        for city in others[:OTHER_PLANS] if self.held.cities else others:
            plans = yield from paced_ladder(position, self.name, count, Wishes(include=frozenset([city])), budget)
            found += [plan for plan in plans if len(plan.cities) == count]
        return list({frozenset(plan.cities): plan for plan in found}.values())
