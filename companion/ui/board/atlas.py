"""The map as a browser draws it: the same layout, eased until every name and every link's cost has room."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import copysign, dist, hypot, sqrt
from typing import NamedTuple

from companion.advice.pacing import Work
from companion.ui.board.layout import Links, Places, Point, relaxed

HEIGHT = 2.9
COST = 0.82
"""A city's height and a cost's radius. Like each city's width, they are in letter sizes."""
LARGEST = 19
_COVERED = 0.25
"""The share of the map that cities take, if it can be untangled at that size."""
_BENDS = (0, 0.12, -0.12, 0.24, -0.24, 0.38, -0.38, 0.55, -0.55)
_PLACES_ALONG = sorted((step / 24 for step in range(2, 23)), key=lambda part: abs(part - 0.5))


class Wanted(NamedTuple):
    places: Places
    widths: tuple[float, ...]
    links: Links
    across: float
    down: float


class Plate(NamedTuple):
    """A city's box, by its centre and half its sides."""

    x: float
    y: float
    across: float
    down: float

    def touches(self, x: float, y: float, margin: float) -> bool:
        return abs(x - self.x) < self.across + margin and abs(y - self.y) < self.down + margin


class Curve(NamedTuple):
    start: Point
    pull: Point
    end: Point

    def at(self, part: float) -> Point:
        a, b, c = (1 - part) ** 2, 2 * part * (1 - part), part**2
        return (
            a * self.start[0] + b * self.pull[0] + c * self.end[0],
            a * self.start[1] + b * self.pull[1] + c * self.end[1],
        )


class Atlas(NamedTuple):
    size: float
    """That of its letters."""
    plates: dict[str, Plate]
    curves: dict[tuple[str, str], Curve]
    costs: dict[tuple[str, str], Point]


class _Easing:
    """Cities make way for each other, for the cost between two linked ones, and for links that pass them."""

    def __init__(self, wanted: Wanted, size: float, has_costs: bool) -> None:
        self.wanted, self.size, self.half = wanted, size, HEIGHT * size / 2
        self.halves = [each * size / 2 for each in wanted.widths]
        # The layout works in cells of twice the height that they are wide, and a city is two of them high.
        cell = self.half / 2
        points = relaxed(
            wanted.places, [2 * each / cell for each in self.halves], wanted.across / cell, wanted.down / self.half
        )
        self.xs, self.ys = [x * cell for x, _ in points], [(y + 1) * self.half for _, y in points]
        index = {city: at for at, (city, _) in enumerate(wanted.places)}
        self.links = [(index[a], index[b]) for a, b, _ in wanted.links]
        self.gaps = {(min(link), max(link)): (2 * COST + 0.6 if has_costs else 0.9) * size for link in self.links}

    def _part(self, pairs: Sequence[tuple[int, int]]) -> None:
        xs, ys, halves = self.xs, self.ys, self.halves
        for a, b in pairs:
            gap, dx, dy = self.gaps.get((a, b), 0.6 * self.size), xs[b] - xs[a], ys[b] - ys[a]
            across, down = halves[a] + halves[b] + gap - abs(dx), 2 * self.half + gap - abs(dy)
            if 0 < across < down:
                xs[a], xs[b] = xs[a] - copysign(across / 2, dx), xs[b] + copysign(across / 2, dx)
            elif across > 0 and down > 0:
                ys[a], ys[b] = ys[a] - copysign(down / 2, dy), ys[b] + copysign(down / 2, dy)
        for at, half in enumerate(halves):
            xs[at] = min(self.wanted.across - half - 2, max(half + 2, xs[at]))
            ys[at] = min(self.wanted.down - self.half - 2, max(self.half + 2, ys[at]))

    def _clear_links(self) -> None:
        xs, ys = self.xs, self.ys
        for a, b in self.links:
            dx, dy = xs[b] - xs[a], ys[b] - ys[a]
            apart = hypot(dx, dy) or 1
            dx, dy = dx / apart, dy / apart
            for at, half in enumerate(self.halves):
                x, y = xs[at] - xs[a], ys[at] - ys[a]
                if at != b and 0 < x * dx + y * dy < apart:
                    aside = y * dx - x * dy
                    lacking = abs(dy) * half + abs(dx) * self.half + self.size / 2 - abs(aside)
                    if lacking > 0:
                        push = copysign(lacking / 3, aside)
                        xs[at], ys[at] = xs[at] - dy * push, ys[at] + dx * push

    def ease(self) -> Work[dict[str, Plate]]:
        xs, ys, near = self.xs, self.ys, 12 * self.size
        for stage in range(10):
            yield
            pairs = [(a, b) for a, b in combinations(range(len(xs)), 2) if hypot(xs[a] - xs[b], ys[a] - ys[b]) < near]
            if stage < 7:
                self._clear_links()
            for _ in range(4):
                self._part(pairs)
        cities = (city for city, _ in self.wanted.places)
        return {
            city: Plate(x, y, half, self.half) for city, x, y, half in zip(cities, xs, ys, self.halves, strict=True)
        }


