"""The gettext catalogues, and the language now in use."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from companion.engine.ruleset import Ruleset

LANGUAGES: dict[str | None, str] = {"en": "English", "de": "Deutsch", "zh": "简体中文"}
LOCALE = Path(__file__).parent / "locale"
DOMAIN = "companion"

_chosen: str | None = None
_override: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def _catalogue(language: str | None) -> gettext.NullTranslations:
    """With no language, gettext follows LANGUAGE, LC_ALL, LC_MESSAGES and LANG."""
    return gettext.translation(DOMAIN, LOCALE, [language] if language else None, fallback=True)


def use_language(language: str | None) -> None:
    """None follows the system."""
    global _chosen
    _chosen = language
    _catalogue.cache_clear()


@contextmanager
def in_english() -> Iterator[None]:
    """For JSON, which is the same in every language."""
    token = _override.set("en")
    try:
        yield
    finally:
        _override.reset(token)


def t(message: str, /, **values: object) -> str:
    text = _catalogue(_override.get() or _chosen).gettext(message) if message else ""
    return text.format_map(values) if values else text


def tn(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalogue(_override.get() or _chosen).ngettext(one, many, n).format(n=n, **values)


def worded_for(rules: Ruleset, key: str, usual: str = "") -> str:
    """The template that this game's rules have for a key, or else the usual one, translated."""
    return t(rules.wording.get(key, usual or key))
