"""Reading the cards of one game, where two can have one number."""

from companion.components.card_ids import PLUS, CardId, card_id, mark_of
from companion.components.figures import Figures
from companion.components.tables import set_1
from companion.record import syntax


class CardReader:
    def __init__(self, figures: Figures) -> None:
        plants = figures.plants
        self.marked = frozenset(filter(mark_of, plants))
        from_set_1 = (number for number, plant in set_1().items() if plants.get(number) == plant)
        self.spellings = {plus: number for number in from_set_1 if (plus := card_id(number, PLUS)) not in plants}
        """A card of Set 1 that has no namesake in this game needs no plus, but may be written with one."""

    def card(self, text: str) -> CardId:
        found = syntax.card(text)
        return self.spellings.get(found, found)

    def cards(self, text: str) -> tuple[CardId, ...]:
        return tuple(self.spellings.get(found, found) for found in syntax.cards(text, self.marked))
