"""The cheapest set of N new cities: branch and bound in Prim's order.

A set costs its houses plus a minimum spanning tree, with the player's network as one node. Taking the
cities nearest first, and either building or ruling out each, meets every set once and at its true cost.
`docs/performance.md` explains the cuts that make this quick.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from companion.advice.pacing import Work
from companion.advice.shares import Shares, share_out
from companion.engine.network import FAR

Near = list[tuple[int, int]]
"""(distance from what is built, city)"""


def _nearer(cities: Near, from_new: Sequence[int]) -> Near:
    """Gives the cities' distances once a city is built that lies `from_new` away from each.

    This is the hot loop, where a conditional is much quicker than `min`.
    """
    return [(far if far < from_new[city] else from_new[city], city) for far, city in cities]


class Branch(NamedTuple):
    """A node of the search: what is built, and what is still open."""

    built: tuple[int, ...]
    mask: int
    """The built cities, as bits."""
    cost: int
    left: int
    undecided: Near
    """Nearest first."""
    skipped: Near
    missing: frozenset[int]
    """The required cities that are not built yet."""
    shares: Sequence[float]


_PAUSE_EVERY = 64
"""Nodes; about two milliseconds."""


_HEADROOM = 6
"""How far a share may exceed the average price of a city."""


class BranchAndBound:
    """Finds the cheapest cities to add, by their indexes.

    `reach` is the distance of each from the network. With no network it is None, and `starts` gives what a first
    house costs in each city where one may go.
    """

    def __init__(
        self,
        houses: Sequence[int],
        distance: Sequence[Sequence[int]],
        reach: Sequence[int] | None,
        starts: Mapping[int, int],
        required: Collection[int],
    ) -> None:
        self.houses, self.distance, self.reach = houses, distance, reach
        self.starts, self.required = starts, frozenset(required)
        self.cities = range(len(houses))
        self.best_cost = FAR
        self.best: tuple[int, ...] = ()
        self._nodes = 0
        self._cheapest_house = min(houses, default=0)
        self._edges = self._spanning_edges()
        self._way_in = [houses[city] + self._nearest(city) for city in self.cities]
        self._shares: Shares | None = None

    def _nearest(self, city: int) -> int:
        others = (self.distance[city][other] for other in self.cities if other != city)
        return min([self.reach[city] if self.reach else FAR, *others])

    def _spanning_edges(self) -> list[tuple[int, int]]:
        """Returns the spanning tree of all open cities, cheapest edge first, each with its ends as a bit mask."""
        houses = self.houses
        near = {city: (self.reach[city] + houses[city] if self.reach else FAR, 0) for city in self.cities}
        edges = []
        while near:
            city = min(near, key=near.__getitem__)
            cost, other = near.pop(city)
            edges.append((cost, 1 << city | other))
            for rest, (known, _) in near.items():
                if (via := self.distance[city][rest] + min(houses[city], houses[rest])) < known:
                    near[rest] = via, 1 << city
        return sorted(edges)

    def run(self, count: int, budget: int) -> Work[None]:
        """Searches for the cheapest plan within the budget, and leaves it in `best` if there is one."""
        self._extend_best(count)
        if self.best_cost > budget:
            self.best_cost, self.best = budget + 1, ()
        # Working the shares out takes about as long as that many nodes.
        if self._shares is None and self._nodes > len(self.houses) ** 2:
            most = min(self.best_cost, FAR // 100) / count + _HEADROOM
            self._shares = yield from share_out(self.houses, self.distance, self.reach, most)
        shares = self._shares.at_first if self._shares else self._way_in
        if self.reach is not None:
            near = sorted(zip(self.reach, self.cities, strict=True))
            yield from self._grow(Branch((), 0, 0, count, near, [], self.required, shares))
            return

        def promise(city: int) -> tuple[int, int]:
            return self.starts[city] - self.houses[city], sum(sorted(self.distance[city])[:count])

        # Each set is met from the first of its cities that could start it, which is one that saves most by that.
        others = set(self.cities)
        for first in sorted(self.starts, key=promise):
            others.discard(first)
            near = sorted((self.distance[first][city], city) for city in others)
            missing, later = self.required - {first}, self._after(first, shares)
            yield from self._grow(Branch((first,), 1 << first, self.starts[first], count - 1, near, [], missing, later))
            if first in self.required:
                break

    def _extend_best(self, count: int) -> None:
        """Starts `best` as the previous plan plus its cheapest next city, which is a good plan to beat."""
        built = self.best
        if not built or len(built) != count - 1 or count > len(self.cities):
            self.best_cost, self.best = FAR, ()
            return

        def price_of(city: int) -> int:
            links = (self.distance[city][other] for other in built)
            return self.houses[city] + min(self.reach[city] if self.reach else FAR, *links)

        price, city = min((price_of(city), city) for city in self.cities if city not in built)
        self.best_cost, self.best = self.best_cost + price, (*built, city)

    def _forest(self, mask: int, count: int) -> int:
        """Returns a lower bound for `count` further cities: the spanning tree's cheapest unused edges."""
        total = 0
        for cost, ends in self._edges:
            if ends & ~mask:
                total += cost
                count -= 1
                if not count:
                    break
        return total

    def _after(self, built: int, shares: Sequence[float]) -> Sequence[float]:
        if self._shares is None:
            return shares
        return [old if old < new else new for old, new in zip(shares, self._shares.after[built], strict=True)]

    def _finish(self, branch: Branch) -> None:
        """Adds the cheapest last city if one is still to come, and keeps the plan if it is the best so far."""
        built, cost, houses, missing = branch.built, branch.cost, self.houses, branch.missing
        if branch.left:
            price, last = min(
                [(far + houses[city], city) for far, city in branch.undecided if not missing or city in missing]
            )
            cost, built = cost + price, (*built, last)
        if cost < self.best_cost:
            self.best_cost, self.best = cost, built

    def _grow(self, branch: Branch) -> Work[None]:
        """Builds each undecided city in turn, with all the nearer ones ruled out."""
        built, mask, cost, left, undecided, skipped, missing, shares = branch
        if len(missing) > left or len(undecided) < left:
            return
        if left <= 1:
            self._finish(branch)
            return
        self._nodes += 1
        if self._nodes % _PAUSE_EVERY == 0:
            yield
        floor, houses, way_in = self._forest(mask, left - 1), self.houses, self._way_in
        if missing:
            furthest = max(far for far, city in undecided if city in missing)
            if cost + furthest + left * self._cheapest_house >= self.best_cost:
                return
        skipped = skipped[:]
        for at, (far, city) in enumerate(undecided[: len(undecided) - left + 1]):
            if cost + far + self._cheapest_house + floor >= self.best_cost:
                break
            spent = cost + far + houses[city]
            if spent + floor < self.best_cost:
                later, left_over = undecided[at + 1 :], self._after(city, shares)
                least = sorted([left_over[other] for _, other in later])
                # Prices are whole numbers, and shares are not.
                if spent + sum(least[: left - 1]) < self.best_cost - 0.999:
                    passed, wanted = _nearer(skipped, self.distance[city]), missing - {city} if missing else missing
                    # The last city built is a leaf. Unless it can undercut every skipped city,
                    # swapping the two gives a plan as good that has been met already.
                    swap = min([houses[other] + links for links, other in passed], default=FAR)
                    if wanted or min([way_in[other] for _, other in later]) < swap:
                        rest = sorted(_nearer(later, self.distance[city]))
                        yield from self._grow(
                            Branch((*built, city), mask | 1 << city, spent, left - 1, rest, passed, wanted, left_over)
                        )
            if city in missing:
                break
            skipped.append((far, city))
