"""Measuring and wrapping text by terminal cells. Text is never read as markup."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct
from rich.cells import get_character_cell_size


class Span(Struct, frozen=True, gc=False):
    text: str
    ink: str = ""


Text = str | Span | Sequence[str | Span]
FixedText = str | Span | tuple[str | Span, ...]
"""Text that can be the key of a cache."""

_WIDE = "\u2e80-\u9fff\uac00-\ud7af"
_CLOSING = "，。、；：！？）”"
_WORD = rf" +|[（“]?(?:[{_WIDE}]|[^ {_WIDE}（{_CLOSING}]+)[{_CLOSING}]*|."
"""Compiled at its first use, since its wide ranges would slow the start."""


def spans(text: Text) -> list[Span]:
    if isinstance(text, str):
        return [Span(text)]
    if isinstance(text, Span):
        return [text]
    return [Span(part) if isinstance(part, str) else part for part in text]


def fixed(text: Text) -> FixedText:
    return text if isinstance(text, (str, Span)) else tuple(text)


def plain(text: Text) -> str:
    return " ".join("".join(span.text for span in spans(text)).split())


def joined(parts: Iterable[str | Span], gap: str = " ") -> list[Span]:
    return [span for part in parts for span in spans([gap, part])][1:]


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """One string per cell; a wide character is followed by an empty one."""
    found: list[str] = []
    for letter in text:
        size, kind = get_character_cell_size(letter), unicodedata.category(letter)
        if kind in ("Cc", "Cs", "Zl", "Zp"):
            found.append(" ")
        elif size:
            found += [letter, ""][:size]
        # Terminals disagree on the width of joined emoji, so they are shown unjoined.
        elif found and kind in ("Mn", "Mc") and not "\ufe00" <= letter <= "\ufe0f":
            found[-1 if found[-1] else -2] += letter
    return tuple(found)


def width(text: Text) -> int:
    if isinstance(text, str):
        return len(cells(text))
    if isinstance(text, Span):
        return len(cells(text.text))
    return sum([len(cells(part if isinstance(part, str) else part.text)) for part in text])


def _cut(text: str, size: int) -> tuple[str, str]:
    each = cells(text)
    size -= size < len(each) and not each[size]
    return "".join(each[:size]), "".join(each[size:])


def fit(text: str, size: int) -> str:
    """For names, which may be of any length. Everything else wraps."""
    return text if width(text) <= size else f"{_cut(text, max(0, size - 1))[0]}…"


def wrap(text: Text, size: int) -> list[list[Span]]:
    """A span with a paper of its own is a chip, and stays whole."""
    size = max(2, size)
    if width(text) <= size:
        return [spans(text)]
    lines: list[list[Span]] = [[]]
    used = 0
    for span in spans(text):
        is_chip = "on " in span.ink
        for word in [span.text] if is_chip else re.findall(_WORD, span.text):
            blank = word.isspace() and not is_chip
            if used and used + width(word) > size and not blank:
                lines.append([])
                used = 0
            while width(word) > size and not blank:
                head, word = _cut(word, size)
                lines[-1].append(Span(head, span.ink))
                lines.append([])
            if not blank or 0 < used <= size - len(word):
                lines[-1].append(Span(word, span.ink))
            used += width(word) if used or not blank else 0
    return lines
