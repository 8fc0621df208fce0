"""The route planner: the cheapest way to add cities to a network."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from companion.advice.pacing import Work
from companion.advice.planner import Found, Planner, Wishes, fresh_starts
from companion.engine.building import Builder, Quote, builder, first_cities, quote, quotes, second_starts
from companion.engine.facts import Refusal, allows
from companion.engine.moves import Build, SupposeHouses
from companion.engine.network import FAR
from companion.engine.play import apply
from companion.engine.position import Position


class Plan(Struct, frozen=True):
    """Houses in building order. A plan that is not `proven` is legal, but a cheaper one may exist."""

    quotes: tuple[Quote, ...] = ()
    proven: bool = True
    anew: tuple[str, ...] = ()
    """The city for which the player must say "anew", if any."""

    @property
    def cost(self) -> int:
        return sum([each.cost for each in self.quotes])

    @property
    def cities(self) -> tuple[str, ...]:
        return tuple([each.city for each in self.quotes])

    def move(self, player: str) -> Build:
        return Build(player, self.cities, anew=self.anew)


ANY = Wishes()


def as_named(position: Position, move: Build) -> Plan:
    """Prices the houses in the order in which the move names them. Raises `Refusal`."""
    return Plan(quotes(position, move), anew=move.anew)


def _nearest_order(
    position: Position, origins: Iterable[str], begun: list[str], cities: Iterable[str]
) -> tuple[str, ...]:
    """Orders the cities as Prim's algorithm does: always the one nearest to what is built."""
    distances, order = position.rules.network.distances, list(begun)
    near = {city: min(map(distances(city).__getitem__, [*origins, *begun])) for city in cities if city not in begun}
    while near:
        order.append(city := min(near, key=near.__getitem__))
        del near[city]
        for other, far in near.items():
            near[other] = min(far, distances(city)[other])
    return tuple(order)


def _beginnings(
    position: Position, player: str, cities: Sequence[str], anew: tuple[str, ...] | None
) -> Iterator[Build]:
    """Yields each start of the turn: the first house of a player who has none, and that of a second network."""
    who, firsts = builder(position, player), [list[str]()]
    if not (who.owned or position.footholds(player)):
        allowed = first_cities(position, player)
        firsts = [[city] for city in cities if city in allowed and city not in (anew or ())] or [[cities[0]]]
    for first in firsts:
        if not anew:
            yield Build(player, tuple(first))
        started = Builder(player, (*who.owned, *first))
        for city in fresh_starts(position, started, cities):
            must_say = not allows(quote, position, started, city) or not quote(position, started, city).anew
            if anew is None or city in anew or not must_say:
                yield Build(player, (*first, city), anew=(city,) if must_say else ())


def cheapest_order(position: Position, player: str, cities: Iterable[str], anew: tuple[str, ...] | None = None) -> Plan:
    """Returns these cities, in the order that costs least. Raises `Refusal` if one cannot be built.

    `anew` is where the player starts a second network. With None, one is started wherever that is cheaper.
    """
    named = Build(player, tuple(cities), anew=anew or ())
    possible = len(set(named.cities).intersection(position.rules.network.links))
    if not named.cities or possible < len(named.cities):
        return as_named(position, named)
    origins, plans = position.players[player].cities + position.footholds(player), []
    for begun in _beginnings(position, player, named.cities, anew):
        with suppress(Refusal):
            order = _nearest_order(position, origins, list(begun.cities), named.cities)
            plans.append(as_named(position, replace(begun, cities=order)))
    return min(plans, key=lambda plan: plan.cost) if plans else as_named(position, named)


def _plan(planner: Planner, found: Found, *, proven: bool) -> Plan:
    plan = cheapest_order(planner.position, planner.who.name, found.cities, None if planner.wishes.may_say_anew else ())
    # If a rule prices the houses otherwise than the search expected, nothing has been proven.
    return replace(plan, proven=proven and plan.cost == found.cost)


