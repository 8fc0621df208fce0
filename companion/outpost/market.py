"""Outpost's card market: a drawn opening, cards described on sight, and discount markers."""

import msgspec

from companion.engine.deck import STEP3, Deck, pile
from companion.engine.facts import Do, Refusal
from companion.engine.plant_market import MARKET_SIZE, ON_OFFER, PlantMarket, ask_draw
from companion.engine.position import Due, Position
from companion.engine.table import Table
from companion.outpost.box import CARD_FIGURES, HIGHEST_CARD, Box, Card
from companion.outpost.colony import colony
from companion.outpost.moves import Describe, SetCard, ValueMarker


def box_cards(box: Box) -> set[int]:
    return set(box.cards) if box.complete else set(range(1, HIGHEST_CARD + 1))


def opening_deck(box: Box) -> Deck:
    cards = box_cards(box)
    return Deck.of(pile(cards), pile([STEP3])) if box.complete else Deck.uncounted(cards)


def lay_out(table: Table) -> None:
    """The opening market is drawn card by card."""
    now = table.now
    if len(now.market) < MARKET_SIZE and set(now.deck.next_cards()) - {STEP3}:
        table.then(ask_draw, lay_out)
    elif not now.deck.counted:
        table.set(deck=now.deck.put_under(STEP3))


def ask_description(table: Table) -> None:
    now = colony(table.now)
    in_sight = (*now.plants_in_market, *(card for player in now.players.values() for card in player.plants))
    if unknown := tuple(card for card in in_sight if card not in now.cards):
        table.ask(Due("describe", options=unknown[:1]))


def note_card(table: Table, move: Describe | SetCard) -> None:
    now = colony(table.now)
    if move.number not in table.rules.market.cards(now):
        raise Refusal("table.impossible", "card", card=move.number)
    fitting = {key: getattr(move.card, key) for key in (*CARD_FIGURES[move.card.kind], "kind", "text")}
    try:
        table.set(cards={**now.cards, move.number: msgspec.convert(fitting, Card)})
    except msgspec.ValidationError:
        raise Refusal("outpost.card", card=move.number) from None


def describe(table: Table, move: Describe) -> None:
    if move.number in colony(table.now).cards:
        raise Refusal("outpost.card", "known", card=move.number)
    note_card(table, move)
    ask_description(table)


def ask_marker(table: Table) -> None:
    if colony(table.now).marker is None:
        table.ask(Due("marker"))


def value_marker(table: Table, move: ValueMarker) -> None:
    table.set(marker=move.marker)


def _mark_lowest(table: Table) -> None:
    now = colony(table.now)
    assert now.marker
    lowest = [card for card in now.plants_in_market[:ON_OFFER] if now.marker.piles or card not in now.markers]
    if lowest:
        table.set(markers=now.markers | {card: now.markers.get(card, 0) + 1 for card in lowest})
        table.tell(Do.MARKERS, cards=lowest)


def drop_markers(table: Table) -> None:
    """Markers stay only on cards in the market."""
    now = colony(table.now)
    table.set(markers={card: count for card, count in now.markers.items() if card in now.market and count})


class CardMarket(PlantMarket):
    def cards(self, position: Position) -> set[int]:
        return box_cards(colony(position).box)

    def minimum_bid(self, position: Position, plant: int) -> int:
        now = colony(position)
        return max(1, plant - now.markers.get(plant, 0) * (now.marker.worth if now.marker else 0))

    def receive(self, table: Table, card: int) -> None:
        drop_markers(table)
        super().receive(table, card)
        table.then(ask_description)

    def plant_taken(self, table: Table, plant: int) -> None:
        super().plant_taken(table, plant)
        drop_markers(table)

    def auction_opens(self, table: Table) -> None:
        drop_markers(table)

    def building_closes(self, table: Table) -> None:
        now = colony(table.now)
        if now.box.step2_removes_lowest:
            super().building_closes(table)
        elif now.step == 1 and now.most_cities >= table.rules.step2_cities:
            table.set(step=2)
            table.tell(Do.STEP2, cities=table.rules.step2_cities)

    def bureaucracy_closes(self, table: Table) -> None:
        table.then(ask_marker, _mark_lowest, super().bureaucracy_closes)
