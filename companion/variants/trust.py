"""The Trust: the third party of a two-player game, run wholly by the rules."""

from dataclasses import replace

from companion.components.fuel import NO_FUEL
from companion.engine.corrections import check_houses, hand_over, within
from companion.engine.facts import Do, Refusal
from companion.engine.fuel_market import remove_tokens
from companion.engine.moves import Place, SetTrustCities, SetTrustPlants
from companion.engine.play import POWER_GRID
from companion.engine.position import Due, Player, Position
from companion.engine.ruleset import Turn, Variant
from companion.engine.table import Table

PLACING_ORDER = (0, 1, 1, 0, 0, 1)
TRUST_PLANTS = 3


def _trust(position: Position) -> Player:
    assert position.trust
    return position.trust


def placeable(position: Position) -> list[str]:
    """Where the Trust's next starting house may go."""
    links, placed = position.rules.network.links, _trust(position).cities
    empty = [city for city in links if not position.houses(city)]
    return [city for city in empty if not placed or any(other in links[city] for other in placed)]


def _ask_place(table: Table) -> None:
    placed = len(_trust(table.now).cities)
    if placed < len(PLACING_ORDER) and placeable(table.now):
        table.ask(Due("place", (table.now.order[PLACING_ORDER[placed]],)))


def _place(table: Table, move: Place) -> None:
    now, city = table.now, move.city
    if city not in table.rules.network.links:
        raise Refusal("build.outside", city=city, regions=table.rules.setup.regions)
    if now.houses(city):
        raise Refusal("build.full", city=city, houses=now.houses(city), step=1)
    if city not in placeable(now):
        raise Refusal("trust.adjacent", city=city, cities=_trust(now).cities)
    _put_house(table, city)
    _ask_place(table)


def _put_house(table: Table, city: str) -> None:
    space = table.rules.figures.house_prices[table.now.houses(city)]
    table.update_trust(cities=(*_trust(table.now).cities, city))
    table.tell(Do.TRUST_HOUSE, city=city, space=space)


def _set_plants(table: Table, move: SetTrustPlants) -> None:
    hand_over(table, _trust(table.now).plants, move.plants)
    table.update_trust(plants=tuple(sorted(move.plants)))


def _set_cities(table: Table, move: SetTrustCities) -> None:
    within(len(move.cities), 0, table.rules.figures.terms.trust_houses)
    table.update_trust(cities=move.cities)
    check_houses(table, move.cities)


TRUST_FLOW = replace(
    POWER_GRID,
    turns={**POWER_GRID.turns, "place": Turn(_ask_place, {Place: _place})},
    corrections={**POWER_GRID.corrections, SetTrustPlants: _set_plants, SetTrustCities: _set_cities},
)


class Trust(Variant):
    def game_opens(self, table: Table) -> None:
        table.set(trust=Player())
        if not table.rules.setup.mid_game:
            table.then(_ask_place)

    def chooser_done(self, table: Table) -> None:
        now = table.now
        if now.trust_round == now.round:
            return
        table.set(trust_round=now.round)
        offer, plants = table.rules.market.on_offer(now), _trust(now).plants
        if not offer or (len(plants) >= TRUST_PLANTS and offer[-1] < plants[0]):
            return
        table.tell(Do.TRUST_PLANT, plant=offer[-1])
        if len(plants) >= TRUST_PLANTS:
            table.tell(Do.TRUST_SCRAP, plant=plants[0])
            plants = plants[1:]
        table.update_trust(plants=tuple(sorted((*plants, offer[-1]))))
        table.rules.market.plant_taken(table, offer[-1])

    def fuel_bought(self, table: Table) -> None:
        now = table.now
        if len(now.waiting) != 1:
            return
        market = next(iter(now.fuel))
        left, turn = now.fuel[market], ["coal", "oil"]
        for plant in _trust(now).plants:
            card = table.rules.figures.plants[plant]
            for _ in range(card.burns):
                wanted = turn if card.fuel == "hybrid" else [card.fuel]
                if fuel := next((fuel for fuel in wanted if left.of(fuel)), None):
                    left = left.having(fuel, left.of(fuel) - 1)
                if card.fuel == "hybrid":
                    turn.reverse()
        if any(taken := now.fuel[market].minus(left)):
            remove_tokens(table, market, taken)
            table.update_trust(fuel=_trust(now).fuel.plus(taken))
            table.tell(Do.TRUST_FUEL, fuel=taken)

    def house_built(self, table: Table, name: str, city: str) -> None:
        in_box = table.rules.figures.terms.trust_houses - len(_trust(table.now).cities)
        if in_box > 0 and table.now.houses(city) == 1:
            _put_house(table, city)

    def before_refill(self, table: Table) -> None:
        if any(fuel := _trust(table.now).fuel):
            table.update_trust(fuel=NO_FUEL)
            table.tell(Do.TRUST_RETURNS, fuel=fuel)
