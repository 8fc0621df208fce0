"""The header `added`: single plants that join the deck."""

from companion.components.card_ids import PLUS, CardId, card_id
from companion.components.figures import Figures
from companion.components.tables import big_plants, set_1
from companion.engine.facts import Refusal


def _meant(figures: Figures, card: CardId) -> CardId:
    """Drops the plus from a card of Set 1 that needs none."""
    number = int(card)
    is_plain = number in big_plants(figures) or figures.plants.get(number) == set_1().get(number, False)
    return number if card == card_id(number, PLUS) and card not in figures.plants and is_plain else card


def with_added(figures: Figures, named: tuple[CardId, ...]) -> tuple[Figures, tuple[CardId, ...]]:
    """Returns the figures with the big plants among these, and the cards' ids. Any other must be in the figures already."""
    added, big = tuple(dict.fromkeys(_meant(figures, card) for card in named)), big_plants(figures)
    lacking = set(added) - set(figures.plants)
    if not lacking <= set(big):
        raise Refusal("setup.deck", "added", plants=sorted(big))
    return figures.with_plants({card: big[card] for card in lacking}) if lacking else figures, added


def idle_remark(figures: Figures, idle: tuple[CardId, ...]) -> Refusal:
    """Says that these plants add nothing, since the deck has them, and names the big plants that may be meant."""
    meant = [card for card in big_plants(figures) if card not in idle and int(card) in idle]
    return Refusal("setup.deck", "namesake" if meant else "idle", plants=idle, cards=meant)
