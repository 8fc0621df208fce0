"""The cities in play, and the cheapest paths between them."""

from collections.abc import Iterable
from heapq import heappop, heappush

FAR = 10**6
"""The distance to a city that no path reaches."""


class Network:
    def __init__(self, cities: Iterable[str], links: Iterable[tuple[str, str, int]]) -> None:
        self.links: dict[str, dict[str, int]] = {city: {} for city in cities}
        for a, b, cost in links:
            if a in self.links and b in self.links:
                self.links[a][b] = self.links[b][a] = cost
        self._trees: dict[str, tuple[dict[str, int], dict[str, str]]] = {}

    def _tree(self, start: str) -> tuple[dict[str, int], dict[str, str]]:
        """Dijkstra's search, kept for the game. Importing a graph library would take longer than all of them."""
        if start not in self._trees:
            distance = dict.fromkeys(self.links, FAR)
            distance[start] = 0
            towards: dict[str, str] = {}
            frontier = [(0, start)]
            while frontier:
                so_far, city = heappop(frontier)
                for other, cost in self.links[city].items():
                    if so_far + cost < distance[other]:
                        distance[other], towards[other] = so_far + cost, city
                        heappush(frontier, (so_far + cost, other))
            self._trees[start] = distance, towards
        return self._trees[start]

    def distances(self, city: str) -> dict[str, int]:
        return self._tree(city)[0]

    def connect(self, owned: Iterable[str], city: str) -> tuple[int, tuple[str, ...]]:
        """The cost and the path from the nearest of `owned` to `city`."""
        distance, towards = self._tree(city)
        path = [min(owned, key=distance.__getitem__)]
        while path[-1] in towards:
            path.append(towards[path[-1]])
        return distance[path[0]], tuple(path)
