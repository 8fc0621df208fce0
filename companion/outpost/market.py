"""Outpost's card market: a drawn opening, cards described on sight, and discount markers."""

import msgspec

from companion.engine.catching_up import part
from companion.engine.deck import STEP3, Deck, pile
from companion.engine.facts import Refusal
from companion.engine.guesses import figures_set
from companion.engine.moves import Correction, SetTurn
from companion.engine.plant_market import ask_draw
from companion.engine.position import Due, Position
from companion.engine.table import Table
from companion.outpost.box import CARD_FIGURES, HIGHEST_CARD, Box, OutpostCard
from companion.outpost.chores import OutpostDo
from companion.outpost.colony import colony
from companion.outpost.moves import Describe, SetCard, ValueMarker


def numbers_in(box: Box) -> set[int]:
    return set(box.cards) if box.complete else set(range(1, HIGHEST_CARD + 1))


def opening_deck(box: Box) -> Deck:
    cards = numbers_in(box)
    return Deck.of(pile(cards), pile([STEP3])) if box.complete else Deck.uncounted(cards)


def lay_out(table: Table) -> None:
    """Draws the opening market card by card, and then puts the Step 3 card under an uncounted deck."""
    now = table.now
    if len(now.market) < now.rules.figures.terms.market_sizes[0] and set(now.deck.next_cards()) - {STEP3}:
        table.then(ask_draw, lay_out)
    elif not now.deck.counted:
        table.set(deck=now.deck.put_under(STEP3))


def ask_description(table: Table) -> None:
    now = colony(table.now)
    in_sight = (*now.plants_in_market, *(card for player in now.players.values() for card in player.plants))
    if unknown := tuple(card for card in in_sight if card not in now.described):
        table.ask(Due(kind="describe", options=unknown[:1]))


def note_card(table: Table, move: Describe | SetCard) -> None:
    now = colony(table.now)
    if move.number not in numbers_in(now.box):
        raise Refusal("table.impossible", "card", card=move.number)
    fitting = {key: getattr(move.card, key) for key in (*CARD_FIGURES[move.card.kind], "kind", "text")}
    try:
        table.set(described={**now.described, move.number: msgspec.convert(fitting, OutpostCard)})
    except msgspec.ValidationError:
        raise Refusal("outpost.card", card=move.number) from None


def describe(table: Table, move: Describe) -> None:
    if move.number in colony(table.now).described:
        raise Refusal("outpost.card", "known", card=move.number)
    note_card(table, move)
    ask_description(table)


def ask_marker(table: Table) -> None:
    if colony(table.now).marker is None:
        table.ask(Due(kind="marker"))


def value_marker(table: Table, move: ValueMarker) -> None:
    table.set(marker=move.marker)


def mark_lowest(table: Table) -> None:
    now = colony(table.now)
    assert now.marker
    lowest = [
        card
        for card in now.plants_in_market[: now.rules.figures.terms.on_offer]
        if now.marker.piles or card not in now.markers
    ]
    if lowest:
        table.set(markers=now.markers | {card: now.markers.get(card, 0) + 1 for card in lowest})
        table.tell(OutpostDo.MARKERS, cards=lowest)


def doubt_markers(table: Table, before: Position, move: Correction) -> None:
    """Marks as guesses the markers on those cards that have come into the market in turns that were missed."""
    if part(move, SetTurn):
        new = {f"markers:{card}" for card in table.now.plants_in_market if card not in before.market}
        table.set(guessed=table.now.guessed | new.difference(figures_set(before, move)))
    gone = {f"markers:{card}" for card in before.market if card not in table.now.market}
    table.set(guessed=table.now.guessed - gone)


def drop_markers(table: Table) -> None:
    """Markers stay only on cards in the market."""
    now = colony(table.now)
    table.set(markers={card: count for card, count in now.markers.items() if card in now.market and count})
