"""Turns a position into searches. Every price comes from the engine: houses, distances, and fresh starts."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from companion.advice.ahead import suppose
from companion.advice.pacing import Work
from companion.advice.search import BranchAndBound
from companion.engine.building import Builder, Quote, builder, city_limit, first_cities, open_cities, quote
from companion.engine.facts import Refusal
from companion.engine.moves import SetStep
from companion.engine.network import FAR
from companion.engine.position import Position
from companion.engine.rule import Rule


class Wishes(Struct, frozen=True):
    """Cities to build in or to leave alone (paths may still cross those), and a Step to plan for."""

    include: frozenset[str] = frozenset()
    avoid: frozenset[str] = frozenset()
    step: int = 0
    may_say_anew: bool = True
    """Whether a second network may be started by choice."""


class Found(NamedTuple):
    cost: int
    cities: tuple[str, ...]


class Growth:
    """One way to spend a turn: the houses in `begun`, and then one tree from the network or from a free start."""

    def __init__(
        self, planner: "Planner", begun: tuple[Quote, ...], starts: Mapping[str, int], cities: Collection[str]
    ) -> None:
        """Prepares the search. `starts` has what a first house costs in each city. With none, the network grows."""
        network, self.begun = (
            planner.position.rules.network,
            Found(sum(each.cost for each in begun), tuple(each.city for each in begun)),
        )
        origins = (*planner.origins, *self.begun.cities)
        reach = {} if starts else {city: min(map(network.distances(city).__getitem__, origins)) for city in cities}
        self.cities = [
            city for city in cities if city not in origins[len(planner.origins) :] and reach.get(city, 0) < FAR
        ]
        self.wanted = planner.wishes.include.intersection([*self.cities, *self.begun.cities])
        self.search = BranchAndBound(
            houses=[planner.houses[city] + network.arrival.get(city, 0) for city in self.cities],
            distance=[[*map(network.distances(city).__getitem__, self.cities)] for city in self.cities],
            reach=None if starts else [reach[city] for city in self.cities],
            starts={at: starts[city] for at, city in enumerate(self.cities) if city in starts},
            required=[at for at, city in enumerate(self.cities) if city in planner.wishes.include],
        )
        self._exact: dict[int, Found | None] = {}

    def best_so_far(self) -> Found | None:
        """Returns the best that the search has met so far."""
        if not self.search.best:
            return None
        cities = (self.cities[at] for at in self.search.best)
        return Found(self.begun.cost + self.search.best_cost, (*self.begun.cities, *cities))

    def cheapest(self, count: int, budget: int) -> Work[Found | None]:
        more = count - len(self.begun.cities)
        if more <= 0:
            fits = more == 0 and self.begun.cost <= budget and self.wanted.issubset(self.begun.cities)
            return self.begun if fits else None
        yield from self.search.run(more, budget - self.begun.cost)
        return self.best_so_far()

    def exact(self, count: int) -> Work[Found | None]:
        """Returns the cheapest cities for this count whatever they cost, and remembers them."""
        if count not in self._exact:
            self._exact[count] = yield from self.cheapest(count, FAR - 1)
        return self._exact[count]


def fresh_starts(position: Position, who: Builder, cities: Iterable[str], *, may_say: bool = True) -> dict[str, Quote]:
    """Returns the cities in which this builder can start a second network, with each one's price.

    Unless they `may_say` "anew", those are only the cities where a rule starts one by itself.
    """
    found = {}
    for city in cities if position.rules.having[Rule.starts_afresh] else ():
        with suppress(Refusal):
            if (priced := quote(position, who, city, anew=may_say)).anew:
                found[city] = priced
    return found


class Planner:
    def __init__(self, position: Position, player: str, wishes: Wishes) -> None:
        if wishes.step > position.step:
            position = suppose(position, SetStep(wishes.step))
        self.position = position
        self.who, self.wishes = builder(position, player), wishes
        self.origins = self.who.owned + position.footholds(player)
        self.houses = {city: cost for city, cost in open_cities(position, player).items() if city not in wishes.avoid}
        limit = city_limit(position, player)
        self.most = len(self.houses) if limit is None else min(len(self.houses), limit - len(self.who.owned))
        self.growths: list[tuple[Growth, int]] = []
        """Each with the most houses that it can hold."""
        self.pairs: list[tuple[Growth, Growth]] = []
        """Two trees that no path joins, so that each can be planned alone."""
        self.current: Growth | None = None
        self.best: Found | None = None
        if self.origins:
            self._add_growths((), Growth(self, (), {}, self.houses))
        else:
            self._add_first_houses()

    def _connects(self, who: Builder) -> bool:
        """Whether the next house may pay for a path. A rule can force it to start afresh."""
        if not self.position.rules.having[Rule.starts_afresh]:
            return True
        for city in self.houses:
            with suppress(Refusal):
                if not quote(self.position, who, city).anew:
                    return True
        return False

    def _add_first_houses(self) -> None:
        position, distances = self.position, self.position.rules.network.distances
        starts = {city: self.houses[city] for city in first_cities(position, self.who.name) if city in self.houses}
        if not position.rules.having[Rule.starts_afresh]:
            self.growths = [(Growth(self, (), starts, self.houses), self.most)] if starts else []
            return
        while starts:
            first = quote(position, self.who, next(iter(starts)))
            joined = [city for city in self.houses if distances(first.city)[city] < FAR]
            if fresh_starts(position, self.who.after(first), joined, may_say=self.wishes.may_say_anew):
                # Which city is first decides what a second network is worth, so each is tried.
                self._add_growths((first,), Growth(self, (first,), {}, self.houses))
                del starts[first.city]
            else:
                self._add_growths(
                    (first,), Growth(self, (), {city: starts.pop(city) for city in joined if city in starts}, joined)
                )

    def _add_growths(self, begun: tuple[Quote, ...], home: Growth) -> None:
        who = builder(self.position, self.who.name, begun)
        self.growths.append((home, self.most if self._connects(who) else len(begun)))
        abroad = {}
        for city, priced in fresh_starts(self.position, who, self.houses, may_say=self.wishes.may_say_anew).items():
            if city in home.cities:
                self.growths.append((Growth(self, (*begun, priced), {}, self.houses), self.most))
            else:
                abroad[city] = priced.cost
        if abroad:
            others = [city for city in self.houses if city not in home.cities and city not in who.owned]
            self.pairs.append((home, Growth(self, (), abroad, others)))

    def _consider(self, found: Found | None, budget: int) -> int:
        """Gives the budget for what could still be better."""
        if found and found.cost <= budget and self.wishes.include.issubset(found.cities):
            self.best = found
            return found.cost - 1
        return budget

    def cheapest(self, count: int, budget: int) -> Work[Found | None]:
        self.best = None
        for growth, most in self.growths:
            if count <= most and growth.wanted == self.wishes.include:
                self.current = growth
                budget = self._consider((yield from growth.cheapest(count, budget)), budget)
        self.current = None
        for home, abroad in self.pairs if count <= self.most else ():
            for at_home in range(0 if self.origins else 1, count):
                near, far = (yield from home.exact(at_home)), (yield from abroad.exact(count - at_home))
                if near and far:
                    budget = self._consider(Found(near.cost + far.cost, near.cities + far.cities), budget)
        return self.best

    def best_so_far(self) -> Found | None:
        """Returns the best so far, while `cheapest` is paused."""
        found = (self.best, self.current.best_so_far() if self.current else None)
        return min(filter(None, found), default=None)
