"""The cities in play, and the cheapest paths between them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import heappop, heappush

FAR = 10**6
"""The distance to a city that no path reaches."""

Tree = tuple[dict[str, int], dict[str, str]]
"""Each city's distance from one city, and its next step towards it."""


@dataclass(frozen=True)
class Network:
    """A connection pays its links, the `tolls` of the cities that it crosses, and the `arrival` of its new city.

    With a `cap`, no distance is greater, even where there is no path.
    """

    links: dict[str, dict[str, int]]
    tolls: Mapping[str, int] = field(default_factory=dict)
    arrival: Mapping[str, int] = field(default_factory=dict)
    cap: int = FAR
    _trees: dict[str, Tree] = field(default_factory=dict, init=False)

    @staticmethod
    def of(cities: Iterable[str], links: Iterable[tuple[str, str, int]]) -> "Network":
        return _network(tuple(cities), tuple(links))

    def _tree(self, start: str) -> Tree:
        """Returns the shortest paths from a city, by Dijkstra's search. A graph library would be slower to import."""
        if start not in self._trees:
            distance = dict.fromkeys(self.links, self.cap)
            distance[start] = 0
            towards: dict[str, str] = {}
            frontier = [(0, start)]
            while frontier:
                so_far, city = heappop(frontier)
                if so_far > distance[city]:
                    continue
                if city != start:
                    so_far += self.tolls.get(city, 0)
                for other, cost in self.links[city].items():
                    if so_far + cost < distance[other]:
                        distance[other], towards[other] = so_far + cost, city
                        heappush(frontier, (so_far + cost, other))
            self._trees[start] = distance, towards
        return self._trees[start]

    def distances(self, city: str) -> dict[str, int]:
        """Returns the city's distance to each other one. It is the same both ways, and leaves out the arrival."""
        return self._tree(city)[0]

    def _path(self, origins: Iterable[str], city: str) -> tuple[int, tuple[str, ...]]:
        distance, towards = self._tree(city)
        path = [min(origins, key=distance.__getitem__)]
        while path[-1] in towards:
            path.append(towards[path[-1]])
        return distance[path[0]], tuple(path) if path[-1] == city else ()

    def connect(self, owned: Iterable[str], city: str, via: str = "") -> tuple[int, tuple[str, ...]]:
        """Returns the cost and the path from the nearest of `owned` to `city`. One at the cap has no path."""
        cost, path = self._path(owned, via or city)
        if via and via != city:
            onward, rest = self._path([via], city)
            toll = self.tolls.get(via, 0) if len(path) > 1 else 0
            cost += toll + onward
            path = path + rest[1:] if cost < self.cap else ()
        return min(cost, self.cap) + self.arrival.get(city, 0), path


@lru_cache(maxsize=32)
def _network(cities: tuple[str, ...], links: tuple[tuple[str, str, int], ...]) -> Network:
    """Games on the same area share their shortest paths."""
    joined: dict[str, dict[str, int]] = {city: {} for city in cities}
    for a, b, cost in links:
        if a in joined and b in joined:
            joined[a][b] = joined[b][a] = cost
    return Network(joined)
