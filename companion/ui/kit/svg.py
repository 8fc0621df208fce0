"""The pieces of SVG that pictures are made of. Colours are the theme's, by name, and text stays text."""

from functools import lru_cache
from html import escape
from itertools import groupby

from companion.ui.kit.ink import PALETTES, known_colour
from companion.ui.kit.text import FixedText, Text, cells, fixed, spans, width

CELL = 10
"""A cell's width, in a picture's units."""
ADVANCE = 0.6
"""The room that a letter is given, over its size."""
PLAIN_SIZE = CELL / ADVANCE


def colour(name: str) -> str:
    return f"var(--{known_colour(name)})"


def _paint(fill: str, edge: str, weight: float) -> str:
    outline = f";stroke:{colour(edge)};stroke-width:{weight:.1f}" if edge else ""
    return f'style="fill:{colour(fill) if fill else "none"}{outline}"'


@lru_cache(maxsize=4096)
def rect(
    x: float, y: float, across: float, down: float, fill: str, radius: float = 0, edge: str = "", weight: float = 1
) -> str:
    box = f'x="{x:.1f}" y="{y:.1f}" width="{across:.1f}" height="{down:.1f}" rx="{radius:.1f}"'
    return f"<rect {box} {_paint(fill, edge, weight)}/>"


def disc(x: float, y: float, radius: float, fill: str, edge: str = "", weight: float = 1) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {_paint(fill, edge, weight)}/>'


def through(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def path(steps: str, fill: str = "", edge: str = "", weight: float = 1) -> str:
    return f'<path d="{steps}" {_paint(fill, edge, weight)}/>'


def moved(drawing: str, x: float, y: float) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})">{drawing}</g>'


def faded(drawing: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{drawing}</g>'


def tappable(drawing: str, id: str) -> str:
    return f'<g data-tap="{escape(id)}">{drawing}</g>'


def length(text: Text, size: float) -> float:
    return width(text) * size * ADVANCE


def fitted(text: Text, size: float, room: float) -> float:
    """The size, or a smaller one at which the text fits. It is whole, since a browser prepares its font for each."""
    return max(1, int(min(size, room / max(1, width(text)) / ADVANCE)))


@lru_cache(maxsize=4096)
def letters(
    x: float, y: float, text: str, size: float, ink: str = "text", *, bold: bool = True, from_left: bool = False
) -> str:
    """Centred on the point, or starting there. The page narrows the words if its type makes them overrun their room."""
    place = f'x="{x:.1f}" y="{y + 0.36 * size:.1f}" font-size="{size:.1f}" font-weight="{700 if bold else 400}"'
    if len(text) > 1:
        place += f' data-room="{length(text, size):.1f}"'
    if from_left:
        place += ' text-anchor="start"'
    return f'<text {place} style="fill:{colour(ink)}">{escape("".join(cells(text)))}</text>'


def line(x: float, y: float, text: Text, size: float, ink: str = "") -> str:
    """Spans from `x` on, with their inks and papers."""
    return _line(x, y, fixed(text), size, ink)


@lru_cache(maxsize=1024)
def _line(x: float, y: float, text: FixedText, size: float, ink: str) -> str:
    parts = []
    for (pen, _, paper), run in groupby(spans(text), lambda span: (span.ink or ink).partition("on ")):
        words = "".join(span.text for span in run)
        across, named = length(words, size), [word for word in pen.split() if word in PALETTES["dark"]]
        if paper:
            parts.append(rect(x, y - 0.65 * size, across, 1.3 * size, paper, size / 4))
        if shown := words.strip():
            start = x + length(words[: words.index(shown)], size)
            tint = f"on-{paper}" if paper else "".join(named[:1]) or "text"
            is_prose = not (paper or shown.isdecimal())
            at = start if is_prose else start + length(shown, size) / 2
            parts.append(letters(at, y, shown, size, tint, bold="bold" in pen, from_left=is_prose))
        x += across
    return "".join(parts)
