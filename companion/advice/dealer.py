"""Chance, for games with no real deck."""

from random import Random

from companion.components.figures import Figures
from companion.engine.deck import Deck
from companion.engine.moves import Draw
from companion.engine.position import Position
from companion.rules.assemble import closed_cities, opening_choice


def deal(position: Position, random: Random) -> Draw:
    """Draws a card from the position's deck."""
    return deal_from(position.deck, random)


def deal_from(deck: Deck, random: Random) -> Draw:
    """Draws a card by the deck's chances. That is the same as shuffling, and leaves nothing to peek at."""
    chances = sorted(deck.chances().items())
    return Draw(random.choices([card for card, _ in chances], [float(p) for _, p in chances])[0])


def deal_opening(figures: Figures, players: int, variant: str | None, random: Random) -> tuple[int, ...]:
    cards, included = opening_choice(figures, players, variant)
    others = [card for card in cards if card not in included]
    count = figures.terms.market_sizes[0] - len(included)
    return tuple(sorted((*included, *random.sample(others, count)))) if len(others) >= count else ()


def deal_blocked(figures: Figures, players: int, random: Random) -> tuple[str, ...]:
    blocked: list[str] = []
    for price, count in closed_cities(figures, players).items():
        cities = [city for city in figures.board.cities if figures.spaces(city)[0][0] == price]
        blocked += random.sample(cities, min(count, len(cities)))
    return tuple(blocked)
