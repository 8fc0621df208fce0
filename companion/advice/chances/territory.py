"""Roughly what each player's next cities cost: nearest first, at the engine's house prices and distances."""

from collections.abc import Sequence
from operator import add
from statistics import median

from companion.engine.building import city_limit, house_price
from companion.engine.network import FAR
from companion.engine.position import Position
from companion.engine.ruleset import Ruleset

NEXT_CITIES = 9


class Territory:
    """One game's map. It keeps the prices of the last board that it saw, since most moves build nothing."""

    def __init__(self, rules: Ruleset) -> None:
        self._network = network = rules.network
        self._cities = list(network.links)
        self._rows: dict[str, list[int]] = {}
        link = median([cost for links in network.links.values() for cost in links.values()] or [0])
        houses = rules.figures.house_prices
        self._usual = houses[0] + round(link / 2)
        self._dearest = max(1.0, houses[-1] + 1.5 * link)
        """What a city is taken to cost at most in a later round, when a Step may have opened new spaces."""
        self._board: object = None
        self._prices: dict[str, list[int]] = {}

    def _distances(self, city: str) -> list[int]:
        if city not in self._rows:
            self._rows[city] = [*map(self._network.distances(city).__getitem__, self._cities)]
        return self._rows[city]

    def _nearest_first(self, houses: list[int], origins: Sequence[str], count: int) -> list[int]:
        if not origins:
            return [min(houses), *[self._usual] * count][:count] if min(houses) < FAR else []
        near, prices = [*map(min, zip(*map(self._distances, origins), strict=True))], list[int]()
        while len(prices) < count and (price := min(costs := [*map(add, near, houses)])) < FAR:
            prices.append(price)
            at = costs.index(price)
            houses[at] = FAR
            near = [a if a < b else b for a, b in zip(near, self._distances(self._cities[at]), strict=True)]
        return prices

    def later_prices(self, prices: Sequence[int]) -> list[float]:
        """Returns what those cities may cost in a later round, and makes up for any that are not open yet."""
        return [*[min(price, self._dearest) for price in prices], *[self._dearest] * (NEXT_CITIES - len(prices))]

    def next_prices(self, position: Position) -> dict[str, list[int]]:
        """Returns the price of each player's first, second, third ... new city."""
        board = position.step, position.round, position.order, [each.cities for each in position.holders()]
        if board != self._board:
            arrival, spaces = self._network.arrival, [house_price(position, city) for city in self._cities]
            self._board, self._prices = board, {}
            for name in position.order:
                owned, limit = position.players[name].cities, city_limit(position, name)
                houses = [
                    FAR if price is None or city in owned else price + arrival.get(city, 0)
                    for city, price in zip(self._cities, spaces, strict=True)
                ]
                count = NEXT_CITIES if limit is None else max(0, min(NEXT_CITIES, limit - len(owned)))
                self._prices[name] = self._nearest_first(houses, owned + position.footholds(name), count)
        return self._prices
