"""Matching names as people type them."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

LONGEST_NAME = 40
CLOSE = 0.65
"""How alike two spellings must be, from 0 to 1, for one to be suggested for the other."""
_LONGEST_TYPED = 4 * LONGEST_NAME
"""No longer text can be a name. Normalising a long run of accents would take minutes."""
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae"})


def tidy(text: str) -> str:
    """Returns the text in one Unicode form, with single spaces."""
    if text.isascii():
        return " ".join(text.split())
    words = (unicodedata.normalize("NFC", word) if len(word) <= _LONGEST_TYPED else word for word in text.split())
    return " ".join(words)


def fold(text: str) -> str:
    """Returns the text without case, accents, spacing or punctuation."""
    return _folded(text[:_LONGEST_TYPED])


@lru_cache(maxsize=8192)
def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] in "LNS")


class Names:
    """Finds the name meant by a loose spelling. A spelling that fits two names finds neither."""

    def __init__(self, names: Iterable[str], also: Mapping[str, Iterable[str]] | None = None) -> None:
        self._exact = {tidy(name).casefold(): name for name in names}
        self._also = also or {}

    @cached_property
    def _loose(self) -> dict[str, str]:
        meanings: dict[str, set[str]] = {}
        for name in self._exact.values():
            for spelling in (name, *self._also.get(name, ())):
                lower = tidy(spelling).casefold()
                for form in (spelling, lower.translate(_UMLAUTS), lower.translate(_STROKED)):
                    meanings.setdefault(fold(form), set()).add(name)
        return {form: found.pop() for form, found in meanings.items() if form and len(found) == 1}

    def find(self, text: str) -> str | None:
        return self._exact.get(tidy(text).casefold()) or self._loose.get(fold(text))

    def starting_with(self, text: str) -> list[str]:
        start = fold(text)
        return sorted({name for form, name in self._loose.items() if start and form.startswith(start)})

    def nearest(self, text: str) -> str:
        """Returns the name that is closest to the text, or an empty string if none is close."""
        from difflib import get_close_matches  # only a misspelling needs it

        close = get_close_matches(fold(text), self._loose, n=1, cutoff=CLOSE)
        return self._loose[close[0]] if close else ""
