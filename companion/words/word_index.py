"""Matching a question's words with those of documents. Lunr weighs each word by BM25."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain, pairwise
from math import log

from lunr.builder import Builder
from lunr.query import Query
from snowballstemmer.english_stemmer import EnglishStemmer
from snowballstemmer.german_stemmer import GermanStemmer

from companion.components.names import fold, tidy
from companion.words.asked import IDLE, SAME
from companion.words.language import language_in_use

HAN = "\u4e00-\u9fff"
PAIR = 0.5
"""How much two words count for standing together, beside what each counts alone."""

_IDLE = frozenset(" ".join(IDLE.values()).split())
_MEANS = {other.strip(): word for word, others in SAME.items() for other in others.split(",")}


def _any_of(words: Collection[str], ending: str = "") -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    spaced = "|".join(word for word in longest_first if not re.match(f"[{HAN}]", word))
    han = "|".join(word for word in longest_first if re.match(f"[{HAN}]", word))
    return re.compile(rf"\b({spaced or '(?!)'}){ending}\b|({han})")


_SYNONYMS = _any_of(_MEANS, "(?:s|n|e?d|ing)?")
_IDLE_HAN = _any_of(IDLE["zh"].split())


@lru_cache(maxsize=2**15)
def _stem(word: str, language: str) -> str:
    # A stemmer holds the word that it works on, so the threads of a host cannot share one.
    stemmer = GermanStemmer() if language == "de" else EnglishStemmer()
    return fold(stemmer.stemWord(word))


@lru_cache(maxsize=4096)
def _phrases(text: str, language: str) -> tuple[tuple[str, ...], ...]:
    text = _SYNONYMS.sub(lambda found: _MEANS[found[1] or found[2]], tidy(text).casefold().replace("’", "'"))
    parts = re.split("[,.;:?!，。；：？！、]", _IDLE_HAN.sub(",", text))
    words = (re.findall(rf"[{HAN}]|[^\W{HAN}]+", part) for part in parts)
    return tuple(filter(None, (tuple(_stem(word, language) for word in each if word not in _IDLE) for each in words)))


def phrases(text: str) -> tuple[tuple[str, ...], ...]:
    """Gives the stems of each clause's telling words. Chinese has no spaces, so its words are characters."""
    return _phrases(text, language_in_use())


def words_of(text: str) -> set[str]:
    return set(chain(*phrases(text)))


def _terms(text: str) -> Iterator[str]:
    for stems in phrases(text):
        yield from stems
        yield from map("_".join, pairwise(stems))


class Index:
    """Documents whose fields have these weights."""

    def __init__(self, documents: Mapping[str, Mapping[str, str]], weights: Mapping[str, float]) -> None:
        builder, self.weights = Builder(), weights
        builder.ref("key")
        # A long list of a topic's words is no reason to trust each of them less.
        builder.b(0.2)
        builder.k1(0.6)
        for field in weights:
            builder.field(field)
        for key, fields in documents.items():
            builder.add({"key": key, **{field: list(_terms(fields.get(field, ""))) for field in weights}})
        self.lunr = builder.build()
        self.words = {key: words_of(", ".join(fields.values())) for key, fields in documents.items()}
        self._holders = Counter(chain(*self.words.values()))

    def rarity(self, word: str) -> float:
        """Gives a weight that is highest for a word that no document has."""
        return log(1 + len(self.words) / (self._holders[word] + 1))

    def meant(self, word: str) -> list[str]:
        """Gives the known words for one that is typed. It may be a compound of some, or a slip of the finger."""
        if word in self._holders:
            return [word]
        if len(word) < 5:
            return []
        alike = [known for known in self._holders if known[:2] == word[:2]]
        ends = (part for size in range(3, len(word) - 3) for part in (word[:size], word[-size:]))
        parts = [part for part in ends if part in self._holders]
        # English writes its compounds apart.
        return get_close_matches(word, alike, 1, 0.85) or (parts if language_in_use() == "de" else [])

    def scores(self, question: str) -> Counter[str]:
        """Returns each document's score for the question.

        Lunr scales each query's scores by its length, so each term is asked alone.
        """
        found = Counter[str]()
        wanted = {known for term in _terms(question) for known in ([term] if "_" in term else self.meant(term))}
        for term in sorted(wanted):
            for field, weight in self.weights.items():
                share = weight * (PAIR if "_" in term else 1)
                query = Query([field]).term(term, use_pipeline=False)
                found.update({result["ref"]: share * result["score"] for result in self.lunr.query(query)})
        return found
