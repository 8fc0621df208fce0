"""Room to grow: roughly what each player's next cities cost, so that the expert can keep its own and take a rival's."""

from collections.abc import Collection
from statistics import median

from companion.engine.building import open_cities
from companion.engine.position import Position


class Territory:
    def __init__(self, position: Position) -> None:
        self.position, self.network = position, position.rules.network
        self.open = {name: open_cities(position, name) for name in position.order}
        self.middling_link = median([cost for links in self.network.links.values() for cost in links.values()] or [0])

    def _reach(self, owned: Collection[str], cities: Collection[str]) -> dict[str, int]:
        tables = [self.network.distances(city) for city in owned]
        return {city: min([table[city] for table in tables], default=0) for city in cities}

    def next_prices(self, name: str, count: int, built: Collection[str] = (), taken: Collection[str] = ()) -> list[int]:
        """Returns the prices of the player's next cities, nearest first, after they have `built` and a rival has `taken` some."""
        houses = {city: cost for city, cost in self.open[name].items() if city not in built and city not in taken}
        owned = (*self.position.players[name].cities, *built)
        near, prices = self._reach(owned, houses), list[int]()
        while near and len(prices) < count:
            city = min(near, key=lambda city: near[city] + houses[city])
            prices.append(near.pop(city) + houses[city])
            distances = self.network.distances(city)
            is_first = not owned and len(prices) == 1
            near = {other: distances[other] if is_first else min(far, distances[other]) for other, far in near.items()}
        return prices

    def room(self, name: str, count: int, built: Collection[str] = (), taken: Collection[str] = ()) -> float:
        """Returns the total price of the next cities. Each counts at most as much as a space that the next Step opens."""
        dearest = self.position.rules.figures.house_prices[-1] + 2 * self.middling_link
        prices = self.next_prices(name, count, built, taken)
        return sum(min(dearest, price) for price in prices) + dearest * (count - len(prices))

    def first_picks(self, name: str, count: int) -> list[str]:
        """The cities that the player is likely to take next."""
        houses, owned = self.open[name], self.position.players[name].cities
        near = self._reach(owned, houses) if owned else {}
        return sorted(near, key=lambda city: near[city] + houses[city])[:count]
