"""Recharged's plant market: a drawn opening, two card backs and the discount token."""

from companion.components.figures import Figures
from companion.engine.deck import STEP3, Deck, pile
from companion.engine.facts import Do, Refusal
from companion.engine.plant_market import MARKET_SIZE, PlantMarket, ask_draw, take
from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.engine.table import Table


def plugs(figures: Figures) -> list[int]:
    """The cards that the opening market is drawn from; none where the opening is fixed."""
    terms = figures.terms
    return [] if terms.plan else [plant for plant in sorted(figures.plants) if plant <= terms.plugs_up_to]


class RechargedMarket(PlantMarket):
    def opening(self, setup: Setup) -> tuple[tuple[int, ...], Deck]:
        terms, column = setup.figures.terms, len(setup.players) - 2
        low = set(plugs(setup.figures))
        if setup.mid_game:
            return (), Deck()
        if len(setup.market) != MARKET_SIZE or len(low & set(setup.market)) != MARKET_SIZE:
            raise Refusal("setup.market", size=MARKET_SIZE, high=terms.plugs_up_to)
        spare, sockets = low - set(setup.market), set(setup.figures.plants) - low
        shuffled = pile(spare, len(spare) - 1 - terms.removed_plugs[column])
        shuffled += pile(sockets, len(sockets) - terms.removed[column])
        return tuple(sorted(setup.market)), Deck.of(pile(spare, 1), shuffled, pile([STEP3]))

    def minimum_bid(self, position: Position, plant: int) -> int:
        return 1 if plant == position.discount else plant

    def auction_opens(self, table: Table) -> None:
        if table.rules.figures.terms.discount and (plants := table.now.plants_in_market):
            table.set(discount=plants[0])
            table.tell(Do.DISCOUNT, plant=plants[0])

    def plant_taken(self, table: Table, plant: int) -> None:
        if plant == table.now.discount:
            table.set(discount=None)
        super().plant_taken(table, plant)

    def receive(self, table: Table, card: int) -> None:
        if table.now.discount is not None and card < table.now.discount:
            table.tell(Do.UNDERCUT, plant=card, discounted=table.now.discount)
            table.set(discount=None)
            table.then(ask_draw)
        else:
            super().receive(table, card)

    def auction_closes(self, table: Table) -> None:
        super().auction_closes(table)
        if (plant := table.now.discount) is not None:
            table.set(discount=None)
            take(table, plant)
            table.tell(Do.DISCOUNT_ENDS, plant=plant)
            table.then(ask_draw)
