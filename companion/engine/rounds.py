"""The round: player order, and moving from phase to phase."""

from companion.engine.facts import Do
from companion.engine.position import Position
from companion.engine.table import Table


def order_key(position: Position, name: str) -> tuple[int, int]:
    """Cities, then the highest plant. More of either goes first."""
    player = position.players[name]
    return len(player.cities), max(player.plants, default=0)


def reorder(table: Table) -> None:
    now = table.now
    order = tuple(sorted(now.order, key=lambda name: order_key(now, name), reverse=True))
    table.set(order=order)
    table.tell(Do.ORDER, order=order)


def begin_step3(table: Table) -> None:
    if table.now.step3_coming:
        table.set(step=3, step3_coming=False)
        table.tell(Do.STEP3)


def next_phase(table: Table) -> None:
    phases = list(table.rules.flow.phases)
    index = phases.index(table.now.phase) + 1
    if index == len(phases):
        index = 0
        table.set(round=table.now.round + 1)
        if not table.rules.figures.terms.order_after_auction:
            reorder(table)
    begin_step3(table)
    table.set(phase=phases[index])
    open_phase(table)


def open_phase(table: Table) -> None:
    table.then(table.rules.flow.phases[table.now.phase], next_phase)
