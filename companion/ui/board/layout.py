"""Where each city's label and each link's cost go, on a map of a given size."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import hypot, sqrt
from typing import NamedTuple

from companion.components.figures import Board
from companion.ui.kit.canvas import Region, trace
from companion.ui.kit.text import fit, width

Places = tuple[tuple[str, tuple[float, float]], ...]
Links = tuple[tuple[str, str, int], ...]
Point = tuple[float, float]

LABEL_HEIGHT = 2
NARROWEST = 5
_CROWDING = 0.42
"""The most of the map that labels may cover before names are shortened."""
_ROUNDS = 40


class Layout(NamedTuple):
    labels: dict[str, tuple[str, Region]]
    costs: dict[tuple[str, str], tuple[int, int, str]]
    dots: dict[tuple[int, int], int]
    crowded: bool

    def centre(self, city: str) -> Point:
        return _centre(self.labels[city][1])


def _centre(region: Region) -> Point:
    return region.x + region.width / 2, region.y + 0.6


def _evened(values: list[float]) -> list[float]:
    """Halfway between the true position and an even spread, from 0 to 1. This opens up the Ruhr."""
    low, high, ranked = min(values), max(values), sorted(values)
    return [((v - low) / (high - low or 1) + ranked.index(v) / max(1, len(values) - 1)) / 2 for v in values]


def relaxed(places: Places, sizes: Sequence[float], across: float, down: float) -> list[Point]:
    """Close cities push each other apart, against a pull towards where they really lie."""
    xs = [size / 2 + x * (across - size) for x, size in zip(_evened([at[1] for _, at in places]), sizes, strict=True)]
    ys = [y * (down - LABEL_HEIGHT) for y in _evened([-at[0] for _, at in places])]
    homes, stretch = list(zip(xs, ys, strict=True)), 3.0
    reach = 1.15 * sqrt(across / stretch * down / len(places))
    pairs = list(combinations(range(len(places)), 2))
    for _ in range(_ROUNDS):
        for a, b in pairs:
            dx, dy = (xs[b] - xs[a]) / stretch, ys[b] - ys[a]
            if (apart := hypot(dx, dy)) < reach:
                push = 0.2 * (reach - apart) / (apart or 1)
                dx, dy = (dx if apart else 1) * push * stretch, dy * push
                xs[a], xs[b], ys[a], ys[b] = xs[a] - dx, xs[b] + dx, ys[a] - dy, ys[b] + dy
        for at, (x, y) in enumerate(homes):
            xs[at] = min(across - sizes[at] / 2, max(sizes[at] / 2, xs[at] + 0.06 * (x - xs[at])))
            ys[at] = min(down - LABEL_HEIGHT, max(0, ys[at] + 0.06 * (y - ys[at])))
    return list(zip(xs, ys, strict=True))


@lru_cache(maxsize=1)
def _nudges() -> list[tuple[int, int]]:
    return sorted(product(range(-60, 61), range(-24, 25)), key=lambda step: hypot(step[0] / 2.5, step[1]))


def _cells(region: Region) -> Iterator[tuple[int, int]]:
    return product(region.column_range, region.line_range)


def _cost_spots(a: Point, b: Point, size: int) -> Iterator[Region]:
    for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        for part in (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74):
            x, y = a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part
            yield Region(round(x - size / 2) + dx, int(y) + dy, size, 1)


@lru_cache(maxsize=24)
def lay_out(places: Places, links: Links, across: int, down: int) -> Layout:
    """No two labels overlap, if the map has room for all."""
    room, whole = _CROWDING * across * down / LABEL_HEIGHT, Region(0, 0, across, down)
    longest = next(
        (n for n in range(24, NARROWEST, -1) if sum(min(n, width(c)) + 1 for c, _ in places) <= room), NARROWEST
    )
    names = [fit(city, longest) for city, _ in places]
    sizes = [max(NARROWEST, width(name)) for name in names]
    taken: set[tuple[int, int]] = set()
    layout = Layout({}, {}, {}, crowded=room < 6.5 * len(places))
    points = relaxed(places, sizes, across, down) if places else []
    for (city, _), name, size, (x, y) in zip(places, names, sizes, points, strict=True):
        wanted = Region(round(x - size / 2), round(y), size, LABEL_HEIGHT)
        spots = (wanted.translate(step) for step in _nudges())
        free = (s for s in spots if whole.contains_region(s) and taken.isdisjoint(_cells(s.grow((0, 1, 0, 1)))))
        layout.labels[city] = name, (region := next(free, wanted))
        taken.update(_cells(region))
    # The second row of a label is mostly empty, so a cost may stand beside the houses.
    for _, region in layout.labels.values():
        taken.difference_update((x, region.y + 1) for x in region.column_range if abs(x + 0.5 - region.center[0]) > 2.5)
    # Where paths pay for places, links only say what is adjacent.
    links_cost = any(cost for _, _, cost in links)
    for a, b, cost in sorted(links, key=lambda link: link[2]):
        ends = layout.centre(a), layout.centre(b)
        trace(layout.dots, *ends)
        for spot in _cost_spots(*ends, len(str(cost))) if links_cost else ():
            if whole.contains_region(spot) and taken.isdisjoint(_cells(spot)):
                layout.costs[a, b] = spot.x, spot.y, str(cost)
                taken.update(_cells(spot.grow((0, 1, 0, 1))))
                break
    return layout


def places_and_links(board: Board, cities: Collection[str]) -> tuple[Places, Links]:
    links = tuple([link for link in board.all_links() if link[0] in cities and link[1] in cities])
    return tuple([(city, board.cities[city].at) for city in cities]), links
