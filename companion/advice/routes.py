"""The route planner: the cheapest way to add cities to a network."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from companion.advice.search import Search, Stop
from companion.engine.building import Quote, first_cities, open_cities, quotes
from companion.engine.network import FAR
from companion.engine.position import Position


class Plan(Struct, frozen=True):
    """Houses in building order. A plan that is not `proven` is legal, but a cheaper one may exist."""

    quotes: tuple[Quote, ...] = ()
    proven: bool = True

    @property
    def cost(self) -> int:
        return sum(each.cost for each in self.quotes)

    @property
    def cities(self) -> tuple[str, ...]:
        return tuple(each.city for each in self.quotes)


class Wishes(Struct, frozen=True):
    """Cities to build in or to leave alone (paths may still cross those), and a Step to plan for."""

    include: frozenset[str] = frozenset()
    avoid: frozenset[str] = frozenset()
    step: int = 0


ANY = Wishes()


def cheapest_order(position: Position, player: str, cities: Iterable[str]) -> Plan:
    """These cities, in the order that costs least. Raises `Refusal` if one cannot be built."""
    network, rest = position.rules.network, list(cities)
    owned = [*position.players[player].cities, *position.footholds(player)]
    if any(city not in network.links for city in rest):
        return Plan(quotes(position, player, rest))
    order: list[str] = []
    starts = () if owned else first_cities(position, player)
    while rest:
        if owned or order:
            city = min(rest, key=lambda c: min(map(network.distances(c).__getitem__, owned + order)))
        else:
            city = next((c for c in rest if c in starts), rest[0])
        rest.remove(city)
        order.append(city)
    return Plan(quotes(position, player, order))


class _Planner:
    def __init__(self, position: Position, player: str, wishes: Wishes, stop: Stop | None) -> None:
        self.position = position = replace(position, step=max(position.step, wishes.step))
        self.player = player
        rules, owned = position.rules, position.players[player].cities
        prices = open_cities(position, player)
        network = owned + position.footholds(player)
        reach = {city: rules.network.connect(network, city)[0] if network else 0 for city in prices}
        self.cities = cities = [city for city in prices if city not in wishes.avoid and reach[city] < FAR]
        limit = rules.variant.city_limit(rules)
        self.most = len(cities) if limit is None else min(len(cities), limit - len(owned))
        if not wishes.include <= set(cities):
            self.most = 0
        self.search = Search(
            [prices[city] for city in cities],
            [[rules.network.distances(a)[b] for b in cities] for a in cities],
            [reach[city] for city in cities] if network else None,
            self._indexes(() if network else first_cities(position, player)),
            self._indexes(wishes.include),
            stop,
        )

    def _indexes(self, cities: Collection[str]) -> list[int]:
        return [at for at, city in enumerate(self.cities) if city in cities]

    def plan(self, count: int, budget: int) -> tuple[Plan | None, bool]:
        """The plan, if there is one, and whether the search was finished."""
        proven = self.search.run(count, budget) if count <= self.most else True
        if count > self.most or not self.search.best:
            return None, proven
        found = cheapest_order(self.position, self.player, (self.cities[at] for at in self.search.best))
        return Plan(found.quotes, proven), proven


def ladder(
    position: Position,
    player: str,
    up_to: int,
    wishes: Wishes = ANY,
    budget: int = FAR - 1,
    stop: Stop | None = None,
) -> Iterator[Plan]:
    """The cheapest plan for 1, 2, ... `up_to` new cities, for as long as there is one within the budget.

    Once `stop` returns true, the rung in hand is given as unproven and the ladder ends.
    """
    planner = _Planner(position, player, wishes, stop)
    for count in range(max(1, len(wishes.include)), min(up_to, planner.most) + 1):
        plan, proven = planner.plan(count, budget)
        if plan:
            yield plan
        # With no network, the named cities alone may lack an empty one to start in.
        if not proven or (plan is None and count > len(wishes.include)):
            return


def cheapest_cities(position: Position, player: str, count: int, stop: Stop | None = None) -> Plan | None:
    """The cheapest `count` new cities, or None if there is no such plan."""
    return _Planner(position, player, ANY, stop).plan(count, FAR - 1)[0] if count > 0 else Plan()


def most_for(position: Position, player: str, cash: int, stop: Stop | None = None) -> Plan:
    """The most cities for this money, and the cheapest such."""
    planner = _Planner(position, player, ANY, stop)
    # Nearest-first shows how many are surely affordable, which spares the rungs below.
    best = nearest_first(position, player, planner.most, cash)
    for count in range(max(1, len(best.quotes)), planner.most + 1):
        plan, proven = planner.plan(count, min(cash, FAR - 1))
        best = Plan((plan or best).quotes, proven)
        if plan is None or not proven:
            break
    return best


def nearest_first(position: Position, player: str, up_to: int, cash: int = FAR - 1) -> Plan:
    """The cheapest next city, again and again: what people do by eye. It often overpays."""
    network, owned = position.rules.network, list(position.players[player].cities)
    prices, order = open_cities(position, player), list[str]()
    limit = position.rules.variant.city_limit(position.rules)
    while prices and len(order) < up_to and (limit is None or len(owned) < limit):
        if origins := (*owned, *position.footholds(player)):
            cost, city = min((price + network.connect(origins, c)[0], c) for c, price in prices.items())
        else:
            starts = first_cities(position, player)
            city = min(starts, key=lambda c: (prices[c], sum(sorted(network.distances(c).values())[:3])))
            cost = prices[city]
        if cost > min(cash, FAR - 1):
            break
        cash -= cost
        del prices[city]
        owned.append(city)
        order.append(city)
    return Plan(quotes(position, player, order))
