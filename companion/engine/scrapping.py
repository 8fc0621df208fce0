"""Giving up a plant, and the fuel that goes with it."""

from companion.components.fuel import Fuels
from companion.engine.facts import Do, Refusal
from companion.engine.moves import Scrap
from companion.engine.other_cards import OtherCard
from companion.engine.position import Due, Position
from companion.engine.storage import least_surplus, storage
from companion.engine.table import Table


def check_working(position: Position, plant: int) -> None:
    if isinstance(card := position.cards.get(plant), OtherCard):
        raise card.objection(plant=plant)


def working(position: Position, plants: tuple[int, ...]) -> tuple[int, ...]:
    """Returns those of the plants that can be run or scrapped, and that count towards the limit."""
    return tuple([plant for plant in plants if not isinstance(position.cards.get(plant), OtherCard)])


def ask_scrap(table: Table) -> None:
    if table.now.bought is None:
        return
    name, new = table.now.bought
    plants = working(table.now, table.now.players[name].plants)
    if len(plants) > table.rules.terms.plant_limit:
        table.ask(Due(kind="scrap", players=(name,), options=tuple(plant for plant in plants if plant != new)))


def forced_returns(position: Position, name: str, plant: int) -> list[Fuels]:
    """Returns the smallest heaps of fuel that can go back to the supply when this plant is scrapped."""
    player, cards = position.players[name], position.cards
    heaps = least_surplus(storage(cards, set(player.plants) - {plant}), player.fuel)
    # A corrected stock can be more than the plants hold, and must still be able to shrink.
    return [heap for heap in heaps if storage(cards, [plant]).holds(heap)] or heaps


def scrap(table: Table, move: Scrap) -> None:
    now, name, cards = table.now, move.player, table.now.cards
    player = now.players[name]
    if move.plant not in player.plants:
        raise Refusal("plants.not-owned", player=name, plant=move.plant, plants=player.plants)
    check_working(now, move.plant)
    if now.bought == (name, move.plant):
        raise Refusal("plants.scrap-new", player=name, plant=move.plant)
    kept = tuple(plant for plant in player.plants if plant != move.plant)
    forced = forced_returns(now, name, move.plant)
    returned = move.returned
    if returned is None:
        if len(forced) > 1:
            raise Refusal("fuel.surplus", "choice", player=name, choices=forced)
        returned = forced[0]
    elif returned not in forced:
        if min(returned) < 0 or not player.fuel.covers(returned):
            raise Refusal("fuel.surplus", "lacks", player=name, stock=player.fuel, fuel=returned)
        if not storage(cards, [move.plant]).holds(returned):
            raise Refusal("fuel.surplus", "returned", plant=move.plant, fuel=returned)
        if not storage(cards, kept).holds(player.fuel.minus(returned)):
            raise Refusal("fuel.surplus", "kept", plants=kept, fuel=player.fuel.minus(returned), choices=forced)
    table.update(name, plants=kept, fuel=player.fuel.minus(returned))
    table.tell(Do.SCRAP, player=name, plant=move.plant)
    if any(returned):
        table.tell(Do.RETURN_FUEL, player=name, fuel=returned)
    ask_scrap(table)
