"""Where each city's label and each link's cost go, on a map of a given size."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import cos, hypot, radians, sqrt
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from companion.components.figures import Board
from companion.terminal.braille import Dots, Point, trace
from companion.ui.kit.text import shortened

Places = tuple[tuple[str, tuple[float, float]], ...]
"""Each city's name, latitude and longitude."""
Links = tuple[tuple[str, str, int], ...]
Cell = tuple[int, int]

LABEL_HEIGHT = 2
NARROWEST = 7
"""A label has room for three houses and a price."""
_CROWDING = 0.42
"""The most of the map that labels may cover before names are shortened."""
_ROUNDS = 30


class MapLayout(NamedTuple):
    labels: dict[str, tuple[str, Region]]
    costs: dict[frozenset[str], tuple[int, int, str]]
    dots: Dots
    land: dict[Cell, str]
    """The nearest city of each cell that is near one."""

    def centre(self, city: str) -> Point:
        region = self.labels[city][1]
        return region.x + region.width / 2, region.y + 0.6


def places_and_links(board: Board, cities: Collection[str]) -> tuple[Places, Links]:
    links = tuple([link for link in board.all_links() if link[0] in cities and link[1] in cities])
    return tuple([(city, board.cities[city].at) for city in cities]), links


def aspect(places: Places) -> float:
    """Gives how many times as wide as it is high the land is."""
    north, east = ([at[axis] for _, at in places] for axis in (0, 1))
    shrink = max(0.3, cos(radians((max(north) + min(north)) / 2)))
    return min(2.2, max(0.45, (shrink * (max(east) - min(east)) or 1) / (max(north) - min(north) or 1)))


@lru_cache(maxsize=8)
def area_for(places: Places) -> float:
    """Gives the cells that a map needs to have every name in full."""
    return sum(max(NARROWEST, cell_len(city)) + 1 for city, _ in places) * LABEL_HEIGHT / _CROWDING


def _evened(values: list[float]) -> list[float]:
    """Gives each value halfway between its true place and an even spread, from 0 to 1. This opens up the Ruhr."""
    low, high, ranked = min(values), max(values), sorted(values)
    return [((v - low) / (high - low or 1) + ranked.index(v) / max(1, len(values) - 1)) / 2 for v in values]


def _relaxed(places: Places, sizes: Sequence[float], across: float, down: float) -> list[Point]:
    """Lets close cities push each other apart, against a pull towards where they really lie."""
    xs = [size / 2 + x * (across - size) for x, size in zip(_evened([at[1] for _, at in places]), sizes, strict=True)]
    ys = [y * (down - LABEL_HEIGHT) for y in _evened([-at[0] for _, at in places])]
    homes, stretch = list(zip(xs, ys, strict=True)), 3.0
    reach = 1.15 * sqrt(across / stretch * down / len(places))
    pairs = combinations(range(len(places)), 2)
    near = [(a, b) for a, b in pairs if hypot((xs[b] - xs[a]) / stretch, ys[b] - ys[a]) < 2 * reach]
    for _ in range(_ROUNDS):
        for a, b in near:
            dx, dy = (xs[b] - xs[a]) / stretch, ys[b] - ys[a]
            if (apart := hypot(dx, dy)) < reach:
                push = 0.2 * (reach - apart) / (apart or 1)
                dx, dy = (dx if apart else 1) * push * stretch, dy * push
                xs[a], xs[b], ys[a], ys[b] = xs[a] - dx, xs[b] + dx, ys[a] - dy, ys[b] + dy
        for at, (x, y) in enumerate(homes):
            xs[at] = min(across - sizes[at] / 2, max(sizes[at] / 2, xs[at] + 0.06 * (x - xs[at])))
            ys[at] = min(down - LABEL_HEIGHT, max(0, ys[at] + 0.06 * (y - ys[at])))
    return list(zip(xs, ys, strict=True))


@lru_cache(maxsize=8)
def _steps(rows: int) -> list[tuple[float, int, int]]:
    """Gives the steps to the cells within so many rows, or as far to the side, each after its length. Short ones lead."""
    steps = ((hypot(x / 2.5, y), x, y) for x, y in product(range(-3 * rows, 3 * rows + 1), range(-rows, rows + 1)))
    return sorted(step for step in steps if step[0] <= rows)


def _nudges() -> Iterator[Cell]:
    for rows in (4, 40):
        yield from ((x, y) for _, x, y in _steps(rows))


def _cells(region: Region) -> Iterator[Cell]:
    return product(region.column_range, region.line_range)


def _cost_spots(a: Point, b: Point, size: int) -> Iterator[Region]:
    for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        for part in (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74):
            x, y = a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part
            yield Region(round(x - size / 2) + dx, int(y) + dy, size, 1)


def nearest_cities(centres: dict[str, Point], reach: int) -> dict[Cell, str]:
    """Gives, for each cell within `reach` rows of a city, the nearest one."""
    found: dict[Cell, str] = {}
    cells = [(city, int(x), int(y)) for city, (x, y) in centres.items()]
    for _, dx, dy in _steps(reach):
        for city, x, y in cells:
            found.setdefault((x + dx, y + dy), city)
    return found


@lru_cache(maxsize=24)
def lay_out(places: Places, links: Links, across: int, down: int) -> MapLayout:
    """Gives a layout in which no two labels overlap, if the map has room for all."""
    room, whole = _CROWDING * across * down / LABEL_HEIGHT, Region(0, 0, across, down)
    is_crowded = across * down < 0.8 * area_for(places)
    fitting = (n for n in range(24, 5, -1) if sum(min(n, cell_len(city)) + 1 for city, _ in places) <= room)
    longest = min(across, next(fitting, 5))
    names = [shortened(city, longest) for city, _ in places]
    sizes = [min(across, max(5 if is_crowded else NARROWEST, cell_len(name))) for name in names]
    taken: set[Cell] = set()
    layout = MapLayout({}, {}, {}, {})
    for (city, _), name, size, (x, y) in zip(places, names, sizes, _relaxed(places, sizes, across, down), strict=True):
        wanted = Region(max(0, min(across - size, round(x - size / 2))), round(y), size, LABEL_HEIGHT)
        spots = (wanted.translate(step) for step in _nudges())
        free = (s for s in spots if whole.contains_region(s) and taken.isdisjoint(_cells(s.grow((0, 1, 0, 1)))))
        layout.labels[city] = name, (region := next(free, wanted))
        taken.update(_cells(region))
    # Where paths pay for places, links only say what is adjacent.
    has_costs = not is_crowded and any(cost for _, _, cost in links)
    for a, b, cost in sorted(links, key=lambda link: link[2]):
        ends = layout.centre(a), layout.centre(b)
        trace(layout.dots, *ends)
        for spot in _cost_spots(*ends, len(str(cost))) if has_costs else ():
            if whole.contains_region(spot) and taken.isdisjoint(_cells(spot)):
                layout.costs[frozenset((a, b))] = spot.x, spot.y, str(cost)
                taken.update(_cells(spot.grow((0, 1, 0, 1))))
                break
    reach = max(3, round(sqrt(across * down / len(places)) / 2))
    layout.land.update(nearest_cities({city: layout.centre(city) for city in layout.labels}, reach))
    return layout