def _curves(start: Plate, end: Plate, others: Sequence[Plate], wanted: Wanted) -> Iterator[Curve]:
    """The straightest that passes under no city comes first."""
    dx, dy, crossing = end.x - start.x, end.y - start.y, []
    near = [
        each
        for each in others
        if hypot(each.x - start.x - dx / 2, each.y - start.y - dy / 2) < hypot(dx, dy) / 2 + 2 * each.across
    ]
    for bend in _BENDS:
        curve = Curve(start[:2], (start.x + dx / 2 - dy * bend, start.y + dy / 2 + dx * bend), end[:2])
        points = [curve.at(step / 12) for step in range(1, 12)]
        if all(0 < x < wanted.across and 0 < y < wanted.down for x, y in points):
            if hits := sum(plate.touches(x, y, 2) for plate in near for x, y in points):
                crossing.append((hits, abs(bend), curve))
            else:
                yield curve
    yield from (curve for _, _, curve in sorted(crossing))


def _spots(curve: Curve, atlas: Atlas, wanted: Wanted) -> Iterator[Point]:
    radius = COST * atlas.size
    for x, y in map(curve.at, _PLACES_ALONG):
        is_inside = radius < x < wanted.across - radius and radius < y < wanted.down - radius
        is_apart = all(hypot(x - a, y - b) > 2.1 * radius for a, b in atlas.costs.values())
        if is_inside and is_apart and not any(plate.touches(x, y, radius) for plate in atlas.plates.values()):
            yield x, y


def _place_costs(atlas: Atlas, wanted: Wanted) -> Work[None]:
    """Each cost moves along its line to where no other line passes, if there is such a place."""
    radius = COST * atlas.size
    passing = defaultdict[tuple[int, int], list[tuple[tuple[str, str], Point]]](list)
    for link, curve in atlas.curves.items():
        steps = 2 + int(dist(curve.start, curve.end) / radius * 2)
        for x, y in (curve.at(step / steps) for step in range(steps)):
            passing[int(x / radius), int(y / radius)].append((link, (x, y)))
    for link in list(atlas.costs):
        yield
        usual = atlas.costs.pop(link)
        for spot in _spots(atlas.curves[link], atlas, wanted):
            around = (
                each
                for dx, dy in product((-1, 0, 1), repeat=2)
                for each in passing[int(spot[0] / radius) + dx, int(spot[1] / radius) + dy]
            )
            if all(other == link or dist(point, spot) > radius for other, point in around):
                usual = spot
                break
        atlas.costs[link] = usual


def _draft(wanted: Wanted, size: float, has_costs: bool) -> Work[Atlas]:
    plates = yield from _Easing(wanted, size, has_costs).ease()
    atlas = Atlas(size, plates, {}, {})
    for a, b, _ in sorted(wanted.links, key=lambda link: dist(plates[link[0]][:2], plates[link[1]][:2])):
        yield
        for curve in _curves(
            plates[a], plates[b], [plate for city, plate in plates.items() if city not in (a, b)], wanted
        ):
            atlas.curves.setdefault((a, b), curve)
            if not has_costs:
                break
            if spot := next(_spots(curve, atlas, wanted), None):
                atlas.curves[a, b], atlas.costs[a, b] = curve, spot
                break
    return atlas


def _is_tidy(atlas: Atlas) -> bool:
    return not any(
        abs(a.x - b.x) < a.across + b.across and abs(a.y - b.y) < a.down + b.down
        for a, b in combinations(atlas.plates.values(), 2)
    )


def draw_up(wanted: Wanted) -> Work[Atlas]:
    """What does not fit is tried again with smaller letters."""
    # Where paths pay for places, links only say what is adjacent.
    has_costs = any(cost for _, _, cost in wanted.links)
    share = _COVERED if has_costs else 1.3 * _COVERED
    size = min(LARGEST, sqrt(share * wanted.across * wanted.down / max(1, HEIGHT * sum(wanted.widths))))
    for attempt in range(6):
        atlas = yield from _draft(wanted, size * 0.93**attempt, has_costs)
        if _is_tidy(atlas) and (len(atlas.costs) == len(wanted.links) or not has_costs):
            break
    yield from _place_costs(atlas, wanted)
    return atlas
