"""How the game's pieces look. Each has a shape or a letter as well as a colour."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from string import ascii_uppercase
from typing import ClassVar, NamedTuple

from companion.components.fuel import Fuels
from companion.engine.deck import STEP3
from companion.engine.position import Position
from companion.engine.setup import COLOURS, Setup
from companion.ui.kit.canvas import Canvas, Region
from companion.ui.kit.text import Span, fit, joined, width
from companion.words import nouns
from companion.words.language import t

TOKENS = {"coal": "■", "oil": "●", "garbage": "▲", "uranium": "◆", "hybrid": "■●", "none": "≈"}
WORKER = "●"


def name_chip(setup: Setup, name: str, size: int = 14) -> Span:
    return Span(f" {fit(name, size - 2)} ", f"bold on {setup.colour(name)}")


@lru_cache(maxsize=8)
def _letters(players: tuple[str, ...]) -> dict[str, str]:
    letters: dict[str, str] = {}
    for name in sorted(players, key=lambda name: not name[:1].isascii() or not name[:1].isalnum()):
        own = [letter for letter in name.upper() if letter.isalnum() and width(letter) == 1]
        letters[name] = next(
            letter for letter in (*own[:1], *own[::-1], *ascii_uppercase) if letter not in letters.values()
        )
    return letters


def house(setup: Setup, name: str) -> Span:
    """A letter that is this player's alone: their initial, if it is free."""
    return Span(_letters(setup.players)[name], f"bold on {setup.colour(name)}")


def trust_colour(setup: Setup) -> str:
    return next(colour for colour in reversed(COLOURS) if colour not in map(setup.colour, setup.players))


def token(fuel: str, text: object = "") -> Span:
    return Span(f"{TOKENS[fuel]}{text}", f"on {fuel}")


def heap(fuel: Fuels) -> list[Span]:
    return joined(token(kind, count) for kind, count in fuel.named())


def track(prices: tuple[int, ...], filled: int, colour: str, room: int) -> list[Span]:
    """The slots by price, with a token in each full one. A narrow track starts at the cheapest token."""
    first, sign = len(prices) - filled, TOKENS.get(colour, WORKER)
    by_price = groupby(enumerate(prices), lambda slot: slot[1])
    groups = [(price, [at >= first for at, _ in run]) for price, run in by_price]

    def slots(price: int, empty: int, full: int) -> list[Span]:
        return [Span(f" {price}", "muted"), Span("·" * empty, "line faint"), Span(sign * full, f"on {colour}")]

    whole = [span for price, full in groups for span in slots(price, full.count(False), sum(full))]
    if width(whole) <= room:
        return whole
    shown: list[Span] = []
    for price, full in groups:
        if any(full):
            if width(more := [*shown, *slots(price, 0, sum(full))]) >= room:
                return [*shown, Span("…", "muted")]
            shown = more
    return shown or [Span(f" {t('sold out')}", "bad")]


class Face(NamedTuple):
    """A card's colour, what goes into it and what comes out."""

    colour: str
    taking: str
    giving: str = ""


class Faces:
    """How the cards and the cities of one position look."""

    has_review: ClassVar[bool] = True

    def __init__(self, position: Position) -> None:
        self.position = position

    def face(self, number: int) -> Face:
        plant = self.position.cards[number]
        if plant.mines:
            return Face("uranium", "◇", f"{plant.mines}{TOKENS['uranium']}")
        return Face(plant.fuel, f"{plant.burns or ''}{TOKENS[plant.fuel]}", f"→{plant.powers}")

    def describe(self, number: int) -> str:
        return nouns.plant(self.position.cards[number])

    def site(self, city: str) -> tuple[str, list[Span]]:
        """The colour of a city's label, and the signs that stand before its houses."""
        rules = self.position.rules
        board = rules.figures.board
        if city in rules.setup.blocked:
            return "key2", [Span("✕", "muted")]
        signs = []
        if arrival := rules.network.arrival.get(city):
            signs.append(Span(f"+{arrival} ", "muted"))
        elif board.cities[city].spaces and not all(each.spaces for each in board.cities.values()):
            signs.append(Span("◇", "accent"))
        return board.regions[board.cities[city].region], signs

    def caveat(self) -> str:
        """What the map must say about itself."""
        return ""

    def _face(self, number: int) -> Face:
        return Face("grey", "III") if number == STEP3 else self.face(number)

    def words(self, number: int) -> str:
        return t("Step 3") if number == STEP3 else self.describe(number)

    def chip(self, number: int, *, long: bool = True) -> Span:
        colour, taking, giving = self._face(number)
        label = "III" if number == STEP3 else f"{number} {taking}{giving}" if long else str(number)
        return Span(f" {label} " if long else label, f"bold on {colour}")

    def chips(self, numbers: Iterable[int], *, long: bool = True) -> list[Span]:
        return joined(self.chip(number, long=long) for number in numbers)

    def paint_card(self, canvas: Canvas, region: Region, number: int, *, lit: bool) -> None:
        """A card that is not lit keeps its colour only behind the number."""
        colour, taking, giving = self._face(number)
        canvas.fill(region, colour if lit else "key2")
        canvas.fill(Region(region.x, region.y, region.width, 1), colour)
        inset = region.width > 5
        canvas.put(region.x + inset, region.y, "" if number == STEP3 else str(number), "bold")
        canvas.put(region.x + (region.width - width(taking)) // 2, region.y + 1, taking)
        canvas.put(region.right - width(giving) - inset, region.bottom - 1, giving, "bold")
