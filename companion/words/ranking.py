"""Which of a game's passages fit a question, and how well."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from companion.engine.passage import Passage
from companion.engine.ruleset import Ruleset
from companion.words.asked import ASKED
from companion.words.glosses import glossed
from companion.words.language import t
from companion.words.reference import paragraphs, passages, topics
from companion.words.word_index import Index, phrases

BY_TOPIC = 0.3
"""How much it counts that the question fits a passage's topic as a whole."""
BY_PHRASE = 1.0
"""How much it counts that the question has all the words of one way to ask for a passage, in any order."""
BY_TEXT = 0.4
OF_THIS_BOARD = 1.3
IN_TOPIC_ONLY = 0.6
"""How far a word is accounted for if only the passage's topic has it."""
SURE_SHARE, NEAR_SHARE, SURE_SCORE = 0.6, 0.3, 6
OVERVIEWS = ("summary", "different", "mistakes", "glossary", "corrections", "records")
"""They touch on every rule, so their text counts for little."""


class Fit(NamedTuple):
    at: int
    """The passage's place among the game's."""
    score: float
    share: float
    """How much of the question the passage accounts for, from 0 to 1. Rare words weigh most."""

    @property
    def is_sure(self) -> bool:
        """Whether the match is good enough to be taken as the answer.

        A long question has words to spare, and makes up for them by matching many.
        """
        return self.share >= SURE_SHARE or (self.is_near and self.score >= SURE_SCORE)

    @property
    def is_near(self) -> bool:
        return self.share >= NEAR_SHARE


@lru_cache(maxsize=4)
def _topic_index(texts: tuple[tuple[str, str, str], ...]) -> Index:
    documents = {
        key: {"asked": f"{title}, {ASKED[key]}", "aside" if key in OVERVIEWS else "text": text}
        for key, title, text in texts
    }
    return Index(documents, {"asked": 1, "text": 0.35, "aside": 0.1})


@lru_cache(maxsize=4)
def _passage_index(entries: tuple[tuple[str, str], ...]) -> Index:
    documents = {str(at): {"asked": asked, "text": text} for at, (asked, text) in enumerate(entries)}
    return Index(documents, {"asked": 1, "text": BY_TEXT})


def _ways_to_ask(passage: Passage) -> str:
    return f"{t(passage.question)} {passage.also}"


def _best_phrase(index: Index, passage: Passage, words: set[str]) -> float:
    whole = (set(phrase) for phrase in phrases(_ways_to_ask(passage)) if words.issuperset(phrase))
    return max((sum(map(index.rarity, sorted(phrase))) for phrase in whole), default=0)


def _share(index: Index, meant: dict[str, list[str]], own: set[str], of_topic: set[str]) -> float:
    held = total = 0.0
    for typed, words in meant.items():
        # An amount is the asker's example, which no rule needs to have.
        if typed.isdecimal() and typed not in own:
            continue
        weight = max(map(index.rarity, words or [typed]))
        total += weight
        held += weight * (1 if own.intersection(words) else IN_TOPIC_ONLY if of_topic.intersection(words) else 0)
    return held / total if total else 0


def ranked(rules: Ruleset, question: str) -> list[Fit]:
    """Gives the passages that share a word with the question, best first."""
    held = passages(rules)
    by_topic = _topic_index(tuple((each.key, each.title, " ".join(each.paragraphs)) for each in topics(rules).values()))
    by_passage = _passage_index(tuple(zip(map(_ways_to_ask, held), paragraphs(rules, held), strict=True)))
    wordings = dict.fromkeys((question, glossed(question)))
    meanings = [
        {word: by_passage.meant(word) or by_topic.meant(word) for word in chain(*phrases(each))} for each in wordings
    ]
    words, both = {word for meant in meanings for word in chain(*meant.values())}, ", ".join(wordings)
    topic_scores, own_scores, found = by_topic.scores(both), by_passage.scores(both), []
    for at, passage in enumerate(held):
        own = own_scores[str(at)] + BY_PHRASE * _best_phrase(by_passage, passage, words)
        if score := own * (OF_THIS_BOARD if passage.special else 1) + BY_TOPIC * topic_scores[passage.topic]:
            held_words = by_passage.words[str(at)], by_topic.words[passage.topic]
            share = max(_share(by_passage, meant, *held_words) for meant in meanings)
            found.append(Fit(at, score * share, share))
    return sorted(found, key=lambda fit: -fit.score)
