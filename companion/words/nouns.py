"""The game's nouns, and how figures read inside a sentence."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from companion.components.card_ids import mark_of
from companion.components.fuel import Fuels, Plant, PlantKind, fuels_of
from companion.components.text import N_, Sentence
from companion.engine.deck import STEP3
from companion.engine.other_cards import OtherCard
from companion.engine.position import Due, Position
from companion.engine.ruleset import Ruleset
from companion.engine.setup import HouseRules, Setup
from companion.words.language import t, tn, worded_for

NOUNS = {
    "coal": N_("coal"),
    "oil": N_("oil"),
    "garbage": N_("garbage"),
    "uranium": N_("uranium"),
    "none": N_("no fuel"),
    "north": N_("North"),
    "south": N_("South"),
    "east": N_("East"),
    "west": N_("West"),
    "northeast": N_("Northeast"),
    "northwest": N_("Northwest"),
    "midwest": N_("Midwest"),
    "southeast": N_("Southeast"),
    "southwest": N_("Southwest"),
    "centre": N_("Centre"),
    "gas": N_("gas"),
    "biogas": N_("biogas"),
    "main": N_("Fuel market"),
    "red": N_("Red"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "yellow": N_("Yellow"),
    "purple": N_("Purple"),
    "black": N_("Black"),
    "orange": N_("Orange"),
    "white": N_("White"),
    "auction": N_("Auction"),
    "fuel": N_("Fuel"),
    "building": N_("Building"),
    "bureaucracy": N_("Bureaucracy"),
    "over": N_("Game over"),
    "classic": N_("Classic"),
    "recharged": N_("Recharged"),
    "deluxe": N_("Deluxe"),
    "set-1": N_("Set 1"),
    "set-2": N_("Set 2"),
    "mixed": N_("Both decks"),
    "first-game": N_("First game"),
    "trust": N_("Against the Trust"),
    "Germany": N_("Germany"),
    "USA": N_("USA"),
    "China": N_("China"),
    "Korea": N_("Korea"),
    "EnBW Germany": N_("EnBW Germany"),
    "house": N_("house"),
    "plant": N_("plant"),
    "shelter": N_("shelter"),
    "technology": N_("technology"),
    "Outpost": N_("Outpost"),
    "Outpost practice set": N_("Outpost practice set"),
    "Baden-Württemberg": N_("Baden-Württemberg"),
    "France": N_("France"),
    "Italy": N_("Italy"),
    "Benelux": N_("Benelux"),
    "Central Europe": N_("Central Europe"),
    "Brazil": N_("Brazil"),
    "Spain and Portugal": N_("Spain and Portugal"),
    "Québec": N_("Québec"),
    "Russia": N_("Russia"),
    "Japan": N_("Japan"),
    "Northern Europe": N_("Northern Europe"),
    "UK and Ireland": N_("UK and Ireland"),
    "India": N_("India"),
    "Australia": N_("Australia"),
    "Middle East": N_("Middle East"),
    "South Africa": N_("South Africa"),
    "Bremen": N_("Bremen"),
    "Manhattan": N_("Manhattan"),
    "Poland": N_("Poland"),
    "Austria": N_("Austria"),
    "Portugal": N_("Portugal"),
    "Norway": N_("Norway"),
    "Denmark": N_("Denmark"),
    "the Republic of Ireland": N_("the Republic of Ireland"),
    "Europe": N_("Europe"),
    "North America": N_("North America"),
}
HOUSE_RULES = {
    "regions": N_("Regions in play"),
    "money": N_("Starting money"),
    "plants": N_("Plant limit"),
    "step2": N_("Cities for Step 2"),
    "end": N_("Cities to end"),
    "unsold": N_("Plants that leave when nobody buys"),
}
SOURCES = {
    "several": N_("several independent sources agree"),
    "nearly": N_("several independent sources agree"),
    "partly-own": N_("several sources agree, but you enter one city's from your own box"),
    "one": N_("one transcription only; compare it with your box"),
    "second-hand": N_("second-hand, from other programs"),
    "own": N_("entered from your own box"),
    "invented": N_("invented for practice; not the published components"),
}
_DUE = {
    "choose": N_("{player} opens an auction, or passes"),
    "must-choose": N_("{player} must open an auction"),
    "bid": N_("{player} bids {low} or more for plant {plant}, or passes"),
    "scrap": N_("{player} scraps a plant"),
    "draw": N_("Turn over the top card of the deck"),
    "buy": N_("{player} buys fuel"),
    "build": N_("{player} builds"),
    "run": N_("Run plants and collect income: {player}"),
}


def noun(key: str) -> str:
    """Translates a noun. A table's own boards bring words that no catalogue has, and those stay as typed."""
    return t(NOUNS[key]) if key in NOUNS else key


