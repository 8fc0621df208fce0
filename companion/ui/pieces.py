"""How the game's pieces look. Each has a shape or a letter as well as a colour."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase

from textual.geometry import Region

from companion.components.fuel import Fuels
from companion.engine.deck import STEP3
from companion.engine.position import Position
from companion.engine.setup import COLOURS, Setup
from companion.outpost.colony import Colony
from companion.ui.kit.canvas import Canvas
from companion.ui.kit.text import Span, fit, joined, width
from companion.words import nouns
from companion.words.language import t

TOKENS = {"coal": "■", "oil": "●", "garbage": "▲", "uranium": "◆", "hybrid": "■●", "none": "≈"}
WORKER = "●"
HIDDEN = "•••"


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


def face(position: Position, number: int) -> tuple[str, str, str]:
    """A card's colour, what goes into it and what comes out."""
    if number == STEP3:
        return "grey", "III", ""
    if not isinstance(position, Colony):
        plant = position.rules.figures.plants[number]
        return plant.fuel, f"{plant.burns or ''}{TOKENS[plant.fuel]}", f"→{plant.powers}"
    if (card := position.cards.get(number)) is None:
        return "grey", "?", ""
    if card.kind == "plant":
        return card.kind, f"{card.workers}{WORKER}", f"→{card.powers}"
    if card.kind == "shelter":
        return card.kind, f"⌂{card.places}", ""
    effects = {f"{WORKER}−{card.hiring}": card.hiring, f"→+{card.output}": card.output, f"€+{card.income}": card.income}
    shown = [text for text, value in effects.items() if value]
    return card.kind, "★", shown[0] if len(shown) == 1 and not card.text else "…"


def card_chip(position: Position, number: int, *, long: bool = True) -> Span:
    colour, taking, giving = face(position, number)
    return Span(f" {number} {taking}{giving} " if long else str(number), f"bold on {colour}")


def card_chips(position: Position, numbers: Iterable[int], *, long: bool = True) -> list[Span]:
    return joined(card_chip(position, number, long=long) for number in numbers)


def card_words(position: Position, number: int) -> str:
    if isinstance(position, Colony):
        card = position.cards.get(number)
        return f"{nouns.noun(card.kind)}: {nouns.outpost_card(card)}" if card else "?"
    return t("Step 3") if number == STEP3 else nouns.plant(position.rules.figures.plants[number])


def paint_card(canvas: Canvas, region: Region, position: Position, number: int, *, lit: bool) -> None:
    """A card that is not lit keeps its colour only behind the number."""
    colour, taking, giving = face(position, number)
    canvas.fill(region, colour if lit else "key2")
    canvas.fill(Region(region.x, region.y, region.width, 1), colour)
    inset = region.width > 5
    canvas.put(region.x + inset, region.y, "" if number == STEP3 else str(number), "bold")
    canvas.put(region.x + (region.width - width(taking)) // 2, region.y + 1, taking)
    canvas.put(region.right - width(giving) - inset, region.bottom - 1, giving, "bold")
