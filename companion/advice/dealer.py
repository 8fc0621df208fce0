"""Chance, for games with no real deck."""

from random import Random

from companion.components.figures import Figures
from companion.engine.moves import Draw
from companion.engine.plant_market import MARKET_SIZE
from companion.engine.position import Position
from companion.variants.recharged import plugs


def deal(position: Position, random: Random) -> Draw:
    """Drawing by the deck's chances is the same as having shuffled it, and leaves nothing to peek at."""
    chances = sorted(position.deck.chances().items())
    return Draw(random.choices([card for card, _ in chances], [float(p) for _, p in chances])[0])


def deal_opening(figures: Figures, random: Random) -> tuple[int, ...]:
    cards = plugs(figures)
    return tuple(sorted(random.sample(cards, MARKET_SIZE))) if cards else ()