def listed(values: Iterable[object]) -> str:
    return t(", ").join(map(str, values)) or t("none")


def card(number: int) -> str:
    return t("Step 3") if number == STEP3 else str(number)


def cards(numbers: Iterable[int]) -> str:
    """Lists the cards with long runs shortened, as in 14–19, 21, 22."""
    parts = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: str(pair[1]) if mark_of(pair[1]) else pair[1] - pair[0]):
        run = [card(number) for _, number in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 4 else run
    return listed(parts)


def heap(fuel: Fuels) -> str:
    parts = [t("{count} {kind}", count=count, kind=noun(kind)) for kind, count in fuel.named()]
    return " + ".join(parts) or t("no fuel")


def cities(count: int) -> str:
    return tn("{n} city", "{n} cities", count)


def plant_kind(kind: PlantKind) -> str:
    return t(" or ").join(map(noun, fuels_of(kind))) or noun(kind)


def plant(figures: Plant) -> str:
    if isinstance(figures, OtherCard):
        return say(figures.describe())
    fuel = t("{count} {kind}", count=figures.burns, kind=plant_kind(figures.fuel)) if figures.burns else t("no fuel")
    stores = f" ({t('stores {count}', count=figures.stores)})" if figures.stores else ""
    return f"{fuel} → {cities(figures.powers)}{stores}"


def piece(city: str, kind: str) -> str:
    return f"{city} ({noun(kind)})" if city else noun(kind)


def round_number(position: Position) -> str:
    return str(position.known_round or "?")


def phase(position: Position, name: str = "") -> str:
    name = name or position.phase
    return worded_for(position.rules, name, NOUNS[name])


def fuel_kind(rules: Ruleset, fuel: str) -> str:
    """Returns the fuel's name on this board."""
    return noun(rules.terms.fuel_names.get(fuel, fuel))


def due(waiting: Due | None, rules: Ruleset) -> str:
    if waiting is None:
        return t("The game is over")
    kind = waiting.kind if waiting.may_pass else f"must-{waiting.kind}"
    first = waiting.options[0] if waiting.options else 0
    return worded_for(rules, kind, _DUE.get(kind, "")).format(
        player=listed(waiting.players), low=waiting.low, plant=first
    )


def game_name(setup: Setup) -> str:
    parts = [setup.figures.board.name]
    if setup.edition != "classic":
        parts.append(setup.edition)
    if setup.deck:
        parts.append(setup.deck)
    if setup.printing:
        parts.append(t("classic printing"))
    if setup.variant:
        parts.append(setup.variant)
    if setup.figures.board.sources.get("links") == "invented":
        parts.append(t("not the published components"))
    return " · ".join(map(noun, parts))


def house_rules(rules: HouseRules) -> str:
    return listed(f"{t(HOUSE_RULES[name])} {value}" for name, value in rules.chosen().items())


def house_rules_line(setup: Setup) -> list[str]:
    """Returns a line that lists the house rules, or no line if there are none."""
    return [t("House rules: {rules}", rules=house_rules(setup.house_rules))] if setup.house_rules.chosen() else []


def say(said: Sentence) -> str:
    return t(said.text).format_map(worded(said.facts))


PRACTICE_TEXT = N_("Each house that you build costs 2 less.")


def card_text(text: str) -> str:
    """Translates the text of a practice card. A table's own words stay as they are."""
    return t(text) if text == PRACTICE_TEXT else text


def worded(facts: Mapping[str, Any]) -> dict[str, str]:
    return {key: _worded(key, value) for key, value in facts.items()}


def _worded(key: str, value: Any) -> str:
    if isinstance(value, Fuels):
        return heap(value)
    if isinstance(value, Sentence):
        return say(value)
    if isinstance(value, int):
        return card(value) if key in ("card", "plant", "piece") else str(value)
    if key == "text" and isinstance(value, str):
        return card_text(value)
    if key in ("tracks", "mends"):
        return listed(map(say, value))
    if key == "choices":
        return t(" or ").join(map(heap, value))
    if key == "meanings":
        return t(" or ").join(f"“{meaning}”" for meaning in value)
    if key == "slots":
        return listed(t("{count} on {price}", count=count, price=price) for price, count in value)
    if key == "kind":
        return plant_kind(value)
    if key == "market":
        return noun(value)
    if key in ("regions", "markets", "phases", "countries"):
        return listed(map(noun, value))
    if key == "pieces":
        return listed(piece(*each) for each in value)
    if key in ("cards", "plants", "offer"):
        return cards(value)
    return listed(value) if isinstance(value, tuple | list) else str(value)
