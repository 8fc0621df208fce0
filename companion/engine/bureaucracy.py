"""Phase 5: running plants for income, then the refill and the market change."""

from companion.components.fuel import Fuels
from companion.engine.facts import Do, Refusal
from companion.engine.fuel_market import refill
from companion.engine.moves import Run
from companion.engine.position import Due, Position
from companion.engine.storage import appetite, burnings, output
from companion.engine.table import Table


def open_bureaucracy(table: Table) -> None:
    table.set(waiting=table.now.order)
    table.then(ask_runners, _close)
    table.rules.market.bureaucracy_opens(table)


def _close(table: Table) -> None:
    table.rules.variant.before_refill(table)
    refill(table)
    table.rules.market.bureaucracy_closes(table)


def ask_runners(table: Table) -> None:
    if table.now.waiting:
        table.ask(Due("run", table.now.waiting))


def fuel_burnt(position: Position, move: Run) -> Fuels:
    """What the move burns, if it is legal."""
    name, cards = move.player, position.rules.figures.plants
    player = position.players[name]
    for plant in move.plants:
        if plant not in player.plants:
            if "plants" in player.unknown:
                raise Refusal("table.unknown", "holdings", player=name)
            raise Refusal("plants.not-owned", player=name, plant=plant, plants=player.plants)
        if move.plants.count(plant) > 1:
            raise Refusal("power.fuel", "twice", plant=plant)
    ways = burnings(cards, move.plants, player.fuel)
    if not ways:
        if "fuel" in player.unknown:
            raise Refusal("table.unknown", "holdings", player=name)
        needs = list(appetite(cards, move.plants).fillings())
        raise Refusal("power.fuel", player=name, plants=move.plants, choices=needs, stock=player.fuel)
    if move.burning is None:
        if len(ways) > 1:
            raise Refusal("power.fuel", "choice", player=name, choices=ways)
        return ways[0]
    if move.burning not in ways:
        raise Refusal("power.fuel", "exact", player=name, plants=move.plants, choices=ways, fuel=move.burning)
    return move.burning


def earn(table: Table, name: str, powered: int) -> None:
    amount = table.rules.figures.payment(powered)
    table.pay(name, -amount)
    table.tell(Do.EARN, player=name, powered=powered, amount=amount)


def run(table: Table, move: Run) -> None:
    name, player = move.player, table.now.players[move.player]
    burnt = fuel_burnt(table.now, move)
    if any(burnt):
        table.update(name, fuel=player.fuel.minus(burnt))
        table.tell(Do.BURN, player=name, fuel=burnt)
    earn(table, name, min(len(player.cities), output(table.rules.figures.plants, move.plants)))
    table.done(name)
    ask_runners(table)
