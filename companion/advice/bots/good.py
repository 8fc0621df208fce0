"""The good computer player: it values plants by what they will earn, and plans with the calculators."""

from functools import cached_property

from companion.advice.bots.easy import RICH, EasyPlayer
from companion.advice.bots.reasons import Choice, for_cities, for_fuel
from companion.advice.finishes import Finish, finishes, plans
from companion.advice.fuel import SOLD_OUT_PRICE, Basket, baskets
from companion.advice.last_round import ending
from companion.advice.pacing import Work, finished
from companion.advice.plants import run_cost, with_plant
from companion.components.fuel import NO_FUEL
from companion.engine.auction import can_open
from companion.engine.ending import ends_this_round
from companion.engine.fuel_market import prices
from companion.engine.income import income
from companion.engine.position import Position
from companion.engine.storage import FuelRoom, fuel_needed, output, storage, subsets

PACE = 2
"""Cities that a network gains in a round."""
FINAL_CITY = 14
"""What one more city of capacity is worth when the game ends."""
BARGAIN = 2
"""Fuel at this price or less is bought a round ahead."""

RISK = 1.5
"""Cities of final capacity that one uncertain token of fuel is taken to cost."""
LONG_GAME = 25
"""Rounds after which a game has stalled."""
SCARCE = 3
"""Tokens beyond one round's demand below which a fuel counts as scarce."""


