"""A board as a box: as a map with its cities, or as a thumbnail."""

from functools import lru_cache
from itertools import groupby
from math import ceil, hypot, sqrt
from operator import itemgetter

from textual.geometry import Region, Size

from companion.components.figures import Board
from companion.terminal import braille
from companion.terminal.boxes import CellBox, Target, stacked, text_box
from companion.terminal.lines import Letters, Line, cut, fitted, on_paper, spaces, width_of
from companion.terminal.map_layout import Cell, Links, MapLayout, Places, area_for, aspect, lay_out, places_and_links
from companion.terminal.pictures import pixels_box
from companion.terminal.pieces import SIGNS, line_of, stamp
from companion.ui.kit.colours import known_colour
from companion.ui.kit.game_blocks import Map
from companion.ui.kit.keys import Thumbnail
from companion.ui.kit.text import Chip, Icon, Inline, Pawn, Span, inlines

_MAP_SIGNS = {"bed": "▭", "factory": "ϟ", "zap": "ϟ"}
_SNAP = 1.3
"""A map that would be up to this much wider or higher than its window is fitted to it, and pans only the other way."""


def _colours(board: Board, places: Places) -> tuple[str, ...]:
    return tuple([known_colour(board.regions[board.cities[city].region]) for city, _ in places])


def readable_size(block: Map, window: Size) -> Size:
    """Gives the size at which every name can be read. It is the window's own, if that is large enough."""
    places = places_and_links(block.board, block.sites)[0]
    if not places or (area := area_for(places)) <= window.area:
        return window
    across = sqrt(area * 2 * aspect(places))
    if across <= _SNAP * window.width:
        return Size(window.width, ceil(area / window.width))
    down = window.height if area / across <= _SNAP * window.height else ceil(area / across)
    return Size(ceil(area / down), down)


@lru_cache(maxsize=16)
def _ground(places: Places, links: Links, colours: tuple[str, ...], size: Size) -> list[Line]:
    """Gives the land with its links and their costs."""
    layout = lay_out(places, links, *size)
    papers = {city: f"land-{colour}" for (city, _), colour in zip(places, colours, strict=True)}
    marks = {cell: (braille.letter(bits), "shape faint") for cell, bits in layout.dots.items()}
    for left, y, cost in layout.costs.values():
        marks |= {(x, y): (digit, "muted") for x, digit in enumerate(cost, left)}
    lines, blank = [], (" ", "shape faint")
    for y in range(size.height):
        cells = [(*marks.get((x, y), blank), papers.get(layout.land.get((x, y), ""), "sea")) for x in range(size.width)]
        runs = groupby(cells, itemgetter(1, 2))
        lines.append(tuple([Letters("".join([cell[0] for cell in run]), *look) for look, run in runs]))
    return lines


def _route(layout: MapLayout, hops: frozenset[frozenset[str]]) -> dict[Cell, str]:
    """Gives the dots and the digits of a route's links. It leaves the costs of other links to be seen."""
    dots: braille.Dots = {}
    for hop in hops:
        if len(hop) == 2 and hop <= layout.labels.keys():
            braille.trace(dots, *map(layout.centre, sorted(hop)))
    marks = {cell: braille.letter(bits) for cell, bits in dots.items()}
    for link, (left, y, cost) in layout.costs.items() if hops else ():
        for x, digit in enumerate(cost, left):
            marks[x, y] = digit if link in hops else ""
    return {cell: mark for cell, mark in marks.items() if mark}


@lru_cache(maxsize=1024)
def _overlaid(line: Line, labels: tuple[tuple[int, Line], ...]) -> Line:
    """Gives the line with each label written over it. Letters with no paper take that of the land."""
    width = width_of(line)
    for x, label in labels:
        before, rest = cut(line, x)
        covered, after = cut(rest, width_of(label))
        line = before + on_paper(label, covered[-1].paper if covered else "sea") + after
    return fitted(line, width)


@lru_cache(maxsize=512)
def _plate(name: str, width: int, is_lit: bool, is_dim: bool) -> Line:
    ink, paper = ("bold", "accent") if is_lit else ("muted", "raised") if is_dim else ("ink", "paper")
    return on_paper(fitted(line_of(name, ink), width, "centre"), paper)


