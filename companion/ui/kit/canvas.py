"""A grid of cells to paint on, and the places on it that answer a tap or a key."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from msgspec import Struct
from textual.geometry import Region as Region

from companion.ui.kit.rows import Row, blank, lettered, words_of, written
from companion.ui.kit.text import FixedText, Text, spans

Action = Callable[[], object]

EDGE = "edge line"
"""The ink of a shape's half-high rows."""

_BRAILLE = ((1, 8), (2, 16), (4, 32), (64, 128))


class Cap(Struct, frozen=True, gc=False):
    """How a key looks. The tick of a key that is `on`, and its `hint`, are shown only if they fit."""

    label: FixedText
    on: bool
    hint: str
    paper: str
    ink: str
    left: bool


class Target(Struct):
    """`region` is where it was painted; `shown` is the part of that which is on the screen.

    A key has a `cap`. `name` is what a screen reader says, where the letters on the target would not do.
    """

    id: str
    region: Region
    action: Action
    hotkey: str = ""
    primary: bool = False
    pane: str = ""
    shown: Region | None = None
    cap: Cap | None = None
    name: str = ""
    is_on: bool = False


class Picture(Struct):
    """SVG that a browser lays over a region's cells. Its units are tenths of a cell's width."""

    region: Region
    svg: str
    zooms: bool = False
    is_opaque: bool = False
    shown: Region | None = None
    says: str = ""
    """Its text alternative."""


class Canvas:
    """It grows downwards as it is painted on."""

    def __init__(self, width: int, paper: str = "ground") -> None:
        self.width, self.paper = max(1, width), paper
        self.rows: list[Row] = []
        self.targets: list[Target] = []
        self.dimmed: list[Target] = []
        """The keys that do nothing just now."""
        self.pictures: list[Picture] = []

    def row(self, y: int) -> Row:
        self._reach(y + 1)
        return self.rows[y]

    def _reach(self, bottom: int) -> None:
        if bottom > len(self.rows):
            self.rows += [blank(self.width, self.paper)] * (bottom - len(self.rows))

    def set_rows(self, y: int, rows: list[Row]) -> None:
        """They are as wide as the canvas."""
        self._reach(y)
        self.rows[y : y + len(rows)] = rows

    def put(self, x: int, y: int, text: Text, ink: str = "") -> None:
        """An ink with no "on" leaves the paper as it is."""
        if y < 0 or not text:
            return
        row = self.row(y)
        for span in spans(text):
            new = lettered(span.text, span.ink or ink)
            row = written(row, x, new)
            x += len(new.letters)
        self.rows[y] = row

    def fill(self, region: Region, paper: str) -> None:
        x, top, width, height = region
        new = blank(width, paper)
        self._reach(top + height)
        for y in range(max(0, top), top + height):
            self.rows[y] = written(self.rows[y], x, new)

    def slab(self, region: Region, paper: str) -> None:
        """A filled shape whose first and last rows are half high, which keeps neighbours apart."""
        self.fill(region.shrink((1, 0, 1, 0)), paper)
        self.put(region.x, region.y, "▄" * region.width, f"{EDGE} {paper}")
        self.put(region.x, region.bottom - 1, "▀" * region.width, f"{EDGE} {paper}")

    def paste(self, other: "Canvas", into: Region, left: int = 0, top: int = 0) -> None:
        x, first, width, height = into
        taken = other.rows[top : top + height]
        self._reach(first + len(taken))
        for y, row in enumerate(taken, first):
            self.rows[y] = written(self.rows[y], x, row, left, width)
        parts: list[Target | Picture] = [*other.targets, *other.dimmed, *other.pictures]
        for each in parts:
            each.region, each.shown = _moved(each.region, each.shown, x - left, first - top, into)
        self.targets += other.targets
        self.dimmed += other.dimmed
        self.pictures += other.pictures

    def words_in(self, region: Region) -> str:
        """The letters and figures that are painted there, without any lines or blocks."""
        rows = self.rows[max(0, region.y) : region.bottom]
        return " ".join(filter(None, (words_of(row, max(0, region.x), region.right) for row in rows)))

    def strokes(self, dots: dict[tuple[int, int], int], ink: str) -> None:
        for y, line in groupby(sorted(dots, key=itemgetter(1)), itemgetter(1)):
            if y >= 0:
                row = self.row(y)
                letters, inks = list(row.letters), list(row.inks)
                for x in (x for x, _ in line if 0 <= x < self.width):
                    letters[x], inks[x] = chr(0x2800 + dots[x, y]), f"line {ink}"
                self.rows[y] = Row(tuple(letters), tuple(inks), row.papers)


@lru_cache(maxsize=1024)
def _moved(region: Region, shown: Region | None, across: int, down: int, window: Region) -> tuple[Region, Region]:
    shift = across, down
    return region.translate(shift), (region if shown is None else shown).translate(shift).intersection(window)


def _points(a: tuple[float, float], b: tuple[float, float]) -> Iterator[tuple[int, int]]:
    steps = max(1, round(max(abs(b[0] - a[0]) * 2, abs(b[1] - a[1]) * 4)))
    for step in range(steps + 1):
        yield int((a[0] + (b[0] - a[0]) * step / steps) * 2), int((a[1] + (b[1] - a[1]) * step / steps) * 4)


def trace(dots: dict[tuple[int, int], int], a: tuple[float, float], b: tuple[float, float]) -> None:
    """Adds a line between two points, in Braille dots: two across and four down to a cell."""
    for x, y in _points(a, b):
        dots[x // 2, y // 4] = dots.get((x // 2, y // 4), 0) | _BRAILLE[y % 4][x % 2]
