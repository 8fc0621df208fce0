"""Phase 4: where a house may go, and what it costs."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from companion.engine.agenda import named_task
from companion.engine.ending import finish_building
from companion.engine.facts import Do, Refusal, allows
from companion.engine.moves import Build
from companion.engine.network import FAR
from companion.engine.plant_market import tidy_market
from companion.engine.position import Due, Position
from companion.engine.rule import Rule
from companion.engine.steps import start_step2
from companion.engine.table import Table

HOUSES_IN_BOX = 22


class Quote(Struct, frozen=True):
    """One new house. `path` runs from the network to the city, and is empty where no path is paid."""

    city: str
    house: int
    links: int
    path: tuple[str, ...]
    anew: bool = False
    """Whether it starts a second network."""

    @property
    def cost(self) -> int:
        return self.house + self.links


class Builder(NamedTuple):
    """A player part-way through a building turn. `anew` is whether this turn has started a second network."""

    name: str
    owned: tuple[str, ...]
    anew: bool = False

    def after(self, built: Quote) -> "Builder":
        return Builder(self.name, (*self.owned, built.city), self.anew or built.anew)


def second_starts(priced: Iterable[Quote]) -> tuple[str, ...]:
    """Returns the cities in which these houses start a second network."""
    return tuple([each.city for each in priced if each.anew])


def builder(position: Position, name: str, built: Iterable[Quote] = ()) -> Builder:
    found = Builder(name, position.players[name].cities)
    for each in built:
        found = found.after(each)
    return found


def ask_builder(table: Table) -> None:
    if waiting := table.now.waiting:
        table.ask(Due(kind="build", players=waiting[:1]))


@named_task("close-building")
def close_building(table: Table) -> None:
    reached = table.now.most_cities >= table.rules.terms.end_cities
    if reached or any(rule.ends_game(table) for rule in table.rules.having[Rule.ends_game]):
        finish_building(table)
    elif table.rules.terms.step2_phase == "building":
        table.then(start_step2)


def _check_city(position: Position, city: str) -> None:
    for rule in position.rules.having[Rule.check_city]:
        rule.check_city(position, city)


def house_price(position: Position, city: str) -> int | None:
    """Returns the price of the city's next space, or None while it has no open one."""
    spaces, taken = position.rules.spaces[city], position.houses(city)
    if taken >= len(spaces):
        return None
    if position.rules.having[Rule.check_city] and not allows(_check_city, position, city):
        return None
    price, step = spaces[taken]
    return price if step <= position.step else None


def open_cities(position: Position, name: str) -> dict[str, int]:
    """Returns each city with a space for this player, and what a house costs there without its connection."""
    owned, found = position.players[name].cities, {}
    for city in position.rules.spaces:
        if city not in owned and (price := house_price(position, city)) is not None:
            found[city] = price
    return found


def first_cities(position: Position, name: str) -> tuple[str, ...]:
    """Returns the cities where a first house may go: the empty ones, while one is left."""
    free = tuple(open_cities(position, name))
    cities = tuple(city for city in free if not position.houses(city)) or free
    for rule in position.rules.having[Rule.first_cities]:
        cities = rule.first_cities(position, free, cities)
    return cities


def city_limit(position: Position, name: str) -> int | None:
    limit = None
    for rule in position.rules.having[Rule.city_limit]:
        limit = rule.city_limit(position, name, limit)
    return limit


def _space(position: Position, who: Builder, city: str) -> int:
    rules = position.rules
    if city not in rules.spaces:
        raise Refusal("build.outside", city=city, regions=rules.setup.regions)
    if city in who.owned:
        raise Refusal("build.twice", player=who.name, city=city)
    if (house := house_price(position, city)) is not None:
        return house
    _check_city(position, city)
    if (opens := rules.spaces[city][0][1]) > position.step:
        raise Refusal("build.closed", city=city, step=opens)
    raise Refusal("build.full", city=city, houses=position.houses(city), step=position.step)


def quote(position: Position, who: Builder, city: str, via: str = "", *, anew: bool = False) -> Quote:
    """Returns the price of one more house. Raises `Refusal`."""
    rules, name = position.rules, who.name
    for other, player in position.players.items():
        if player.unplaced:
            raise Refusal("table.unknown", "cities", player=other)
    house = _space(position, who, city)
    for rule in rules.having[Rule.check_house]:
        rule.check_house(position, who, city)
    if (limit := city_limit(position, name)) is not None and len(who.owned) >= limit:
        raise Refusal("build.limit", player=name, limit=limit)
    if not (origins := who.owned + position.footholds(name)):
        if position.houses(city) and city not in first_cities(position, name):
            raise Refusal("build.first", player=name, city=city)
        return Quote(city, house, 0, ())
    for rule in rules.having[Rule.starts_afresh]:
        if (cost := rule.starts_afresh(position, who, city, anew)) is not None:
            return Quote(city, house, cost, (), anew=True)
    if via and via not in rules.spaces:
        raise Refusal("build.outside", city=via, regions=rules.setup.regions)
    links, path = rules.network.connect(origins, city, via)
    if links >= FAR:
        raise Refusal("build.outside", "no-path", player=name, city=city)
    return Quote(city, house, links, path)


def quotes(position: Position, move: Build) -> tuple[Quote, ...]:
    """Returns the prices of these houses, in this order. Raises `Refusal`, though not for the turn or the money."""
    if move.anew and not position.rules.having[Rule.starts_afresh]:
        raise Refusal("build.networks")
    who, via, priced = builder(position, move.player), dict(move.via), []
    for city in move.cities:
        priced.append(quote(position, who, city, via.get(city, ""), anew=city in move.anew))
        who = who.after(priced[-1])
    return tuple(priced)


def put_houses(table: Table, name: str, cities: tuple[str, ...], anew: tuple[str, ...] = ()) -> None:
    """Puts the player's houses on the board, unpaid. Those in `anew` start a second network."""
    table.update(name, cities=table.now.players[name].cities + cities)
    count_houses(table, name, cities, anew)


def count_houses(table: Table, name: str, cities: tuple[str, ...], anew: tuple[str, ...] = ()) -> None:
    """Tells the rules of the player's new houses. A city that nobody has named is an empty string."""
    for rule in table.rules.having[Rule.house_built]:
        for city in cities:
            rule.house_built(table, name, city, city in anew)


def take_back_houses(table: Table, count: int) -> None:
    """Tells the rules that so many of this round's houses were entered by mistake."""
    for rule in table.rules.having[Rule.house_taken_back]:
        for _ in range(count):
            rule.house_taken_back(table)


def build(table: Table, move: Build) -> None:
    name = move.player
    priced = quotes(table.now, move)
    amount = table.agreed_price(sum([each.cost for each in priced]), move.paid)
    if priced:
        table.tell(Do.BUILD, player=name, cities=move.cities, amount=amount, quotes=priced)
    elif amount:
        table.tell(Do.PAY, player=name, amount=amount)
    table.pay(name, amount)
    if priced:
        put_houses(table, name, move.cities, second_starts(priced))
        if table.now.players[name].city_count > HOUSES_IN_BOX:
            table.tell(Do.NO_HOUSE_LIMIT)
    table.done(name)
    table.then(tidy_market, ask_builder)