def _sign(part: Inline) -> Line:
    """Gives one of a city's signs in as few cells as can be."""
    if isinstance(part, Icon):
        return (Letters(_MAP_SIGNS.get(part.name) or SIGNS.get(part.name, "•")),)
    return (stamp(part.text, part.colour), Letters(" ")) if isinstance(part, Chip) else line_of(part)


@lru_cache(maxsize=1024)
def _pieces(signs: tuple[Inline, ...], houses: tuple[Pawn, ...], note: Span | None, width: int) -> Line:
    """Gives what stands below a city's name."""
    pieces = sum(map(_sign, signs), ()) + tuple([stamp(house.letter, house.colour) for house in houses])
    price = on_paper(line_of(note, "bold"), "ground") if note else ()
    return pieces + spaces(bool(pieces and price and width_of(pieces + price) < width), "ground") + price


def sized_map(block: Map, size: Size) -> CellBox:
    places, links = places_and_links(block.board, block.sites)
    if not places or size.height < 2:
        return CellBox(size.width)
    layout = lay_out(places, links, *size)
    labels: list[list[tuple[int, Line]]] = [[] for _ in range(size.height)]
    for (x, y), mark in _route(layout, block.hops).items():
        labels[y].append((x, (Letters(mark, "bold mark"),)))
    spots: dict[Target, Region] = {}
    for city, site in block.sites.items():
        name, region = layout.labels[city]
        labels[region.y].append((region.x, _plate(name, region.width, site.is_lit, site.is_dim)))
        if below := _pieces(inlines(site.signs), site.houses, site.note, region.width):
            x = max(0, min(size.width - width_of(below), region.x + (region.width - width_of(below)) // 2))
            labels[region.y + 1].append((x, below))
        if site.key and site.key.action:
            spots[Target("key", site.key.id)] = region
    ground = _ground(places, links, _colours(block.board, places), size)
    lines = tuple([_overlaid(line, tuple(own)) for line, own in zip(ground, labels, strict=True)])
    return CellBox(size.width, lines, dict(sorted(spots.items(), key=lambda spot: (spot[1].y, spot[1].x))))


def place_of_interest(block: Map, size: Size) -> Region | None:
    """Gives the label of a city that is lit, or else of one that is recommended."""
    sites = block.sites.items()
    wanted = [city for city, site in sites if site.is_lit]
    wanted = wanted or [city for city, site in sites if site.note and site.note.tone == "good"]
    if not wanted or size.height < 2:
        return None
    return lay_out(*places_and_links(block.board, block.sites), *size).labels[wanted[0]][1]


def map_box(block: Map, width: int) -> CellBox:
    """Gives a map among other blocks. It is as high as it must be for every name to be read."""
    places = places_and_links(block.board, block.sites)[0]
    down = max(ceil(area_for(places) / width), min(30, round(width / 2 / aspect(places)))) if places else 0
    return stacked([sized_map(block, Size(width, down)), text_box(line_of(block.caveat, "muted"), width)], width)


@lru_cache(maxsize=64)
def _thumbnail(places: Places, colours: tuple[str, ...], width: int, height: int) -> CellBox:
    down = 2 * height
    across = max(1, min(width, round(down * aspect(places))))
    north, east = ([at[axis] for _, at in places] for axis in (0, 1))
    reach = max(1.0, 0.75 * sqrt(across * down / len(places)))
    best: dict[tuple[int, int], tuple[float, str]] = {}
    for (_, (up, right)), colour in zip(places, colours, strict=True):
        x = (right - min(east)) / (max(east) - min(east) or 1) * (across - 1)
        y = (max(north) - up) / (max(north) - min(north) or 1) * (down - 1)
        for column in range(ceil(x - reach), int(x + reach) + 1):
            for row in range(ceil(y - reach), int(y + reach) + 1):
                if (apart := hypot(column - x, row - y)) < best.get((column, row), (reach,))[0]:
                    best[column, row] = apart, colour
    return pixels_box([[best.get((x, y), (0, ""))[1] for x in range(across)] for y in range(down)])


def thumbnail_box(block: Thumbnail, width: int, height: int) -> CellBox:
    """Gives the board's regions as patches of colour."""
    cities = block.board.cities
    places = tuple([(name, city.at) for name, city in cities.items()])
    colours = tuple(
        colour if not block.regions or city.region in block.regions else "grey"
        for city, colour in zip(cities.values(), _colours(block.board, places), strict=True)
    )
    return _thumbnail(places, colours, width, height) if places else CellBox(0)
