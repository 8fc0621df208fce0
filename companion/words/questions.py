"""Answering a question with the rules of one game, best answer first. Lunr ranks them by BM25."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise

from lunr.builder import Builder
from lunr.query import Query
from snowballstemmer.english_stemmer import EnglishStemmer
from snowballstemmer.german_stemmer import GermanStemmer

from companion.components.names import fold, tidy
from companion.engine.ruleset import Ruleset
from companion.words.asked import ASKED, IDLE, SAME
from companion.words.language import language_in_use, t
from companion.words.numbers_asked import figure_asked, players_asked
from companion.words.reference import Topic, paragraphs, passages, topic_named, topics, whole_board

LONGEST_QUESTION = 300
MOST_ANSWERS = 3
CLOSE_BEHIND = 0.45
"""The share of the best score that a further answer needs."""
BY_TOPIC = 0.3
"""How much it counts that the question fits an entry's topic as a whole."""
OF_THIS_BOARD = 1.15
OVERVIEWS = ("summary", "different", "mistakes", "glossary", "corrections", "records")
"""They touch on every rule, so their text counts for little."""

_HAN = "\u4e00-\u9fff"
_IDLE = frozenset(IDLE.split())
_ENGLISH, _GERMAN = EnglishStemmer(), GermanStemmer()
_MEANS = {other.strip(): word for word, others in SAME.items() for other in others.split(",")}


def _any_of(words: Collection[str], ending: str = "") -> re.Pattern[str]:
    forms = (rf"\b{word}{ending}\b" if word.isascii() else word for word in sorted(words, key=len, reverse=True))
    return re.compile("|".join(forms))


_SYNONYMS = _any_of(_MEANS, "[sn]?")
_IDLE_HAN = _any_of([word for word in _IDLE if re.match(f"[{_HAN}]", word)])


def _plain(match: re.Match[str]) -> str:
    return _MEANS.get(match[0]) or _MEANS[match[0][:-1]]


@cache
def _stem(word: str, language: str) -> str:
    return fold((_GERMAN if language == "de" else _ENGLISH).stemWord(word))


def terms(text: str) -> Iterator[str]:
    """Each word's stem, and each two that stand together. Chinese has no spaces, so its words are characters."""
    text = _IDLE_HAN.sub(",", _SYNONYMS.sub(_plain, tidy(text).casefold()))
    for phrase in re.split("[,.;:?!，。；：？！、]", text):
        words = re.findall(rf"[{_HAN}]|[^\W{_HAN}]+", phrase)
        stems = [_stem(word, language_in_use()) for word in words if word not in _IDLE]
        yield from stems
        yield from map("_".join, pairwise(stems))


class Index:
    """Documents whose fields have these weights."""

    def __init__(self, documents: dict[str, dict[str, str]], weights: dict[str, float]) -> None:
        builder, self.weights = Builder(), weights
        builder.ref("key")
        # A long list of a topic's words is no reason to trust each of them less.
        builder.b(0.2)
        for field in weights:
            builder.field(field)
        for key, fields in documents.items():
            builder.add({"key": key, **{field: list(terms(fields.get(field, ""))) for field in weights}})
        self.lunr = builder.build()
        self.words = [term for term in self.lunr.inverted_index if "_" not in term]

    def _known(self, term: str) -> list[str]:
        """An unknown word may be a compound of known ones, or a slip of the finger."""
        if term in self.lunr.inverted_index:
            return [term]
        if "_" in term or len(term) < 5:
            return []
        parts = [word for word in self.words if len(word) > 2 and word in (term[: len(word)], term[-len(word) :])]
        return get_close_matches(term, self.words, 1, 0.82) or parts

    def scores(self, question: str) -> Counter[str]:
        """Lunr scales each query's scores by its length, so each term is asked alone."""
        found = Counter[str]()
        wanted = {known for asked in terms(question) for known in self._known(asked)}
        for term in sorted(wanted):
            for field, weight in self.weights.items():
                query = Query([field]).term(term, use_pipeline=False)
                found.update({result["ref"]: weight * result["score"] for result in self.lunr.query(query)})
        return found


@lru_cache(maxsize=4)
def _topic_index(texts: tuple[tuple[str, str, str], ...]) -> Index:
    documents = {
        key: {"asked": f"{title}, {ASKED[key]}", "aside" if key in OVERVIEWS else "text": text}
        for key, title, text in texts
    }
    return Index(documents, {"asked": 1, "text": 0.35, "aside": 0.1})


@lru_cache(maxsize=4)
def _entry_index(entries: tuple[tuple[str, str], ...]) -> Index:
    documents = {str(at): {"asked": asked, "text": text} for at, (asked, text) in enumerate(entries)}
    return Index(documents, {"asked": 1, "text": 0.4})


def _ranked(rules: Ruleset, question: str) -> list[Topic]:
    known, held = topics(rules), passages(rules)
    entries = list(zip(held, paragraphs(rules, held), strict=True))
    by_topic = _topic_index(tuple((each.key, each.title, " ".join(each.paragraphs)) for each in known.values()))
    by_entry = _entry_index(tuple((f"{t(each.question)} {each.also}", text) for each, text in entries))
    topic_scores, entry_scores, scores = by_topic.scores(question), by_entry.scores(question), dict[int, float]()
    for at, (passage, _) in enumerate(entries):
        own = entry_scores[str(at)] * (OF_THIS_BOARD if passage.special else 1)
        scores[at] = own + BY_TOPIC * topic_scores[passage.topic]
    best = sorted(scores.items(), key=lambda each: -each[1])[:MOST_ANSWERS]
    chosen = (entries[at] for at, score in best if score and score >= CLOSE_BEHIND * best[0][1])
    return [Topic(each.topic, known[each.topic].title, [text], [t(each.question)]) for each, text in chosen]


def answers(rules: Ruleset, question: str) -> list[Topic]:
    """The topic of that name or rule id. Otherwise the likeliest entries, each as a topic of one paragraph."""
    question = question[:LONGEST_QUESTION]
    if named := topic_named(rules, question):
        return [named]
    count, question = players_asked(question)
    if count and count != len(rules.setup.players) and (other := whole_board(rules, count)) is not rules:
        noted = t("With {count} players: {text}", count=count, text="{}")
        return [each._replace(paragraphs=[noted.format(*each.paragraphs)]) for each in _ranked(other, question)]
    return [*figure_asked(rules, question), *_ranked(rules, question)][:MOST_ANSWERS]
