"""Phase 4: where a house may go, and what it costs."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from companion.engine.ending import end_game
from companion.engine.facts import Do, Refusal
from companion.engine.moves import Build
from companion.engine.network import FAR
from companion.engine.plant_market import clear_outgrown
from companion.engine.position import Due, Position
from companion.engine.table import Table

HOUSES_IN_BOX = 22


class Quote(Struct, frozen=True):
    """One new house. `path` runs from the network to the city, and is empty for a first house."""

    city: str
    house: int
    links: int
    path: tuple[str, ...]

    @property
    def cost(self) -> int:
        return self.house + self.links


def open_building(table: Table) -> None:
    table.set(waiting=table.now.order[::-1])
    table.then(ask_builder, _close)


def _close(table: Table) -> None:
    if table.now.most_cities >= table.rules.end_cities:
        end_game(table)
    elif table.rules.variant.ends_early(table.now):
        table.tell(Do.RULING, ruling="board-full")
        end_game(table)
    else:
        table.rules.market.building_closes(table)


def ask_builder(table: Table) -> None:
    if waiting := table.now.waiting:
        table.ask(Due("build", waiting[:1], high=table.now.players[waiting[0]].means))


def house_price(position: Position, city: str) -> int | None:
    """None while the city has no open space. A national city lacks the first space."""
    figures = position.rules.figures
    space = position.houses(city) + figures.board.cities[city].national
    return figures.house_prices[space] if space < position.step else None


def open_cities(position: Position, name: str) -> dict[str, int]:
    """Each city with a space for this player, and that space's price."""
    owned = position.players[name].cities
    found = ((city, house_price(position, city)) for city in position.rules.network.links)
    return {city: price for city, price in found if price is not None and city not in owned}


def first_cities(position: Position, name: str) -> list[str]:
    """Where a first house may go: an empty city, while one is left."""
    cities = list(open_cities(position, name))
    if position.rules.variant.starts_anywhere:
        return cities
    return [city for city in cities if not position.houses(city)] or cities


def quote(position: Position, name: str, city: str, owned: Collection[str]) -> Quote:
    """The price of one more house for a player whose network is `owned`."""
    rules = position.rules
    if city not in rules.network.links:
        raise Refusal("build.outside", city=city, regions=rules.setup.regions)
    if city in owned:
        raise Refusal("build.twice", player=name, city=city)
    house = house_price(position, city)
    if house is None:
        if position.step == 1 and rules.figures.board.cities[city].national:
            raise Refusal("build.closed", city=city)
        raise Refusal("build.full", city=city, houses=position.houses(city), step=position.step)
    if (limit := rules.variant.city_limit(rules)) is not None and len(owned) >= limit:
        raise Refusal("build.limit", player=name, limit=limit)
    if not (network := (*owned, *position.footholds(name))):
        if position.houses(city) and city not in first_cities(position, name):
            raise Refusal("build.first", player=name, city=city)
        return Quote(city, house, 0, ())
    links, path = rules.network.connect(network, city)
    if links >= FAR:
        raise Refusal("build.outside", "no-path", player=name, city=city)
    return Quote(city, house, links, path)


def quotes(position: Position, name: str, cities: Iterable[str]) -> tuple[Quote, ...]:
    """The prices of these houses, built in this order."""
    owned = list(position.players[name].cities)
    priced = []
    for city in cities:
        priced.append(quote(position, name, city, owned))
        owned.append(city)
    return tuple(priced)


def build(table: Table, move: Build) -> None:
    name = move.player
    if priced := quotes(table.now, name, move.cities):
        amount = sum(each.cost for each in priced)
        table.pay(name, amount)
        table.update(name, cities=table.now.players[name].cities + move.cities)
        table.tell(Do.BUILD, player=name, cities=move.cities, amount=amount, quotes=priced)
        for city in move.cities:
            table.rules.variant.house_built(table, name, city)
            if table.rules.figures.board.cities[city].national:
                table.tell(Do.RULING, ruling="national")
        if len(table.now.players[name].cities) > HOUSES_IN_BOX:
            table.tell(Do.RULING, ruling="houses")
    table.done(name)
    table.then(clear_outgrown, ask_builder)