class GoodPlayer(EasyPlayer):
    def __init__(self, position: Position, name: str) -> None:
        super().__init__(position, name)
        self._surveys: dict[str, list[Finish]] = {}

    @cached_property
    def rounds_left(self) -> int:
        if ends_this_round(self.position):
            return 0
        return max(0, (self.rules.terms.end_cities - self.position.most_cities - 2) // PACE)

    @cached_property
    def rivals_need(self) -> FuelRoom:
        plants = [plant for name, each in self.position.players.items() if name != self.name for plant in each.plants]
        return fuel_needed(self.position.cards, plants)

    def _earnings(self, plants: tuple[int, ...]) -> float:
        """Returns the income less fuel over the next rounds, plus the worth of capacity that lasts to the end."""
        cards, cities = self.position.cards, self.held.city_count
        costs = {plant: run_cost(self.position, plant, self.name) for plant in plants}
        fuel = {plant: SOLD_OUT_PRICE * cards[plant].burns if cost is None else cost for plant, cost in costs.items()}
        runs = [(output(cards, some), sum(map(fuel.__getitem__, some))) for some in subsets(plants)]
        total = 0.0
        for ahead in range(min(4, self.rounds_left)):
            size = cities + PACE * (ahead + 1)
            total += 0.9**ahead * max(income(self.position, self.name, min(size, power)) - cost for power, cost in runs)
        share = self.rules.terms.end_cities / self.rules.terms.plant_limit
        lasting = [plant for plant in plants if costs[plant] is not None or self.rounds_left > 1]
        if self.rounds_left > 1:
            lasting = [plant for plant in lasting if cards[plant].powers >= share - 1.7]
        final = min(output(cards, lasting), self.rules.terms.end_cities + 2) - RISK * self._shortfall(lasting)
        return total + FINAL_CITY * final * 0.8**self.rounds_left * (2 if self.rounds_left == 0 else 1)

    def _shortfall(self, plants: list[int]) -> float:
        """Counts the tokens of these plants' fuel that the refill will not cover, given the rivals' needs."""
        figures, count = self.rules.figures, len(self.rules.setup.players)
        total = 0.0
        for kind, own in fuel_needed(self.position.cards, plants).own.named():
            demand = own + self.rivals_need.own.of(kind)
            refill = sum(tracks[kind].refill[count][-1] for tracks in figures.board.fuel.values() if kind in tracks)
            total += own * max(0, 1 - refill / demand)
        return total

    def preference(self, plant: int) -> float:
        """Returns what the plant brings in, over its price."""
        owning = with_plant(self.position, self.name, plant)[0].players[self.name].plants
        return self._earnings(owning) - self._earnings(self.held.plants) - self.minimum(plant)

    def worth(self, plant: int, otherwise: float = 0) -> int:
        """Returns the most that the plant is worth, given that another plant would bring in `otherwise`."""
        surplus = self.preference(plant)
        if self.held.money > RICH and self.gain(plant) > 0 and self.capacity < self.rules.terms.end_cities + 2:
            surplus = max(surplus, 0) + 10 * self.gain(plant)
        ample = self.capacity >= self.held.city_count + 5 and self.held.money <= RICH
        if surplus <= 0 or (ample and self.rounds_left > 1):
            return 0
        premium = (surplus - otherwise) / 2
        reserve = (run_cost(self.position, plant, self.name) or 0) + 2 * len(self.held.plants)
        return min(self.minimum(plant) + int(premium), self.held.money - reserve)

    def limit(self, plant: int) -> int:
        others = [self.preference(other) for other in can_open(self.position, self.name) if other != plant]
        return self.worth(plant, max([0, *others]))

    def survey(self, name: str) -> Work[list[Finish]]:
        """Returns each way in which a player whose money is known can spend the rest of the round."""
        if name not in self._surveys:
            money = self.position.players[name].money
            self._surveys[name] = finishes(self.position, name, (yield from plans(self.position, name, money)), money)
        return self._surveys[name]

    @property
    def options(self) -> list[Finish]:
        return finished(self.survey(self.name))

    def buy(self) -> Choice:
        finish = max(self.options, key=lambda each: each.score)
        basket = finish.basket
        if finish.money > 30:
            # Someone may end the game or open a city, so keep every plant ready.
            spare = finish.money + basket.cost
            basket = [each for each in baskets(self.position, self.name)[: finish.cities + 3] if each.cost <= spare][-1]
        return self._with_bargains(basket, finish.money + finish.basket.cost - basket.cost)

    def _with_bargains(self, basket: Basket, spare: int) -> Choice:
        cards = self.position.cards
        room, fuel, cost = storage(cards, self.held.plants), basket.fuel, basket.cost
        running, demand = fuel_needed(cards, self.held.plants), self.rivals_need
        is_scarce = False
        for kind, count in running.fillings()[0].named():
            listed = prices(self.position, basket.market, kind, self.name)
            # A fuel that the others could buy up is stocked at any price.
            wanted = demand.fillings()[0].of(kind) + count
            limit = BARGAIN if self.rounds_left else 0
            if len(listed) < wanted + SCARCE and self.rounds_left < 3:
                limit = SOLD_OUT_PRICE
            for price in listed[fuel.of(kind) :][:count]:
                more = fuel.plus(NO_FUEL.having(kind, 1))
                if price <= min(limit, spare) and room.takes(self.held.fuel, more):
                    fuel, cost, spare = more, cost + price, spare - price
                    is_scarce = is_scarce or price > BARGAIN
        stocked = Basket(fuel, basket.market, cost, basket.plants)
        return for_fuel(self.position, self.name, basket, stocked, "scarce" if is_scarce else "cheap")

    def last_houses(self) -> Work[Choice | None]:
        """Returns the houses with which to end the game, if this is the time."""
        end = self.rules.terms.end_cities
        if ends_this_round(self.position):
            return self._build(max(self.options, key=lambda each: each.score), "last-round")
        if enough := [each for each in self.options if each.cities >= end]:
            finish = max(enough, key=lambda each: each.score)
            outcome = yield from ending(self.position, finish.plan.move(self.name))
            if outcome and outcome.result in ("wins", "can-win"):
                return self._build(finish, "end" if outcome.result == "wins" else "end-likely")
            if self._deadlocked():
                return self._build(finish, "deadlock")
        return None

    def build(self) -> Choice:
        if last := finished(self.last_houses()):
            return last
        end = self.rules.terms.end_cities
        staying = [each for each in self.options if each.cities < end]
        finish = max(staying, key=lambda each: each.score)
        # Spare cash goes into cities before others take them, short of what a plant will cost.
        kept = 25 + 2 * self.held.city_count if self.capacity < end else 15
        larger = [each for each in staying if each.cities > finish.cities and each.money >= kept]
        finish = max([finish, *larger], key=_size)
        choice, dark = self._build(finish, "build"), min(len(finish.plan.cities), finish.cities - finish.powered)
        return choice.noting("dark", dark=dark).noting("spare-cash") if dark else choice

    def _deadlocked(self) -> bool:
        """Whether no plant is left to buy, so that waiting changes nothing and somebody has to end the game."""
        stuck = (
            not can_open(self.position, self.name) or self.position.round > LONG_GAME or not self.rules.terms.has_steps
        )
        return stuck and self.held.money > 3 * RICH

    def _build(self, finish: Finish, why: str) -> Choice:
        return for_cities(self.position, self.name, finish.plan, why)


def _size(finish: Finish) -> int:
    return finish.cities
