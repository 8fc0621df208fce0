"""The planner's sharper bound, which only hard positions bring into play."""

from itertools import combinations
from random import Random

import pytest

from companion.advice.pacing import finished
from companion.advice.search import BranchAndBound
from companion.advice.shares import share_out


def tree_cost(houses, distance, reach, cities):
    near = {city: reach[city] if reach else distance[cities[0]][city] for city in cities}
    total = 0
    while near:
        city = min(near, key=near.get)
        total += near.pop(city) + houses[city]
        near = {other: min(far, distance[city][other]) for other, far in near.items()}
    return total


@pytest.mark.parametrize("seed", range(40))
def test_with_shares_the_search_still_agrees_with_brute_force(seed):
    random, cities = Random(seed), range(11)
    *points, home = [(random.randint(0, 14), random.randint(0, 14)) for _ in range(12)]
    distance = [[abs(x - a) + abs(y - b) for a, b in points] for x, y in points]
    reach = [abs(x - home[0]) + abs(y - home[1]) for x, y in points] if seed % 4 else None
    houses = [random.choice((10, 15, 20)) for _ in cities]
    search = BranchAndBound(houses, distance, reach, {} if reach else dict(enumerate(houses)), ())
    search._shares = shares = finished(share_out(houses, distance, reach, random.choice((18, 25, 60))))
    for count in range(1, 8):
        costs = {some: tree_cost(houses, distance, reach, some) for some in combinations(cities, count)}
        finished(search.run(count, 10_000))
        assert search.best_cost == min(costs.values())
        assert not reach or all(
            sum(shares.at_first[city] for city in some) < cost + 1e-6 for some, cost in costs.items()
        )
