"""The game's pieces, as a page shows them. Each has a shape or a letter as well as a colour."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from operator import eq
from string import ascii_uppercase
from typing import NamedTuple

from companion.components.fuel import NO_FUEL, Fuels, Plant
from companion.engine.deck import STEP3
from companion.engine.other_cards import OtherCard
from companion.engine.position import Position
from companion.engine.setup import COLOURS, Setup
from companion.ui.kit.text import Chip, Face, Pawn, Span, Text, Token, length, shortened
from companion.words import nouns
from companion.words.language import language_in_use, t

SHORT_NAME = 12
"""Letters. A name that stands among other things has no more."""


def short_among(names: Iterable[str], name: str, most: int = SHORT_NAME) -> str:
    """Gives the name in at most so many letters. Names that begin alike keep the part in which they differ."""
    short = shortened(name, most)
    alike = [other for other in names if other != name and shortened(other, most) == short]
    if not alike:
        return short
    same = max(len(list(takewhile(bool, map(eq, name, other)))) for other in alike)
    start = shortened(name, max(2, most // 2))
    tail = name[min(same, len(name) - 1) :]
    while length(start + tail) > most and len(tail) > 1:
        tail = tail[:-1]
    return start + tail


_short_among = lru_cache(maxsize=64)(short_among)


def short_name(setup: Setup, name: str, most: int = SHORT_NAME) -> str:
    return _short_among(setup.players, name, most)


@lru_cache(maxsize=8)
def letters(players: tuple[str, ...]) -> dict[str, str]:
    """Gives each player a letter that is theirs alone: their initial, if it is free."""
    found: dict[str, str] = {}
    for name in sorted(players, key=lambda name: not name[:1].isascii() or not name[:1].isalnum()):
        own = [letter for letter in name.upper() if letter.isalnum() and length(letter) == 1]
        found[name] = next(
            letter for letter in (*own[:1], *own[::-1], *ascii_uppercase) if letter not in found.values()
        )
    return found


def pawn(setup: Setup, name: str) -> Pawn:
    """Gives the player's pawn, with their short name beside it."""
    return Pawn(letters(setup.players)[name], setup.colour(name), short_name(setup, name))


def house(setup: Setup, name: str) -> Pawn:
    """Gives the player's pawn, with no name."""
    return Pawn(letters(setup.players)[name], setup.colour(name))


def neutral_pawn(setup: Setup, title: str = "") -> Pawn:
    free = (colour for colour in reversed(COLOURS) if colour not in map(setup.colour, setup.players))
    return Pawn("†", next(free), title)


def heap(fuel: Fuels) -> tuple[Token, ...]:
    return tuple(Token(kind, count, nouns.heap(NO_FUEL.having(kind, count))) for kind, count in fuel.named())


def plant_face(number: int, plant: Plant) -> Face:
    return _plant_face(number, plant, language_in_use())


@lru_cache(maxsize=256)
def _plant_face(number: int, plant: Plant, _language: str) -> Face:
    says = f"{number}: {nouns.plant(plant)}"
    if isinstance(plant, OtherCard):
        return Face(str(number), plant.colour, says, gives=str(plant.units), emblem=plant.emblem, note=t(plant.title))
    colour = "hybrid" if plant.is_hybrid else plant.fuel
    return Face(str(number), colour, says, plant.fuels or ("none",), plant.burns, str(plant.powers), "house")


class Publication(NamedTuple):
    """A game as BoardGameGeek lists it. The `key` is this app's own, and `bgg` is the id there."""

    name: str
    key: str
    bgg: int | None = None


_POWER_GRID = Publication("Power Grid", "power-grid", 2651)
_LISTED_APART = {"deluxe": Publication("Power Grid Deluxe: Europe/North America", "power-grid-deluxe", 155873)}
"""By the edition."""


class PiecePresenter:
    """How the cards and the cities of one position look."""

    def __init__(self, position: Position) -> None:
        self.position = position

    def publication(self) -> Publication:
        return _LISTED_APART.get(self.position.rules.setup.edition, _POWER_GRID)

    def card_face(self, number: int) -> Face:
        return plant_face(number, self.position.cards[number])

    def describe(self, number: int) -> str:
        return nouns.plant(self.position.cards[number])

    def signs(self, city: str) -> Text:
        """Gives what stands before a city's houses on the map."""
        rules = self.position.rules
        board = rules.figures.board
        if city in rules.setup.blocked:
            return Span("✕", "muted")
        if arrival := rules.network.arrival.get(city):
            return Span(f"+{arrival}", "muted")
        is_special = board.cities[city].spaces and not all(each.spaces for each in board.cities.values())
        return Span("◇", "accent") if is_special else ""

    def caveat(self) -> str:
        """Gives what the map must say about itself."""
        return ""

    def face(self, number: int) -> Face:
        """Gives the face of any card, the Step 3 card included."""
        return Face("III", "grey", t("Step 3"), note=t("Step 3")) if number == STEP3 else self.card_face(number)

    def faces(self, numbers: Iterable[int]) -> list[Face]:
        return [self.face(number) for number in numbers]

    def words(self, number: int) -> str:
        return t("Step 3") if number == STEP3 else self.describe(number)

    def chip(self, number: int) -> Chip:
        """Gives the card's number in its colour."""
        face = self.face(number)
        return Chip(face.number, face.colour)
