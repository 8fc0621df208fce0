"""Phase 5: running plants for income, then the refill and the market change."""

from companion.components.fuel import Fuels
from companion.engine.agenda import named_task
from companion.engine.facts import Do, Refusal
from companion.engine.income import income, least_powered, powered_by
from companion.engine.moves import Run
from companion.engine.position import Due, Position
from companion.engine.rule import Rule
from companion.engine.scrapping import check_working
from companion.engine.steps import start_step2
from companion.engine.storage import burnings, fuel_needed
from companion.engine.table import Table


def open_bureaucracy(table: Table) -> None:
    if table.rules.terms.step2_phase == "bureaucracy":
        table.then(start_step2)


def close_running(table: Table) -> None:
    for rule in table.rules.having[Rule.before_refill]:
        rule.before_refill(table)


@named_task("ask-runners")
def ask_runners(table: Table) -> None:
    if table.now.waiting:
        table.ask(Due(kind="run", players=table.now.waiting))


def fuel_burnt(position: Position, move: Run) -> Fuels:
    """Returns what the move burns, if it is legal."""
    name, cards = move.player, position.cards
    player = position.players[name]
    for plant in move.plants:
        if plant not in player.plants:
            if "plants" in player.unknown:
                raise Refusal("table.unknown", "holdings", player=name)
            raise Refusal("plants.not-owned", player=name, plant=plant, plants=player.plants)
        check_working(position, plant)
        if move.plants.count(plant) > 1:
            raise Refusal("power.fuel", "twice", plant=plant)
    heaps = burnings(cards, move.plants, player.fuel)
    if not heaps:
        if "fuel" in player.unknown:
            raise Refusal("table.unknown", "holdings", player=name)
        needs = list(fuel_needed(cards, move.plants).fillings())
        raise Refusal("power.fuel", player=name, plants=move.plants, choices=needs, stock=player.fuel)
    if move.burning is None:
        if len(heaps) > 1:
            raise Refusal("power.fuel", "choice", player=name, choices=heaps)
        return heaps[0]
    if move.burning not in heaps:
        raise Refusal("power.fuel", "exact", player=name, plants=move.plants, choices=heaps, fuel=move.burning)
    return move.burning


def run_move(position: Position, player: str, plants: tuple[int, ...], fuel: Fuels) -> Run:
    """Names the fuel only where the notation needs it."""
    heaps = burnings(position.cards, plants, position.players[player].fuel)
    return Run(player, plants, fuel if len(heaps) > 1 else None)


def run(table: Table, move: Run) -> None:
    now, name = table.now, move.player
    burnt = fuel_burnt(now, move)
    powered = powered_by(now, name, move.plants)
    if powered < (least := least_powered(now, name)):
        raise Refusal("power.most", player=name, powered=powered, least=least)
    if any(burnt):
        table.update(name, fuel=now.players[name].fuel.minus(burnt))
        table.tell(Do.BURN, player=name, fuel=burnt)
    amount = income(now, name, powered)
    table.pay(name, -amount)
    table.tell(Do.EARN, player=name, powered=powered, amount=amount)
    table.done(name)
    ask_runners(table)
