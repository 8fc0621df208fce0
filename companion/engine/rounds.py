"""The round: player order, and moving from phase to phase."""

from companion.engine.agenda import named_task
from companion.engine.facts import Do
from companion.engine.memo import COMING_STEP
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.table import Table


def order_key(position: Position, name: str) -> tuple[int, int]:
    """Returns what decides the player's place in the order: cities, then the highest plant. More goes first."""
    player = position.players[name]
    return player.city_count, max(player.plants, default=0)


def new_order(position: Position) -> tuple[str, ...]:
    return tuple(sorted(position.order, key=lambda name: order_key(position, name), reverse=True))


def reorder(table: Table) -> None:
    table.set(order=new_order(table.now))
    # Plants break ties, so without them the order may be open still.
    if table.rules.terms.tracks_pieces:
        table.tell(Do.ORDER, order=table.now.order)


def begin_step(table: Table, step: int) -> None:
    table.set(step=step)
    table.tell(Do.STEP2 if step == 2 else Do.STEP3)
    for rule in table.rules.having[Rule.step_begins]:
        rule.step_begins(table)


def begin_coming_step(table: Table) -> None:
    if step := COMING_STEP.of(table.now):
        COMING_STEP.set(table, 0)
        if step > 1:
            begin_step(table, step)


@named_task("next-phase")
def next_phase(table: Table) -> None:
    phases = list(table.rules.flow.phases)
    index = phases.index(table.now.phase) + 1
    if index == len(phases):
        index = 0
        table.set(round=table.now.round + 1)
        if not table.rules.terms.orders_after_auction:
            reorder(table)
    begin_coming_step(table)
    table.set(phase=phases[index])
    open_phase(table)


def open_phase(table: Table) -> None:
    plan = table.rules.flow.phases[table.now.phase]
    join_phase(table, plan.queue(table.now))
    for rule in table.rules.having[Rule.phase_opens]:
        rule.phase_opens(table)
    if plan.opens:
        plan.opens(table)


def join_phase(table: Table, waiting: tuple[str, ...]) -> None:
    table.set(waiting=waiting)
    table.then(*table.rules.flow.phases[table.now.phase].tasks, next_phase)


def is_between_turns(position: Position) -> bool:
    """Whether the game is over, or waits for a player's turn with no auction, draw or other task under way."""
    if position.due is None:
        return True
    _, *later = position.rules.flow.phases[position.phase].tasks
    return bool(position.due.players) and not position.bidding and position.agenda == (*later, next_phase)
