"""A paragraph of Help."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct


class Passage(Struct, frozen=True):
    """`text` may quote `facts`, and the numbers that `words.reference.numbers` has for every game."""

    topic: str
    text: str
    ids: str = ""
    """The refusals that it explains, parted by spaces."""
    facts: Mapping[str, Any] = {}
    key: str = ""
    """It takes the place of an earlier passage with this key. With no text, it only removes that one."""
    question: str = ""
    """The question that it stands under. One that takes another's place inherits that one's, its `rank` and `is_step`."""
    also: str = ""
    """Other English words in which players ask for it. They are searched, and never shown."""
    rank: int = 7
    """A topic reads from its lowest rank to its highest."""
    special: bool = True
    """Whether it differs from the classic game on Germany."""
    mark: Literal["", "ruling", "one-source", "assumed", "invented"] = ""
    is_step: bool = False
    """Whether the setup checklist has it too. Help's Setup starts with these."""
    every_round: tuple[int, ...] = ()
    """The Steps in which light mode repeats it at the end of each round."""
    at_step: int = 0
    """The Step at whose start light mode repeats it."""


def setup_step(
    question: str,
    text: str,
    facts: Mapping[str, Any] | None = None,
    *,
    ids: str = "",
    key: str = "",
    also: str = "",
    special: bool = False,
) -> Passage:
    """Returns a line of the setup checklist, which is also a paragraph of Help's Setup."""
    return Passage("setup", text, ids, facts or {}, key, question, also, special=special, is_step=True)
