"""Lines of coloured letters. They name their colours, so that one that is remembered serves every theme."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells
from rich.segment import Segment

Align = Literal["left", "centre", "right"]
GLUE = "\xa0"
"""A space at which no line is broken."""
_FIRST_WIDE, _CLOSING = "\u2e80", "，。、；：？！）”」"
_WIDE = f"{_FIRST_WIDE}-\u9fff\uf900-\ufaff\uff00-\uffef"
_CHINESE_WORD = f" +|[（“「]?[{_WIDE}][{_CLOSING}]*|[^ {_WIDE}]+"
"""It is slow to compile, so it is used only on text that needs it."""


class Letters(NamedTuple):
    """Letters in one `ink`, which `inks.style` explains. With no `paper`, they stand on whatever is behind them."""

    text: str
    ink: str = ""
    paper: str = ""


Line = tuple[Letters, ...]


def printable(text: str) -> str:
    """Gives the text with spaces for its control characters, which must not reach a terminal."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter in (GLUE, "\u200d") else " " for letter in text)


@lru_cache(maxsize=8192)
def width_of(line: Line) -> int:
    return sum([cell_len(run.text) for run in line])


@lru_cache(maxsize=512)
def spaces(count: int, paper: str = "") -> Line:
    return (Letters(" " * count, "", paper),) if count > 0 else ()


def cut(line: Line, at: int) -> tuple[Line, Line]:
    """Gives the line's first cells, and the rest. A wide character on the cut becomes two spaces."""
    for index, run in enumerate(line):
        if at < (size := cell_len(run.text)):
            left, right = (run._replace(text=part.text) for part in Segment(run.text).split_cells(at))
            return (*line[:index], left), (right, *line[index + 1 :])
        at -= size
    return line, ()


def fitted(line: Line, width: int, align: Align = "left") -> Line:
    """Gives the line at exactly this width. One that is too long ends in an ellipsis."""
    spare = width - width_of(line)
    if spare < 0:
        kept = cut(line, width - 1)[0] if width > 0 else ()
        return (*kept, kept[-1]._replace(text="…")) if kept else ()
    before = 0 if align == "left" else spare if align == "right" else spare // 2
    return spaces(before) + line + spaces(spare - before)


@lru_cache(maxsize=4096)
def on_paper(line: Line, paper: str) -> Line:
    return tuple([run if run.paper else Letters(run.text, run.ink, paper) for run in line])


def _can_break(before: str, after: str) -> bool:
    if before[-1] == " " or after[0] in " ▐":
        return True
    return after[0] not in _CLOSING and max(before + after) >= _FIRST_WIDE


def _words(line: Line) -> Iterator[Line]:
    """Yields the stretches between which the line can be broken."""
    word: list[Letters] = []
    for run in line:
        for text in re.findall(_CHINESE_WORD if max(run.text, default="") >= _FIRST_WIDE else " +|[^ ]+", run.text):
            if word and _can_break(word[-1].text, text):
                yield tuple(word)
                word = []
            word.append(Letters(text, run.ink, run.paper))
    yield tuple(word)


def _parts(words: Iterable[Line], width: int) -> Iterator[Line]:
    """Yields the words, with those that are too long for any line in parts."""
    for word in words:
        if width_of(word) <= width:
            yield word
        else:
            yield from ((run._replace(text=text),) for run in word for text in chop_cells(run.text, width) if text)


@lru_cache(maxsize=4096)
def wrapped(line: Line, width: int) -> tuple[Line, ...]:
    """Breaks the line at spaces and between Chinese characters. A piece stays whole, which Rich cannot promise."""
    if width_of(line) <= width:
        return (line,) if line else ()
    lines: list[Line] = [()]
    gap: Line = ()
    used = 0
    for word in _parts(_words(line), max(2, width)):
        if word[0].text[0] == " ":
            gap = word
            continue
        if used and used + width_of(gap) + width_of(word) > width:
            lines.append(())
            used = 0
        added = gap + word if used else word
        lines[-1] += added
        used, gap = used + width_of(added), ()
    return tuple(lines)
