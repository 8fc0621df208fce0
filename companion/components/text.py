"""Sentences that are kept with the rule that they explain, and get their language at the edge."""

from collections.abc import Mapping
from typing import Any, NamedTuple


def N_(message: str) -> str:
    """Marks a message for the catalogues. It is translated when it is shown."""
    return message


class Sentence(NamedTuple):
    """An English template, and the figures that fill it."""

    text: str
    facts: Mapping[str, Any]


def sentence(text: str, /, **facts: Any) -> Sentence:
    return Sentence(text, facts)
