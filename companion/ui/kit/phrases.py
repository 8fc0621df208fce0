"""A row of cells as a page sets it: blocks of colour, and phrases in the page's own type."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from companion.ui.kit.ink import known_colour, pen
from companion.ui.kit.rows import Cells, Row

Run = tuple[str, str, bool]
"""Some words, the name of their colour, and whether they are bold."""
Stretch = tuple[int, int]

_SHAPES = {"▄": "lower", "▀": "upper", "━": "thick", "─": "thin", "▌": "left"}
LONGEST_CHIP = 24


class Block(NamedTuple):
    x: int
    width: int
    colour: str
    shape: str = ""


class Phrase(NamedTuple):
    """`room` is the columns that it may take."""

    x: int
    room: int
    align: str
    paper: str
    runs: tuple[Run, ...]


def _stretches(values: tuple[object, ...] | list[object]) -> Iterator[Stretch]:
    start = 0
    for _, run in groupby(values):
        yield start, (start := start + len(list(run)))


def _words(letters: list[str], inks: Cells, start: int, end: int) -> list[Stretch]:
    """Where letters stand. Two spaces part them, and so does one that was not written with them, as between headings."""
    found: list[Stretch] = []
    for at in range(start, end):
        if letters[at] != " ":
            gap = at - found[-1][1] if found else 2
            is_apart = gap > 1 or (gap == 1 and not inks[at - 1] and inks[at - 2] == inks[at] != "")
            found.append((at if is_apart else found.pop()[0], at + 1))
    return found


def _phrases(row: Row, letters: list[str], paper_at: Stretch, theme: str) -> Iterator[Phrase]:
    start, end = paper_at
    paper, found = row.papers[start], _words(letters, row.inks, start, end)
    for at, (first, last) in enumerate(found):
        runs = []
        for (colour, is_bold), cells in groupby(
            range(first, last), lambda x: (pen(theme, row.inks[x], paper), "bold" in row.inks[x])
        ):
            runs.append(("".join(letters[x] for x in cells), colour, is_bold))
        following = found[at + 1][0] - 1 if at + 1 < len(found) else end
        if end - start <= min(LONGEST_CHIP, last - first + 2):
            yield Phrase(start, end - start, "center", known_colour(paper), tuple(runs))
        elif "".join(letters[first:last]).isdecimal():
            yield Phrase(first, last - first, "right", known_colour(paper), tuple(runs))
        else:
            yield Phrase(first, min(following, last + 1) - first, "left", known_colour(paper), tuple(runs))


@lru_cache(maxsize=512)
def row_parts(row: Row, covered: tuple[Stretch, ...], theme: str) -> tuple[tuple[Block, ...], tuple[Phrase, ...]]:
    """The `covered` stretches lie under keys or pictures, and give only their colour."""
    letters = list(row.letters)
    for start, end in covered:
        letters[start:end] = [" "] * len(letters[start:end])
    papers = list(_stretches(row.papers))
    blocks = [Block(a, b - a, known_colour(row.papers[a])) for a, b in papers if row.papers[a] != "ground"]
    if not _SHAPES.keys().isdisjoint(letters):
        for start, end in _stretches(list(zip(letters, row.inks, strict=True))):
            if letters[start] in _SHAPES and "line" in row.inks[start]:
                blocks.append(Block(start, end - start, pen(theme, row.inks[start], "ground"), _SHAPES[letters[start]]))
                letters[start:end] = [" "] * (end - start)
    return tuple(blocks), tuple(phrase for each in papers for phrase in _phrases(row, letters, each, theme))
