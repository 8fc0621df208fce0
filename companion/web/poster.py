"""A finished game as one SVG file, which needs no stylesheet."""

from collections.abc import Iterator, Mapping
from functools import partial

from htpy import Element, Node, svg

from companion.ui.kit.colours import known_colour, palette
from companion.ui.kit.game_blocks import Chart, Map, Poster
from companion.ui.kit.text import Pawn, length
from companion.web.chart import MOST_LABELS, scale_of, stretches_of
from companion.web.map.view import map_svg

circle, g, polyline, rect, text = map(Element, ("circle", "g", "polyline", "rect", "text"))

ACROSS, DOWN, MARGIN, GAP, PADDING = 1300, 860, 32, 16, 24
TOP = 148
"""Where the panels begin, under the headline."""
MAP_WIDTH = 640
ROW, COLUMN = 48, 100
LETTER_WIDTH = 0.6
"""A generous average, as a share of the size of the type."""

Colours = Mapping[str, str]


def _words(
    x: float, y: float, words: str, size: float, colour: str, anchor: str = "start", room: float = ACROSS
) -> Node:
    """Gives a line whose middle is at `y`. It is set smaller if it would need more than its `room`."""
    size = min(size, room / (LETTER_WIDTH * max(1, length(words))))
    return text(x=f"{x:.1f}", y=f"{y + 0.35 * size:.1f}", font_size=f"{size:.1f}", fill=colour, text_anchor=anchor)[
        words
    ]


def _moved(x: float, y: float, *inside: Node) -> Node:
    return g(transform=f"translate({x:.1f} {y:.1f})")[inside]


def _panel(width: int, height: int, colour: str) -> Node:
    return rect(width=width, height=height, rx=14, fill=colour)


def _rule(left: int, right: int, y: float, colours: Colours) -> Node:
    return rect(x=left, y=f"{y:.1f}", width=right - left, height=1, fill=colours["line"])


def _pawn(x: float, y: float, radius: int, pawn: Pawn, colours: Colours) -> Node:
    colour = known_colour(pawn.colour)
    return [
        circle(cx=f"{x:.1f}", cy=f"{y:.1f}", r=radius, fill=colours[colour], stroke=colours["muted"]),
        _words(x, y, pawn.letter, 1.1 * radius, colours[f"on-{colour}"], "middle"),
    ]


def _standings(poster: Poster, width: int, colours: Colours) -> Iterator[Node]:
    right = width - PADDING
    columns = [right - COLUMN * at for at in reversed(range(len(poster.heads)))]
    for x, head in zip(columns, poster.heads, strict=True):
        yield _words(x, ROW * 0.6, head, 16, colours["muted"], "end", COLUMN - 8)
    for row, (place, pawn, figures) in enumerate(poster.standings, 1):
        y = ROW * (row + 0.5)
        yield _rule(PADDING, right, ROW * row, colours)
        yield _words(PADDING, y, str(place), 20, colours["mark" if place == 1 else "muted"])
        yield _pawn(PADDING + 44, y, 16, pawn, colours)
        yield _words(PADDING + 70, y, pawn.name, 24, colours["text"], room=columns[0] - PADDING - 120)
        for x, figure in zip(columns, figures, strict=True):
            yield _words(x, y, figure, 26, colours["text"], "end")


def _chart(chart: Chart, width: int, height: int, colours: Colours) -> Iterator[Node]:
    left, right, top, floor = PADDING + 32, width - PADDING - 12, 68, height - 44
    scale, last = scale_of(chart), max(1, len(chart.rounds) - 1)
    yield _words(PADDING, 30, chart.title, 16, colours["muted"], room=width - 2 * PADDING)
    for level in range(0, scale.top + 1, scale.step):
        y = floor - (floor - top) * level / scale.top
        yield _rule(left, right, y, colours), _words(left - 12, y, str(level), 15, colours["muted"], "end")
    for at, number in list(enumerate(chart.rounds))[:: 1 + last // MOST_LABELS]:
        yield _words(left + (right - left) * at / last, floor + 22, number, 15, colours["muted"], "middle")
    lines = [
        (series.pawn, [(left + (right - left) * x, top + (floor - top) * y) for x, y in points])
        for series in chart.series
        for points in stretches_of(chart, series)
    ]
    for pawn, points in lines:
        steps = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        line = partial(polyline, points=steps, fill="none", stroke_linecap="round")
        yield line(stroke=colours["muted"], stroke_width=5, stroke_opacity="0.55")
        yield line(stroke=colours[known_colour(pawn.colour)], stroke_width="3.5")
    # Each line ends in its pawn, and pawns that would cover each other stand side by side.
    taken: list[tuple[float, float]] = []
    for pawn, points in dict(lines).items():
        x, y = points[-1]
        way = -22 if x > left else 22
        while any(max(abs(x - other_x), abs(y - other_y)) < 20 for other_x, other_y in taken):
            x += way
        taken.append((x, y))
        yield _pawn(x, y, 11, pawn, colours)


def _map(block: Map, width: int, height: int, colours: Colours) -> Node:
    picture, own_width, own_height = map_svg(block, colours)
    frame = svg(x=6, y=6, width=width - 12, height=height - 12, viewBox=f"0 0 {own_width} {own_height}")
    return [_panel(width, height, colours["sea"]), frame[picture]]


def poster_svg(poster: Poster, theme: str) -> str:
    """Gives the whole file, with the headline, the map, the standings and the chart."""
    colours, height, room = palette(theme), DOWN - TOP - MARGIN, ACROSS - 2 * MARGIN
    left = MARGIN + (MAP_WIDTH + GAP if poster.map else 0)
    width, table = ACROSS - MARGIN - left, ROW * (len(poster.standings) + 1) + 8
    rest = height - table - GAP
    picture = svg(
        xmlns="http://www.w3.org/2000/svg",
        width=ACROSS,
        height=DOWN,
        viewBox=f"0 0 {ACROSS} {DOWN}",
        font_family="Inter, system-ui, sans-serif",
        font_weight=600,
        stroke_linecap="round",
        stroke_linejoin="round",
    )[
        rect(width=ACROSS, height=DOWN, fill=colours["ground"]),
        _words(MARGIN, 60, poster.headline, 52, colours["mark"], room=room),
        _words(MARGIN, 112, poster.caption, 22, colours["muted"], room=room),
        _moved(MARGIN, TOP, _map(poster.map, MAP_WIDTH, height, colours)) if poster.map else None,
        _moved(left, TOP, _panel(width, table, colours["panel"]), *_standings(poster, width, colours)),
        _moved(
            left, TOP + table + GAP, _panel(width, rest, colours["panel"]), *_chart(poster.chart, width, rest, colours)
        ),
    ]
    return "".join(picture.iter_chunks())
