"""How the game's pieces look. Each has a shape or a letter as well as a colour."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, takewhile
from math import ceil
from operator import eq
from string import ascii_uppercase
from typing import ClassVar, NamedTuple

from companion.components.fuel import Fuels, Plant
from companion.engine.deck import STEP3
from companion.engine.position import Player, Position
from companion.engine.setup import COLOURS, Setup
from companion.ui import art
from companion.ui.kit import svg
from companion.ui.kit.canvas import Region
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, Text, fit, joined, width
from companion.words import nouns
from companion.words.language import t

TOKENS = {"coal": "■", "oil": "●", "garbage": "▲", "uranium": "◆", "gas": "▼"}
WORKER = "●"


def short_name(setup: Setup, name: str, size: int) -> str:
    """Names that begin alike keep the part in which they differ."""
    short = fit(name, size)
    alike = [other for other in setup.players if other != name and fit(other, size) == short]
    if not alike:
        return short
    same = max(len(list(takewhile(bool, map(eq, name, other)))) for other in alike)
    start = fit(name, max(2, size // 2))
    tail = name[min(same, len(name) - 1) :]
    while width(start + tail) > size and len(tail) > 1:
        tail = tail[:-1]
    return start + tail


def name_chip(setup: Setup, name: str, size: int = 14) -> Span:
    return Span(f" {short_name(setup, name, size - 2)} ", f"bold on {setup.colour(name)}")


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


def neutral_colour(setup: Setup) -> str:
    return next(colour for colour in reversed(COLOURS) if colour not in map(setup.colour, setup.players))


def token(fuel: str) -> Span:
    return Span(TOKENS[fuel], f"on {fuel}")


def heap(fuel: Fuels) -> list[Span]:
    """A sign is followed by a space, since some fonts draw it wider than its cell."""
    return joined(Span(f"{count}{TOKENS[kind]} ", f"on {kind}") for kind, count in fuel.named())


def track(prices: tuple[int, ...], filled: int, colour: str, room: int, marked: int = 0) -> Text:
    """From the cheapest token on, each price in one block with its tokens. The `marked` cheapest are plus signs."""
    if filled:
        return _blocks(prices[len(prices) - filled :], colour, room, marked)
    return Span(t("sold out") if width(t("sold out")) <= room else "", "bad")


@lru_cache(maxsize=64)
def _blocks(prices: tuple[int, ...], colour: str, room: int, marked: int) -> tuple[Span, ...]:
    sign, shown = TOKENS.get(colour, WORKER), list[Span]()
    for price, run in groupby(enumerate(prices), lambda slot: slot[1]):
        block = Span(f"{price}:{''.join('+' if at < marked else sign for at, _ in run)} ", f"on {colour}")
        if width([*shown, block]) >= room:
            return *shown, Span("…" if width(shown) < room else "", "muted")
        shown += [block, Span(" ")]
    return tuple(shown)


class Face(NamedTuple):
    """A card's colour, what goes into it and what comes out."""

    colour: str
    taking: str
    giving: str = ""
    plant: Plant | None = None


class Faces:
    """How the cards and the cities of one position look."""

    has_review: ClassVar[bool] = True

    def __init__(self, position: Position) -> None:
        self.position = position

    def face(self, number: int) -> Face:
        plant = self.position.cards[number]
        if plant.mines:
            return Face("uranium", "◇", f"{plant.mines}{TOKENS['uranium']}", plant)
        signs = "".join(TOKENS[fuel] for fuel in plant.fuels) or "≈"
        return Face(art.colour_of(plant), f"{plant.burns or ''}{signs}", f"→{plant.powers}", plant)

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
        # Colours mean players here, so a city has none.
        return "key", signs

    def caveat(self) -> str:
        """What the map must say about itself."""
        return ""

    def _face(self, number: int) -> Face:
        return Face("grey", "III") if number == STEP3 else self.face(number)

    def words(self, number: int) -> str:
        return t("Step 3") if number == STEP3 else self.describe(number)

    def name_of(self, number: int) -> str:
        return self.words(number) if number == STEP3 else f"{number}: {self.words(number)}"

    def holdings_words(self, player: Player) -> str:
        return "; ".join([*map(self.name_of, player.plants), nouns.heap(player.fuel)])

    def chip(self, number: int) -> Span:
        """Gives the card's number in its colour."""
        return Span("III" if number == STEP3 else str(number), f"bold on {self._face(number).colour}")

    def described(self, number: int) -> list[Span]:
        return [self.chip(number), Span(f": {self.words(number)}")]

    def chips(self, numbers: Iterable[int]) -> list[Span]:
        return joined(self.chip(number) for number in numbers)

    def _card_picture(self, number: int, across: float, down: float) -> str:
        colour, taking, giving, plant = self._face(number)
        if plant:
            rules = self.position.rules
            kinds = plant.fuels or (plant.fuel,)
            burns = nouns.noun("mine") if plant.mines else "/".join(nouns.fuel_kind(rules, kind) for kind in kinds)
            return art.card(number, plant, burns, across, down)
        lines = ["" if number == STEP3 else str(number), taking, giving]
        return svg.rect(0, 0, across, down, colour, 6) + "".join(
            svg.letters(
                across / 2, (at + 0.6) * down / 3.2, text, svg.fitted(text, down / 4, across - 4), f"on-{colour}"
            )
            for at, text in enumerate(lines)
        )

    def paint_card(self, page: Page, region: Region, number: int, *, lit: bool, chosen: bool = False) -> None:
        """A card that is not lit keeps its colour only behind the number."""
        colour, taking, giving, _ = self._face(number)
        page.fill(region, colour if lit else "key2")
        page.fill(Region(region.x, region.y, region.width, 1), colour)
        inset = int(region.width > 5)
        page.put(region.x + inset, region.y, "" if number == STEP3 else str(number), "bold")
        page.put(region.right - 1, region.y, "✓" if chosen else "", "bold")
        page.put(region.x + (region.width - width(taking)) // 2, region.y + 1, taking)
        page.put(region.right - width(giving) - inset, region.bottom - 1, giving, "bold")
        if page.look.aspect:
            across, down = page.look.units(region)
            card = svg.moved(self._card_picture(number, across - 6, down - 8), 3, 4)
            ring = svg.rect(3, 4, across - 6, down - 8, "", 7, "accent", 6) if chosen else ""
            page.picture(region, (card if lit else svg.faded(card, 0.6)) + ring, self.name_of(number))

    def holdings_picture(self, player: Player, across: float, down: float) -> str:
        """The player's plants, and beside them the fuel that they hold."""
        beside = art.HEAP * ceil(len(player.fuel.named()) / 2)
        pitch = min(80, (across - beside) / max(1, len(player.plants)))
        cards = (
            art.small_card(number, self.position.cards[number], at * pitch, pitch - 4, down)
            for at, number in enumerate(player.plants)
        )
        return "".join(cards) + art.heap(player.fuel, len(player.plants) * pitch, down)
