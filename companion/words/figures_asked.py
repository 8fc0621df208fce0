"""Answers that are looked up in a game's figures: an income, a plant, a city or a path."""

import re
from collections.abc import Iterator
from itertools import chain

from companion.components.card_ids import MARKS, mark_of
from companion.components.names import fold
from companion.engine.ruleset import Ruleset
from companion.record.cards import CardReader
from companion.record.syntax import with_fractions
from companion.record.vocabulary import NUMBERS
from companion.rules.space_help import city_spaces
from companion.words import nouns
from companion.words.language import t
from companion.words.reference import TOPICS, Topic, paragraphs, passages

_CITIES = re.compile(
    r"(\d{1,3}|[a-zäöüß]+|[一二两三四五六七八九十]{1,3}) ?(?:cit(?:y|ies)|towns?|houses?|städten?|stadt|[个座]城市)"
)
_INCOME = re.compile(
    r"\b(?:income|earn\w*|paid|pays?|payout|payment|get|money|einkommen|bekomm\w*|verdien\w*)\b|收入|得到"
)
_POWERING = re.compile(
    r"\b(?:power\w*|for \w+ cities|für \w+ (?:städte|staedte|stadt)|suppl\w*|income|earn\w*|paid|payout|versorg\w*|einkommen)\b|供电|收入"
)
_COMPARING = re.compile(r"\b(?:but|more than|step|trigger|win|end|aber|stufe)\b")
_ID = rf"(\d{{1,3}}(?![0-9a-z])[{''.join(MARKS)}]?)"
_NAMED = rf"(?:plants?|cards?|kraftwerk|karte|number) #?{_ID}|\b{_ID} plant\b|{_ID}号"
_PLANT = re.compile(rf"{_NAMED}|\b(\d{{1,3}}[{''.join(MARKS)}])(?! ?\d)")
_PLANT_ALONE = re.compile(rf"\W*(?:(?:power )?(?:{_NAMED})(?:发?电厂)?|{_ID})[ .?？]*")
_PRINTED = re.compile(
    r"^(?:what (?:does|is)|was (?:ist|kann|verbraucht)) (?:\w+ )?(?:power )?(?:plant|kraftwerk|\d)|how many cities does|\b(?:burns?|needs?|uses?|braucht)\b|消耗|烧"
)
_MISSING = re.compile(r"\b(?:no|missing|where|exists?|is there|find|lost|kein\w*|fehl\w*|wo|gibt)\b|没有|缺|哪")
_REGION = re.compile(r"\b(?:region|area|zone|colou?r|gebiet|farbe)|区域")
_COST = re.compile(r"\b(?:costs?|how much|price|free|pay|kost\w*|wie ?viel|preis)\b|多少|费用")
_PATH = re.compile(r"\b(?:connect\w*|links?|path|from|reach|get to|verbind\w*|anschl\w*)\b|连接")
_FUEL = re.compile(r"\b(?:fuel|resources?|coal|oil|garbage|trash|uranium|nuclear|müll|uran)\b|垃圾")


def _topic(key: str, text: str) -> Topic:
    return Topic(key, t(TOPICS[key]), [text])


def _income(rules: Ruleset, text: str) -> Iterator[Topic]:
    words = (word for word in _CITIES.findall(text) if word not in ("a", "an"))
    counts = [int(word) if word.isdecimal() else NUMBERS[word] for word in words if word.isdecimal() or word in NUMBERS]
    if counts and _INCOME.search(text) and _POWERING.search(text) and (len(counts) > 1 or not _COMPARING.search(text)):
        cities, amount = nouns.cities(min(counts)), rules.figures.payment(min(counts))
        yield _topic("income", t("Powering {cities} pays {amount}.", cities=cities, amount=amount))


def _plant(rules: Ruleset, text: str) -> Iterator[Topic]:
    text, plants = with_fractions(text), rules.figures.plants
    alone = _PLANT_ALONE.fullmatch(text)
    if not ((found := alone or _PLANT.search(text)) and plants):
        return
    number, asks_figures = CardReader(rules.figures).card("".join(found.groups(""))), alone or _PRINTED.search(text)
    # A bare number can mean either of two cards, and one with a mark means that card alone.
    meant = [card for card in sorted(plants) if number in (card, int(card))]
    if any(map(mark_of, meant)):
        if asks_figures:
            yield Topic("market", t(TOPICS["market"]), [f"{card}: {nouns.plant(plants[card])}" for card in meant])
    elif number not in plants:
        if not rules.terms.lacks_plants and (_MISSING.search(text) or asks_figures):
            said = t(
                "There is no plant {plant}. The plants are {plants}.", plant=number, plants=nouns.cards(sorted(plants))
            )
            yield _topic("setup", said)
    elif number not in rules.deck_plants:
        steps = (each for each in passages(rules) if each.is_step and number in each.facts.get("plants", ()))
        yield from (_topic("setup", said) for said in paragraphs(rules, steps))
    elif asks_figures:
        yield _topic("market", f"{number}: {nouns.plant(plants[number])}")


def _cities_named(rules: Ruleset, text: str) -> list[str]:
    """Gives them in the order of the question. A name has up to three words."""
    cities = rules.figures.board.cities
    known = {fold(name): city for city in rules.network.links for name in (city, *cities[city].also)}
    words = re.findall(r"[^\W\u4e00-\u9fff]+", text)
    runs = (fold("".join(words[at : at + size])) for at in range(len(words)) for size in (3, 2, 1))
    return list(dict.fromkeys(known[run] for run in runs if run in known))


def _places(rules: Ruleset, text: str) -> Iterator[Topic]:
    board, named = rules.figures.board, _cities_named(rules, text)
    if len(named) == 1 and _REGION.search(text) and len(board.regions) > 1:
        region = nouns.noun(board.cities[named[0]].region)
        yield _topic("setup", t("{city} is a city of the region {region}.", city=named[0], region=region))
    elif len(named) == 1 and _COST.search(text) and not (_PATH.search(text) or _FUEL.search(text)):
        yield _topic("building", nouns.say(city_spaces(named, rules.spaces[named[0]])))
    elif len(named) == 2 and (_COST.search(text) or _PATH.search(text)):
        start, goal = reversed(named) if re.search(rf"from {re.escape(named[1].casefold())}", text) else named
        cost, path = rules.network.connect((start,), goal)
        if path:
            said = t("The cheapest path from {start} to {goal} costs {cost}, and the house comes on top.")
            yield _topic("building", said.format(start=start, goal=goal, cost=cost))


def figures_asked(rules: Ruleset, question: str) -> list[Topic]:
    text = question.casefold()
    return list(chain(_income(rules, text), _plant(rules, text), _places(rules, text)))
