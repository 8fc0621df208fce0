"""Matching names as people type them."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def tidy(text: str) -> str:
    """One Unicode form, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def fold(text: str) -> str:
    """The text without case, accents, spacing or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LNS")


class Names:
    """Finds the name meant by a loose spelling. A spelling that fits two names finds neither."""

    def __init__(self, names: Iterable[str], also: Mapping[str, Iterable[str]] | None = None) -> None:
        self._exact = {tidy(name).casefold(): name for name in names}
        meanings: dict[str, set[str]] = {}
        for name in self._exact.values():
            for spelling in (name, *(also or {}).get(name, ())):
                for form in (spelling, tidy(spelling).casefold().translate(_UMLAUTS)):
                    meanings.setdefault(fold(form), set()).add(name)
        self._loose = {form: found.pop() for form, found in meanings.items() if form and len(found) == 1}

    def find(self, text: str) -> str | None:
        return self._exact.get(tidy(text).casefold()) or self._loose.get(fold(text))

    def nearest(self, text: str) -> str:
        close = difflib.get_close_matches(fold(text[:60]), self._loose, n=1, cutoff=0)
        return self._loose[close[0]] if close else next(iter(self._exact.values()), "")
