"""China's plant market: a deck that is mostly sorted, and a market that is filled once a round."""

from companion.components.figures import Plan
from companion.engine.deck import STEP3, Deck, pile
from companion.engine.facts import Do, Refusal
from companion.engine.plant_market import (
    PlantMarket,
    ask_draw,
    remove_lowest,
    replace_lowest,
    start_step2,
    take,
)
from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.engine.table import Table


def _plan(table: Table) -> Plan:
    plan = table.rules.figures.terms.plan
    assert plan
    return plan


def _fill(table: Table, size: int) -> bool:
    """Ask for one more card, or cut the market to size. True while drawing goes on."""
    now = table.now
    if (now.to_draw or len(now.market) < size) and now.deck.piles and "market" not in now.unknown:
        table.set(to_draw=max(0, now.to_draw - 1))
        ask_draw(table)
        return True
    while len(table.now.plants_in_market) > size:
        remove_lowest(table)
    return False


def _restock(table: Table) -> None:
    if not table.now.step3_coming and _fill(table, _plan(table).market[table.rules.column]):
        table.then(_restock)


def _stock_for_step3(table: Table) -> None:
    if _fill(table, _plan(table).step3_market):
        table.then(_stock_for_step3)


def _begin_restock(table: Table) -> None:
    if table.now.step < 3 and not table.now.step3_coming:
        table.set(to_draw=_plan(table).least_drawn[table.rules.column])
        _restock(table)


class PlannedMarket(PlantMarket):
    announces_draws = True

    def opening(self, setup: Setup) -> tuple[tuple[int, ...], Deck]:
        plan, count = setup.figures.terms.plan, len(setup.players)
        assert plan
        plants = sorted(set(setup.figures.plants) - set(plan.removed[count - 2]))
        market, rest = tuple(plants[:count]), plants[count:]
        if setup.market and tuple(sorted(setup.market)) != market:
            raise Refusal("setup.market", "fixed")
        in_order = [pile([plant]) for plant in rest if plant <= plan.sorted_up_to]
        middle = [plant for plant in rest if plan.sorted_up_to < plant <= plan.with_step3_up_to]
        bottom = [plant for plant in rest if plant > max(plan.with_step3_up_to, plan.sorted_up_to)]
        return market, Deck.of(*in_order, pile([*middle, STEP3]), pile(bottom))

    def on_offer(self, position: Position) -> tuple[int, ...]:
        return position.plants_in_market

    def plant_taken(self, table: Table, plant: int) -> None:
        take(table, plant)
        if table.now.step == 3:
            table.then(ask_draw)

    def shuffle(self, table: Table) -> None:
        """This deck is never shuffled again."""

    def step3_drawn(self, table: Table) -> None:
        table.set(step3_coming=True, to_draw=0)
        table.tell(Do.STEP3_LEAVES)
        table.tell(Do.RULING, ruling="planned-step3")
        remove_lowest(table)
        table.then(_stock_for_step3)

    def building_closes(self, table: Table) -> None:
        """Step 2 starts as phase 5 opens, so that a Step 3 card drawn for it counts as phase 5's."""

    def bureaucracy_opens(self, table: Table) -> None:
        table.then(start_step2, _begin_restock)

    def bureaucracy_closes(self, table: Table) -> None:
        if table.now.step == 3:
            replace_lowest(table)
