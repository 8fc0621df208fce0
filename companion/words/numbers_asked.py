"""The numbers in a question: how many players it is about, and a count of cities or a plant that it asks for."""

import re
from collections.abc import Iterator

from companion.components.figures import PLAYER_COUNTS
from companion.engine.ruleset import Ruleset
from companion.record.vocabulary import NUMBERS
from companion.words import nouns
from companion.words.language import t
from companion.words.reference import TOPICS, Topic

_NUMBER = r"(\d{1,3}|[a-zäöüß]+|[一二两三四五六七八九十]{1,3})"
_PLAYERS = re.compile(
    rf"(?:\b(?:with|for|in an?|at|bei|mit|für|we are|we're) )?{_NUMBER}[ -]?(?:players?\b|people\b|of us\b|p\b|spielern?\b|个?人|位玩家)"
)
_A_TIE = re.compile(r"\b(?:tie[ds]?|same|both|equal|share|gleich\w*)\b")
_CITIES = re.compile(rf"{_NUMBER} ?(?:cit(?:y|ies)|towns?|houses?|städten?|stadt|[个座]城市)")
_INCOME = re.compile(
    r"\b(?:income|earn\w*|paid|pays?|payout|payment|get|money|einkommen|bekomm\w*|verdien\w*)\b|收入|得到"
)
_POWERING = re.compile(
    r"\b(?:power\w*|for \w+ cities|suppl\w*|income|earn\w*|paid|payout|versorg\w*|einkommen)\b|供电|收入"
)
_PLANT = re.compile(
    r"(?:what (?:does|is)|was (?:ist|kann|verbraucht)|how many cities does).*(?:plant|kraftwerk) #?(\d{1,3})"
)


def _number(word: str) -> int | None:
    return int(word) if word.isdecimal() else None if word in ("a", "an") else NUMBERS.get(word)


def players_asked(question: str) -> tuple[int, str]:
    """The player count that the question names, or 0, and the question without it. Two who tie are no such count."""
    text = question.casefold()
    for found in () if _A_TIE.search(text) else _PLAYERS.finditer(text):
        if (count := _number(found[1])) and count in PLAYER_COUNTS:
            return count, text.replace(found[0], " ")
    return 0, question


def figure_asked(rules: Ruleset, question: str) -> Iterator[Topic]:
    """The income for a given count of cities, or what is printed on a given plant."""
    text, figures = question.casefold(), rules.figures
    counts = [count for word in _CITIES.findall(text) if (count := _number(word)) is not None]
    if counts and _INCOME.search(text) and _POWERING.search(text):
        amount = figures.payment(min(counts))
        yield Topic(
            "income",
            t(TOPICS["income"]),
            [t("Powering {cities} pays {amount}.", cities=nouns.cities(min(counts)), amount=amount)],
        )
    if (found := _PLANT.search(text)) and (plant := figures.plants.get(int(found[1]))):
        yield Topic("market", t(TOPICS["market"]), [f"{found[1]}: {nouns.plant(plant)}"])