def _rung(planner: Planner, count: int, budget: int) -> Generator[Plan | None, None, Plan | None]:
    """Searches for one count of cities, and returns the proven plan. At each pause it yields a better plan, or None."""
    shown = None
    for _ in planner.cheapest(count, budget):
        found = planner.best_so_far()
        yield _plan(planner, found, proven=False) if found and found != shown else None
        shown = found
    return _plan(planner, planner.best, proven=True) if planner.best else None


def climb(
    position: Position, player: str, up_to: int, wishes: Wishes = ANY, budget: int = FAR - 1
) -> Iterator[Plan | None]:
    """Yields the cheapest plan for 1, 2, ... `up_to` new cities, while there is one within the budget.

    None is a pause. An unproven plan is followed by better ones for the same count.
    """
    planner = Planner(position, player, wishes)
    for count in range(max(1, len(wishes.include)), min(up_to, planner.most) + 1):
        plan = yield from _rung(planner, count, budget)
        yield plan
        # With no network, the named cities alone may lack an empty one to start in.
        if plan is None and count > len(wishes.include):
            return


def rungs(steps: Iterable[Plan | None]) -> list[Plan]:
    """Returns the best plan that `climb` has found for each count of cities."""
    return list({len(plan.quotes): plan for plan in steps if plan}.values())


def ladder(position: Position, player: str, up_to: int, wishes: Wishes = ANY, budget: int = FAR - 1) -> list[Plan]:
    return rungs(climb(position, player, up_to, wishes, budget))


def paced_ladder(
    position: Position, player: str, up_to: int, wishes: Wishes = ANY, budget: int = FAR - 1
) -> Work[list[Plan]]:
    """Returns the `ladder`, with pauses on the way."""
    steps = []
    for step in climb(position, player, up_to, wishes, budget):
        steps.append(step)
        yield
    return rungs(steps)


def cheapest_cities(position: Position, player: str, count: int) -> Iterator[Plan | None]:
    """Yields better and better plans for `count` new cities, with pauses. The last, if any, is proven."""
    plan = (yield from _rung(Planner(position, player, ANY), count, FAR - 1)) if count else Plan()
    yield plan


def most_for(position: Position, player: str, cash: int) -> Iterator[Plan | None]:
    """Yields better and better plans for the most cities that the cash buys. Only the last is proven."""
    planner = Planner(position, player, ANY)
    # Nearest-first shows how many are surely affordable, which spares the rungs below.
    best = nearest_first(position, player, planner.most, cash)
    for count in range(max(1, len(best.quotes)), planner.most + 1):
        yield replace(best, proven=False)
        if (plan := (yield from _rung(planner, count, min(cash, FAR - 1)))) is None:
            break
        best = plan
    yield best


def last_plan(steps: Iterable[Plan | None]) -> Plan | None:
    return next(reversed([plan for plan in steps if plan]), None)


def next_houses(position: Position, who: Builder) -> dict[str, Quote]:
    """Returns the price of one more house, in each city where this builder can have one."""
    found = {}
    for city in position.rules.network.links:
        with suppress(Refusal):
            found[city] = quote(position, who, city)
    return found


def nearest_first(position: Position, player: str, up_to: int, cash: int = FAR - 1) -> Plan:
    """Returns the plan that always takes the cheapest next city, as people do by eye. It often overpays."""
    who, distances, built = builder(position, player), position.rules.network.distances, list[Quote]()

    def rank(priced: Quote) -> tuple[int, int, str]:
        return (
            priced.cost,
            0 if who.owned else sum(sorted(distances(priced.city).values())[:3]),
            priced.city if who.owned else "",
        )

    while len(built) < up_to and (choices := next_houses(position, who)):
        cheapest = min(choices.values(), key=rank)
        if cheapest.cost > cash:
            break
        cash -= cheapest.cost
        built.append(cheapest)
        who = who.after(cheapest)
    return Plan(tuple(built))


def after_building(position: Position, player: str, plan: Plan) -> Position:
    """Returns the position with the plan's houses on the board, unpaid."""
    return apply(position, SupposeHouses(player, plan.cities, second_starts(plan.quotes))).position
