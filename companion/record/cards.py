"""Reading the cards of one game, where two can have one number."""

from collections.abc import Mapping

from companion.components.card_ids import PLUS, CardId, mark_of
from companion.components.figures import Figures
from companion.components.fuel import Plant
from companion.components.tables import set_1
from companion.record import syntax


def card_meant(plants: Mapping[CardId, Plant], card: CardId) -> CardId:
    """Drops the plus from a card of Set 1 that has no namesake among these plants, and so needs none."""
    if mark_of(card) != PLUS or card in plants:
        return card
    number = int(card)
    return number if number in plants and plants[number] == set_1().get(number) else card


class CardReader:
    def __init__(self, figures: Figures) -> None:
        self.plants = figures.plants

    def card(self, text: str) -> CardId:
        return card_meant(self.plants, syntax.card(text))

    def cards(self, text: str) -> tuple[CardId, ...]:
        return tuple(card_meant(self.plants, card) for card in syntax.cards(text, self.plants))
