"""The easy computer player: sensible, short-sighted and never in a hurry."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from companion.advice.fuel import best_run, capacity, one_run
from companion.advice.plants import weakest, with_plant
from companion.advice.routes import nearest_first
from companion.engine.auction import forced_returns
from companion.engine.moves import Bid, Build, Move, Offer, Pass, Place, Scrap
from companion.engine.position import Due, Position
from companion.engine.storage import output
from companion.variants.trust import placeable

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
    def __init__(self, position: Position, name: str, *, secret: bool = False) -> None:
        assert position.due
        self.position, self.name, self.secret = position, name, secret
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
        }
        return turns[self.due.kind]()

    def minimum(self, plant: int) -> int:
        return self.rules.market.minimum_bid(self.position, plant)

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
        wanted = [plant for plant in self.due.options if self.minimum(plant) <= self.worth(plant)]
        if wanted:
            plant = max(wanted, key=self.preference)
            move = Offer(self.name, plant, self.minimum(plant))
            return because(move, "offer", plant=plant, gain=self.gain(plant), limit=self.worth(plant))
        if self.due.may_pass:
            return because(Pass(self.name), "pass")
        plant = max((p for p in self.due.options if self.minimum(p) <= self.due.high), key=self.preference)
        return because(Offer(self.name, plant, self.minimum(plant)), "must-buy")

    def bid(self) -> Choice:
        plant = self.due.options[0]
        if self.due.low <= (limit := self.worth(plant)):
            return because(Bid(self.name, self.due.low), "offer", plant=plant, gain=self.gain(plant), limit=limit)
        return because(Pass(self.name), "too-dear", plant=plant, price=self.due.low)

    def scrap(self) -> Choice:
        plant = weakest(self.position, self.due.options)
        heaps = forced_returns(self.position, self.name, plant)
        return because(Scrap(self.name, plant, heaps[0] if len(heaps) > 1 else None), "scrap", plant=plant)

    def buy(self) -> Choice:
        basket = one_run(self.position, self.name, self.held.money)
        powered = output(self.rules.figures.plants, basket.plants)
        return because(basket.move(self.position, self.name), "fuel", powered=powered, cost=basket.cost)

    def build(self) -> Choice:
        wanted = self.capacity - len(self.held.cities)
        if self.held.money > RICH:
            wanted = max(wanted, 1)
        plan = nearest_first(self.position, self.name, min(wanted, MOST_CITIES), self.held.money)
        return because(Build(self.name, plan.cities), "nearest" if plan.cities else "save")

    def run(self) -> Choice:
        return because(best_run(self.position, self.name), "run")

    def place(self) -> Choice:
        links = self.rules.network.links
        city = max(placeable(self.position), key=lambda c: sum(links[c].values()) / max(1, len(links[c])))
        return because(Place(self.name, city), "place")
