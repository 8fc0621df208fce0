"""The gettext catalogues, and the language now in use."""

import gettext
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from companion.components.text import N_
from companion.engine.ruleset import Ruleset

LOCALE = Path(__file__).parent / "locale"
DOMAIN = "companion"

_chosen: str | None = None
_preferred: list[str] = []
_override: ContextVar[str | None] = ContextVar("language", default=None)


def languages() -> dict[str, str]:
    """Each language's own name, by its code. A catalogue gives that name as its translation of "English"."""
    return {code: _catalogue(code).gettext(N_("English")) for code in _codes()}


@cache
def _codes() -> list[str]:
    return ["en", *sorted(file.parents[1].name for file in LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))]


def _system_languages() -> list[str]:
    """In the order of preference."""
    if _preferred:
        return _preferred
    if said := next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), ""):
        return said.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


@cache
def _known(language: str | None) -> str:
    """gettext alone would pass over English, which has no catalogue, for a language that is listed after it."""
    wanted = (re.split("[-_.@]", each.lower())[0] for each in ([language] if language else _system_languages()))
    return next((code for code in wanted if code in _codes()), "en")


@cache
def _catalogue(language: str | None) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [_known(language)], fallback=True)


def language_in_use() -> str:
    return _known(_override.get() or _chosen)


def use_language(language: str | None) -> None:
    """None follows the system."""
    global _chosen
    _chosen = language
    _known.cache_clear()
    _catalogue.cache_clear()


def prefer(wanted: Iterable[str]) -> None:
    """A browser's languages stand in for the system's."""
    _preferred[:] = wanted
    use_language(_chosen)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _override.set(language)
    try:
        yield
    finally:
        _override.reset(token)


def in_english() -> AbstractContextManager[None]:
    """For JSON, which is the same in every language."""
    return speaking("en")


def t(message: str, /, **values: object) -> str:
    text = _catalogue(_override.get() or _chosen).gettext(message) if message else ""
    return text.format_map(values) if values else text


def tn(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalogue(_override.get() or _chosen).ngettext(one, many, n).format(n=n, **values)


def worded_for(rules: Ruleset, key: str, usual: str = "") -> str:
    """The template that this game's rules have for a key, or else the usual one, translated."""
    return t(rules.wording.get(key, usual or key))
