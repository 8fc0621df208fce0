"""The game's nouns, and how figures read inside a sentence."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from companion.components.fuel import Fuels, Plant
from companion.engine.deck import STEP3
from companion.engine.moves import Bid, Build, Buy, Move, Offer, Pass
from companion.engine.position import Due, Position
from companion.engine.setup import HouseRules, Setup
from companion.outpost.box import Card
from companion.outpost.colony import Colony, OutpostSetup
from companion.outpost.moves import Erect, Piece
from companion.words.language import later, t, tn

NOUNS = {
    "coal": later("coal"),
    "oil": later("oil"),
    "garbage": later("garbage"),
    "uranium": later("uranium"),
    "hybrid": later("coal or oil"),
    "none": later("no fuel"),
    "north": later("North"),
    "south": later("South"),
    "east": later("East"),
    "west": later("West"),
    "northeast": later("Northeast"),
    "northwest": later("Northwest"),
    "midwest": later("Midwest"),
    "southeast": later("Southeast"),
    "southwest": later("Southwest"),
    "main": later("Fuel market"),
    "red": later("Red"),
    "blue": later("Blue"),
    "green": later("Green"),
    "yellow": later("Yellow"),
    "purple": later("Purple"),
    "black": later("Black"),
    "orange": later("Orange"),
    "white": later("White"),
    "auction": later("Auction"),
    "fuel": later("Fuel"),
    "building": later("Building"),
    "bureaucracy": later("Bureaucracy"),
    "over": later("Game over"),
    "classic": later("Classic"),
    "recharged": later("Recharged"),
    "first-game": later("First game"),
    "trust": later("Against the Trust"),
    "Germany": later("Germany"),
    "USA": later("USA"),
    "China": later("China"),
    "Korea": later("Korea"),
    "EnBW Germany": later("EnBW Germany"),
    "house": later("house"),
    "plant": later("plant"),
    "shelter": later("shelter"),
    "technology": later("technology"),
    "Outpost": later("Outpost"),
    "Outpost practice set": later("Outpost practice set"),
    "Baden-Württemberg": later("Baden-Württemberg"),
}
HOUSE_RULES = {
    "regions": later("Regions in play"),
    "money": later("Starting money"),
    "plants": later("Plant limit"),
    "step2": later("Cities for Step 2"),
    "end": later("Cities to end"),
}
SOURCES = {
    "several": later("several independent sources agree"),
    "nearly": later("two sources agree on all but one (Birmingham–Memphis: 6 or 7)"),
    "one": later("one transcription only; compare it with your box"),
    "second-hand": later("second-hand, from other programs"),
    "own": later("entered from your own box"),
    "invented": later("invented for practice; not the published components"),
}
CARD_FIGURES = {
    "workers": later("Workers needed"),
    "powers": later("Cities powered"),
    "places": later("Shelter places"),
    "hiring": later("Saving per worker"),
    "output": later("Extra output per plant"),
    "income": later("Extra income"),
}
_DUE = {
    "choose": later("{player} opens an auction, or passes"),
    "must-choose": later("{player} must open an auction"),
    "bid": later("{player} bids {low} or more for card {plant}, or passes"),
    "describe": later("Describe card {plant}, which is new to the app"),
    "marker": later("Enter what a discount marker is worth"),
    "erect": later("{player} builds"),
    "arrange": later("{player} arranges the tableau and hires workers"),
    "collect": later("Collect income: {player}"),
    "scrap": later("{player} scraps a plant"),
    "draw": later("Turn over the top card of the deck"),
    "buy": later("{player} buys fuel"),
    "build": later("{player} builds"),
    "run": later("Run plants and collect income: {player}"),
    "place": later("{player} places a house for the Trust"),
}


def noun(key: str) -> str:
    """A table's own boards bring words that no catalogue has; those stay as typed."""
    return t(NOUNS[key]) if key in NOUNS else key


def listed(values: Iterable[object]) -> str:
    return t(", ").join(map(str, values)) or t("none")


def card(number: int) -> str:
    return t("Step 3") if number == STEP3 else str(number)


def cards(numbers: Iterable[int]) -> str:
    """Long runs are shortened: 14–19, 21, 22."""
    parts = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [card(number) for _, number in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 4 else run
    return listed(parts)


def heap(fuel: Fuels) -> str:
    parts = [t("{count} {kind}", count=count, kind=noun(kind)) for kind, count in fuel.named()]
    return " + ".join(parts) or t("no fuel")


def cities(count: int) -> str:
    return tn("{n} city", "{n} cities", count)


def plant(figures: Plant) -> str:
    fuel = t("{count} {kind}", count=figures.burns, kind=noun(figures.fuel)) if figures.burns else t("no fuel")
    return f"{fuel} → {cities(figures.powers)}"


def outpost_card(figures: Card) -> str:
    if figures.kind == "plant":
        return f"{tn('{n} worker', '{n} workers', figures.workers)} → {cities(figures.powers)}"
    effects = [f"{t(CARD_FIGURES[key])} {value}" for key in CARD_FIGURES if (value := getattr(figures, key))]
    return listed([*effects, figures.text] if figures.text else effects)


def piece(built: Piece) -> str:
    return f"{built.city} ({noun(built.kind)})" if built.city else noun(built.kind)


def phase(position: Position, name: str = "") -> str:
    name = name or position.phase
    return t("Administration") if name == "bureaucracy" and isinstance(position, Colony) else noun(name)


def due(waiting: Due | None) -> str:
    if waiting is None:
        return t("The game is over")
    kind = waiting.kind if waiting.may_pass else f"must-{waiting.kind}"
    first = waiting.options[0] if waiting.options else 0
    return t(_DUE[kind], player=listed(waiting.players), low=waiting.low, plant=first)


def quiet_move(move: Move) -> str:
    """A move that calls for no chore, so that the table can still see it was entered."""
    match move:
        case Offer(price=int()) | Bid():
            return t("{player} bids {price}", player=move.player, price=move.price)
        case Pass():
            return t("{player} passes", player=move.player)
        case Buy() if not any(move.fuel):
            return t("{player} buys nothing", player=move.player)
        case Build(cities=()) | Erect(pieces=()):
            return t("{player} builds nothing", player=move.player)
    return ""


def game_name(setup: Setup) -> str:
    parts = [setup.figures.board.name, setup.edition if setup.edition != "classic" else "", setup.variant]
    if isinstance(setup, OutpostSetup) and setup.box.invented:
        parts.append(t("not the published components"))
    return " · ".join(noun(part) for part in parts if part)


def house_rules(rules: HouseRules) -> str:
    return listed(f"{t(HOUSE_RULES[name])} {value}" for name, value in rules.chosen().items())


def worded(facts: Mapping[str, Any]) -> dict[str, str]:
    return {key: _worded(key, value) for key, value in facts.items()}


def _worded(key: str, value: Any) -> str:
    if isinstance(value, Fuels):
        return heap(value)
    if isinstance(value, Due):
        return due(value)
    if key == "choices":
        return t(" or ").join(map(heap, value))
    if key in ("kind", "market"):
        return noun(value)
    if key in ("regions", "markets", "phases"):
        return listed(map(noun, value))
    if key == "pieces":
        return listed(map(piece, value))
    if key in ("cards", "plants", "offer"):
        return cards(value)
    if isinstance(value, tuple | list):
        return listed(value)
    return card(value) if key in ("card", "plant", "piece") and isinstance(value, int) else str(value)
