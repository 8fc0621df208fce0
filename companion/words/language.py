"""The gettext catalogues, and the language now in use."""

import gettext
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion.components.text import N_
from companion.engine.ruleset import Ruleset

LOCALE = Path(__file__).parent / "locale"
DOMAIN = "companion"


@dataclass
class _Reader:
    """Whom the words are for. With no `chosen` language, the `preferred` ones count, or else the system's."""

    chosen: str | None = None
    preferred: tuple[str, ...] = ()
    language: str = ""
    """What follows from the two, once it has been worked out."""


_ONLY_READER = _Reader()
_reader = ContextVar("reader", default=_ONLY_READER)
_override: ContextVar[str | None] = ContextVar("language", default=None)


def languages() -> dict[str, str]:
    """Returns each language's own name, by its code. A catalogue gives that name as its translation of "English"."""
    return {code: _catalogue(code).gettext(N_("English")) for code in _codes()}


@cache
def _codes() -> list[str]:
    return ["en", *sorted(file.parents[1].name for file in LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))]


def _system_languages() -> list[str]:
    """Returns the system's languages, in the order of preference."""
    if said := next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), ""):
        return said.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def _first_known(wanted: Iterable[str]) -> str:
    """Returns the first wanted language that the app has, or else English.

    gettext alone would pass over English, which has no catalogue, for a language that is listed after it.
    """
    codes = (re.split("[-_.@]", each.lower())[0] for each in wanted)
    return next((code for code in codes if code in _codes()), "en")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True)


def language_in_use() -> str:
    reader = _reader.get()
    if not reader.language:
        reader.language = _first_known([reader.chosen] if reader.chosen else reader.preferred or _system_languages())
    return _override.get() or reader.language


def new_reader() -> None:
    """Gives the current context a language of its own, as each seat of a host has."""
    _reader.set(_Reader())


def use_language(language: str | None) -> None:
    """Sets the reader's language. None follows the system."""
    reader = _reader.get()
    reader.chosen, reader.language = language, ""


def prefer(wanted: Iterable[str]) -> None:
    """Sets the languages that a browser prefers, which stand in for the system's."""
    reader = _reader.get()
    reader.preferred, reader.language = tuple(wanted), ""


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _override.set(language)
    try:
        yield
    finally:
        _override.reset(token)


def in_english() -> AbstractContextManager[None]:
    """Switches to English during the block. JSON needs this, since it is the same in every language."""
    return speaking("en")


def t(message: str, /, **values: object) -> str:
    text = _catalogue(language_in_use()).gettext(message) if message else ""
    return text.format_map(values) if values else text


def tn(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalogue(language_in_use()).ngettext(one, many, n).format(n=n, **values)


def worded_for(rules: Ruleset, key: str, usual: str = "") -> str:
    """Returns the template that this game's rules have for a key, or else the usual one, translated."""
    return t(rules.wording.get(key, usual or key))
