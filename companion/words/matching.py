"""The questions that match what has been typed so far. It needs no index, so the first letter is as quick as any."""

import re
from math import log
from typing import NamedTuple

from companion.engine.ruleset import Ruleset
from companion.words.asked import IDLE, SAME
from companion.words.glosses import glossed
from companion.words.language import language_in_use, t
from companion.words.reference import TOPICS, paragraphs, passages

MOST_MATCHES = 8
MOST_TERMS = 16
WEIGHTS = (4, 2, 1)
"""How much a word counts in an entry's question, in the other ways to ask it, and in its answer."""
CLOSE_BEHIND = 0.4
"""The share of the best score that a further match needs."""

_HAN = "[\u4e00-\u9fff]+"
_IDLE = frozenset(f"{IDLE['en']} {IDLE['de']}".split())
_IDLE_HAN = re.compile("|".join(IDLE["zh"].split()))
_MEANS = {other.strip(): word for word, others in SAME.items() for other in others.split(",")}
_ENDING = re.compile(r"(?<=\w{3})(?:s|ing|ed)$|(?<=\w{4})(?:e[nrs]?)$")


class HelpEntry(NamedTuple):
    """A question, the title of its topic, and the paragraphs that answer it."""

    question: str
    topic: str
    paragraphs: list[str]


def _spaced(text: str) -> str:
    """Gives the words in lower case, each between spaces."""
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])


def _needle(word: str) -> str:
    """Gives what to look for: a whole number, the start of a word, or in German any part of a compound."""
    if word.isdecimal() and language_in_use() != "zh":
        return f" {word} "
    stem = _ENDING.sub("", word)
    is_free = language_in_use() == "zh" or (language_in_use() == "de" and len(stem) > 3)
    return stem if is_free else f" {stem}"


def _terms(typed: str) -> list[set[str]]:
    """Gives, for each telling word, the texts of which an entry must have one. Chinese is taken in pairs of characters."""
    words = _spaced(re.sub(_HAN, " ", f"{typed} {glossed(typed)}")).split()
    runs = re.findall(_HAN, _IDLE_HAN.sub(" ", typed))
    pairs = [run[at : at + 2] for run in runs for at in range(max(1, len(run) - 1))]
    telling = dict.fromkeys(word for word in words if word not in _IDLE)
    terms = [{_needle(word), _needle(_MEANS.get(word, word))} for word in telling]
    return [*terms, *({pair, _MEANS.get(pair, pair)} for pair in dict.fromkeys(pairs))][:MOST_TERMS]


class Matcher:
    """The questions of one game's rules, in the language that is in use when it is made."""

    def __init__(self, rules: Ruleset) -> None:
        held = [passage for passage in passages(rules) if passage.question]
        entries, also = dict[str, HelpEntry](), dict[str, str]()
        for passage, text in zip(held, paragraphs(rules, held), strict=True):
            question = t(passage.question)
            entries.setdefault(question, HelpEntry(question, t(TOPICS[passage.topic]), [])).paragraphs.append(text)
            also[question] = f"{also.get(question, entries[question].topic)} {passage.also}"
        self.entries = list(entries.values())
        self._texts = [
            (_spaced(each.question), _spaced(also[each.question]), _spaced(" ".join(each.paragraphs)))
            for each in self.entries
        ]

    def _fits(self, needles: set[str]) -> list[int]:
        """Gives each entry's weight for one term."""
        return [
            max(
                (weight for weight, text in zip(WEIGHTS, texts, strict=True) for needle in needles if needle in text),
                default=0,
            )
            for texts in self._texts
        ]

    def matches(self, typed: str) -> list[HelpEntry]:
        """Gives the best matches first. Rare words count most, and so does a question that has the very words typed."""
        phrase = _spaced(typed).rstrip()
        if not phrase:
            return []
        phrase = phrase.lstrip() if language_in_use() == "zh" else phrase
        scores = [
            float(WEIGHTS[0] * (phrase in question) + question.startswith(phrase)) for question, *_ in self._texts
        ]
        for needles in _terms(typed):
            fits = self._fits(needles)
            rarity = log(1 + len(fits) / (1 + sum(map(bool, fits))))
            scores = [score + rarity * fit for score, fit in zip(scores, fits, strict=True)]
        best = sorted(range(len(scores)), key=lambda at: -scores[at])[:MOST_MATCHES]
        return [self.entries[at] for at in best if scores[at] and scores[at] >= CLOSE_BEHIND * scores[best[0]]]
