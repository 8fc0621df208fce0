"""The easy computer player: sensible, short-sighted and never in a hurry."""

from collections.abc import Callable
from typing import ClassVar

from companion.advice.ahead import scrapping, weakest
from companion.advice.bots.reasons import (
    Choice,
    because,
    for_cities,
    for_dropping_out,
    for_fuel,
    for_passing,
    for_plant,
    gain,
)
from companion.advice.fuel import best_run, one_run
from companion.advice.pacing import Work
from companion.advice.routes import nearest_first
from companion.components.text import N_, sentence
from companion.engine.auction import can_open
from companion.engine.income import capacity, income, powered_by
from companion.engine.moves import Bid, Offer
from companion.engine.own_turns import own_turn, plain_answer
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Due, Position

RICH = 120
MOST_CITIES = 2
"""In one turn."""


class EasyPlayer:
    slow_turns: ClassVar[tuple[str, ...]] = ()
    """The kinds of turn over which it thinks for so long that a screen must not wait for it."""

    def __init__(self, position: Position, name: str) -> None:
        assert position.due
        self.position, self.name = position, name
        self.due: Due = position.due
        self.held = position.players[name]
        self.rules = position.rules

    @property
    def is_slow(self) -> bool:
        return self.due.kind in self.slow_turns

    def think(self) -> Work[Choice]:
        yield
        return self.choose()

    def choose(self) -> Choice:
        turns: dict[str, Callable[[], Choice]] = {
            "choose": self.offer,
            "bid": self.bid,
            "scrap": self.scrap,
            "buy": self.buy,
            "build": self.build,
            "run": self.run,
        }
        return turns.get(self.due.kind, self.answer_own_turn)()

    def answer_own_turn(self) -> Choice:
        """Answers a rule's own turn: with the city that has the dearest links, or else with the plain answer."""
        turn, move, links = own_turn(self.position), plain_answer(self.position), self.rules.network.links
        assert turn and move
        if turn.form.takes == "city":
            city = max(self.due.cities, key=lambda city: sum(links[city].values()) / max(1, len(links[city])))
            move = turn.move(self.name, city)
        why = self.rules.wording.get(f"why/{self.due.kind}", N_("That is the simplest answer."))
        return because(move, "own-turn", reason=sentence(why))

    def minimum(self, plant: int) -> int:
        return minimum_bid(self.position, plant)

    def gain(self, plant: int) -> int:
        return gain(self.position, self.name, plant)

    @property
    def capacity(self) -> int:
        return capacity(self.position, self.name)

    def worth(self, plant: int) -> int:
        """Returns what the plant is worth to this player."""
        wanted = self.gain(plant) > 0 and self.capacity <= self.held.city_count + 1
        return min(plant + 2, self.held.money - 5) if wanted else 0

    def limit(self, plant: int) -> int:
        """Returns the most that this player bids."""
        return self.worth(plant)

    def preference(self, plant: int) -> float:
        return plant

    def offer(self) -> Choice:
        possible = can_open(self.position, self.name)
        wanted = [plant for plant in possible if self.minimum(plant) <= self.worth(plant)]
        if wanted:
            plant = max(wanted, key=self.preference)
            move = Offer(self.name, plant, self.minimum(plant))
            return for_plant(self.position, move, plant, max(self.minimum(plant), self.limit(plant)))
        if self.due.may_pass:
            return for_passing(self.position, self.name)
        plant = max(possible, key=self.preference)
        return because(Offer(self.name, plant, self.minimum(plant)), "must-buy")

    def bid(self) -> Choice:
        plant = self.due.options[0]
        return self.bid_up_to(self.limit(plant) if plant in can_open(self.position, self.name) else 0)

    def bid_up_to(self, limit: int) -> Choice:
        if self.due.low > limit:
            return for_dropping_out(self.position, self.name, limit)
        return for_plant(self.position, Bid(self.name, self.due.low), self.due.options[0], limit)

    def scrap(self) -> Choice:
        plant = weakest(self.position, self.due.options)
        return because(scrapping(self.position, self.name, plant), "scrap", plant=plant)

    def buy(self) -> Choice:
        basket = one_run(self.position, self.name, self.held.money)
        return for_fuel(self.position, self.name, basket, basket)

    def build(self) -> Choice:
        wanted = self.capacity - self.held.city_count
        if self.held.money > RICH:
            wanted = max(wanted, 1)
        plan = nearest_first(self.position, self.name, min(wanted, MOST_CITIES), self.held.money)
        return for_cities(self.position, self.name, plan, "nearest")

    def run(self) -> Choice:
        move = best_run(self.position, self.name)
        powered = powered_by(self.position, self.name, move.plants)
        return because(move, "run", powered=powered, amount=income(self.position, self.name, powered))
