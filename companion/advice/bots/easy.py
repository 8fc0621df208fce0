"""The easy computer player: sensible, short-sighted and never in a hurry."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from companion.advice.fuel import best_run, first_tokens, one_run
from companion.advice.plants import weakest, with_plant
from companion.advice.routes import nearest_first
from companion.engine.auction import can_open
from companion.engine.income import capacity
from companion.engine.moves import Bid, Move, Offer, Pass, Place, Scrap, Sell
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Due, Position
from companion.engine.scrapping import forced_returns
from companion.engine.storage import output

RICH = 120
MOST_CITIES = 2
"""In one turn."""


class Choice(Struct, frozen=True):
    """A move, with the key and the figures of the reason for it."""

    move: Move
    why: str
    facts: Mapping[str, object]


def because(move: Move, why: str, **facts: object) -> Choice:
    return Choice(move, why, facts)


class EasyPlayer:
    def __init__(self, position: Position, name: str) -> None:
        assert position.due
        self.position, self.name = position, name
        self.due: Due = position.due
        self.held = position.players[name]
        self.rules = position.rules

    def choose(self) -> Choice:
        turns: dict[str, Callable[[], Choice]] = {
            "choose": self.offer,
            "bid": self.bid,
            "scrap": self.scrap,
            "buy": self.buy,
            "build": self.build,
            "run": self.run,
            "place": self.place,
            "sell": self.sell,
        }
        return turns[self.due.kind]()

    def minimum(self, plant: int) -> int:
        return minimum_bid(self.position, plant)

    def gain(self, plant: int) -> int:
        return capacity(with_plant(self.position, self.name, plant)[0], self.name) - self.capacity

    @property
    def capacity(self) -> int:
        return capacity(self.position, self.name)

    def worth(self, plant: int) -> int:
        """The most that this player would pay."""
        wanted = self.gain(plant) > 0 and self.capacity <= len(self.held.cities) + 1
        return min(plant + 2, self.held.money - 5) if wanted else 0

    def preference(self, plant: int) -> float:
        return plant

    def offer(self) -> Choice:
        possible = can_open(self.position, self.name)
        wanted = [plant for plant in possible if self.minimum(plant) <= self.worth(plant)]
        if wanted:
            plant = max(wanted, key=self.preference)
            move = Offer(self.name, plant, self.minimum(plant))
            return because(move, "offer", plant=plant, gain=self.gain(plant), limit=self.worth(plant))
        if self.due.may_pass:
            return because(Pass(self.name), "pass")
        plant = max(possible, key=self.preference)
        return because(Offer(self.name, plant, self.minimum(plant)), "must-buy")

    def bid(self) -> Choice:
        plant = self.due.options[0]
        if plant in can_open(self.position, self.name) and self.due.low <= (limit := self.worth(plant)):
            return because(Bid(self.name, self.due.low), "offer", plant=plant, gain=self.gain(plant), limit=limit)
        return because(Pass(self.name), "too-dear", plant=plant, price=self.due.low)

    def scrap(self) -> Choice:
        plant = weakest(self.position, self.due.options)
        heaps = forced_returns(self.position, self.name, plant)
        return because(Scrap(self.name, plant, heaps[0] if len(heaps) > 1 else None), "scrap", plant=plant)

    def buy(self) -> Choice:
        basket = one_run(self.position, self.name, self.held.money)
        powered = output(self.position.cards, basket.plants)
        return because(first_tokens(self.position, self.name, basket), "fuel", powered=powered, cost=basket.cost)

    def build(self) -> Choice:
        wanted = self.capacity - len(self.held.cities)
        if self.held.money > RICH:
            wanted = max(wanted, 1)
        plan = nearest_first(self.position, self.name, min(wanted, MOST_CITIES), self.held.money)
        return because(plan.move(self.name), "nearest" if plan.cities else "save")

    def run(self) -> Choice:
        return because(best_run(self.position, self.name), "run")

    def place(self) -> Choice:
        links = self.rules.network.links
        city = max(self.due.cities, key=lambda city: sum(links[city].values()) / max(1, len(links[city])))
        return because(Place(self.name, city), "place")

    def sell(self) -> Choice:
        return because(Sell(self.name, self.due.options), "sell")
