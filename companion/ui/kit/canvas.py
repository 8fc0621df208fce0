"""A grid of cells to paint on, and the places on it that answer a tap or a key."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region as Region

from companion.ui.kit.text import Text, cells, spans

Action = Callable[[], object]


class Row(NamedTuple):
    letters: list[str]
    inks: list[str]
    papers: list[str]


EDGE = "edge line"
"""The ink of a shape's half-high rows."""

_BRAILLE = ((1, 8), (2, 16), (4, 32), (64, 128))


@dataclass
class Target:
    """`region` is where it was painted; `shown` is the part of that which is on the screen."""

    id: str
    region: Region
    action: Action
    hotkey: str = ""
    primary: bool = False
    pane: str = ""
    shown: Region | None = None


@dataclass
class Picture:
    """SVG that a browser lays over a region's cells. Its units are tenths of a cell's width."""

    region: Region
    svg: str
    zooms: bool = False
    is_opaque: bool = False
    shown: Region | None = None


class Canvas:
    """It grows downwards as it is painted on."""

    def __init__(self, width: int, paper: str = "ground") -> None:
        self.width, self.paper = max(1, width), paper
        self.rows: list[Row] = []
        self.targets: list[Target] = []
        self.pictures: list[Picture] = []

    def row(self, y: int) -> Row:
        while len(self.rows) <= y:
            self.rows.append(Row([" "] * self.width, [""] * self.width, [self.paper] * self.width))
        return self.rows[y]

    def _write(self, x: int, y: int, new: Row) -> None:
        start, end = max(0, x), min(self.width, x + len(new.letters))
        if y < 0 or start >= end:
            return
        row = self.row(y)
        letters = row.letters
        # A wide character that loses either half becomes blank.
        if start and not letters[start]:
            letters[start - 1] = " "
        if end < self.width and not letters[end]:
            letters[end] = " "
        part = slice(start - x, end - x)
        letters[start:end], row.inks[start:end] = new.letters[part], new.inks[part]
        if new.papers:
            row.papers[start:end] = new.papers[part]
        letters[start] = letters[start] or " "
        if end - x < len(new.letters) and not new.letters[end - x]:
            letters[end - 1] = " "

    def put(self, x: int, y: int, text: Text, ink: str = "") -> None:
        """An ink with no "on" leaves the paper as it is."""
        for span in spans(text):
            letters = list(cells(span.text))
            pen, _, paper = (span.ink or ink).partition("on ")
            self._write(x, y, Row(letters, [pen] * len(letters), [paper] * len(letters) if paper else []))
            x += len(letters)

    def fill(self, region: Region, paper: str) -> None:
        blank = Row([" "] * region.width, [""] * region.width, [paper] * region.width)
        for y in region.line_range:
            self._write(region.x, y, blank)

    def slab(self, region: Region, paper: str) -> None:
        """A filled shape whose first and last rows are half high, which keeps neighbours apart."""
        self.fill(region.shrink((1, 0, 1, 0)), paper)
        self.put(region.x, region.y, "▄" * region.width, f"{EDGE} {paper}")
        self.put(region.x, region.bottom - 1, "▀" * region.width, f"{EDGE} {paper}")

    def paste(self, other: "Canvas", into: Region, left: int = 0, top: int = 0) -> None:
        for y, (letters, inks, papers) in enumerate(other.rows[top : top + into.height], into.y):
            part = slice(left, left + into.width)
            self._write(into.x, y, Row(letters[part], inks[part], papers[part]))
        shift = (into.x - left, into.y - top)
        parts: list[Target | Picture] = [*other.targets, *other.pictures]
        for each in parts:
            each.shown = (each.region if each.shown is None else each.shown).translate(shift).intersection(into)
            each.region = each.region.translate(shift)
        self.targets += other.targets
        self.pictures += other.pictures

    def strokes(self, dots: dict[tuple[int, int], int], ink: str) -> None:
        for (x, y), bits in dots.items():
            if 0 <= x < self.width and y >= 0:
                letters, inks, _ = self.row(y)
                letters[x], inks[x] = chr(0x2800 + bits), f"line {ink}"


def _points(a: tuple[float, float], b: tuple[float, float]) -> Iterator[tuple[int, int]]:
    steps = max(1, round(max(abs(b[0] - a[0]) * 2, abs(b[1] - a[1]) * 4)))
    for step in range(steps + 1):
        yield int((a[0] + (b[0] - a[0]) * step / steps) * 2), int((a[1] + (b[1] - a[1]) * step / steps) * 4)


def trace(dots: dict[tuple[int, int], int], a: tuple[float, float], b: tuple[float, float]) -> None:
    """Adds a line between two points, in Braille dots: two across and four down to a cell."""
    for x, y in _points(a, b):
        dots[x // 2, y // 4] = dots.get((x // 2, y // 4), 0) | _BRAILLE[y % 4][x % 2]
