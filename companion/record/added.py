"""The header `added`: single plants that join the deck."""

from companion.components.card_ids import CardId
from companion.components.figures import Figures
from companion.components.tables import big_plants
from companion.engine.facts import Refusal
from companion.record import syntax
from companion.record.cards import card_meant


def with_added(figures: Figures, text: str) -> tuple[Figures, tuple[CardId, ...]]:
    """Returns the figures with the big plants that the text names, and all its cards. Any other must be in the figures."""
    if not text:
        return figures, ()
    big = big_plants(figures)
    known = figures.plants | big
    added = tuple(dict.fromkeys(card_meant(known, card) for card in syntax.cards(text, big)))
    lacking = set(added) - set(figures.plants)
    if not lacking <= set(big):
        raise Refusal("setup.deck", "added", plants=sorted(big))
    return figures.with_plants({card: big[card] for card in lacking}) if lacking else figures, added


def idle_remark(figures: Figures, idle: tuple[CardId, ...]) -> Refusal:
    """Says that these plants add nothing, since the deck has them, and names the big plants that may be meant."""
    meant = [card for card in big_plants(figures) if card not in idle and int(card) in idle]
    return Refusal("setup.deck", "namesake" if meant else "idle", plants=idle, cards=meant)
