"""Lays a map out: its size, a box for each city, a curve for each link and a box for each cost."""

from cmath import phase, rect
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from companion.advice.pacing import Work
from companion.components.figures import Board
from companion.web.map.easing import Easing
from companion.web.map.labels import Label, cost_width, label_of
from companion.web.map.plane import Pair, Rectangle, box_around, crossings, is_tangled
from companion.web.map.routing import Curve, Routing

PANE = 626, 594
"""The room for the map on the smallest tablet. A map is larger only if it must be."""
_ROOMY, _CROWDED = 0.25, 0.435
"""The share of a map that labels and costs cover: where there is room, and at most."""
_STRETCH = 1.45
"""How far the land is stretched to the pane's shape."""
_GROWTH = 1.06
_ATTEMPTS = 9
_TRIES = ((0.03, 0), (0.1, 0.6), (0.2, 0), (0.2, 1), (0.35, 0.5))
"""The links' tension, and how much the land is rounded. The first is truest to the land."""
_TIDY = 2.5
"""The untidiness at which no other try is made."""


class Road(NamedTuple):
    """A link as it is drawn. `spot` is the box of its cost, unless no link on the board costs anything."""

    ends: tuple[str, str]
    cost: int
    curve: Curve
    spot: Rectangle | None


class Atlas(NamedTuple):
    """Where a map's cities and links lie. Its unit is a pixel at the smallest letters."""

    width: int
    height: int
    labels: dict[str, Label]
    boxes: dict[str, Rectangle]
    roads: list[Road]

    def shares(self, point: complex) -> tuple[str, str]:
        """Returns a point's place in per cent of the map, which can then stretch with its pane."""
        return f"{100 * point.real / self.width:.2f}%", f"{100 * point.imag / self.height:.2f}%"


def _size(labels: Sequence[Label], links: Mapping[Pair, int], places: Rectangle) -> tuple[float, float]:
    """Returns the first width and height to try. A map with few cities is smaller, and nearer to the land's shape."""
    covered: float = sum(label.width * label.height for label in labels) + sum(cost * cost for cost in links.values())
    if not any(links.values()):
        covered *= 0.72
    pane = PANE[0] * PANE[1]
    area = max(200 * 200, min(covered / _ROOMY, max(pane, covered / _CROWDED)))
    shape = min(2, max(0.5, (places.across + 1e-9) / (places.down + 1e-9)))
    if area > pane:
        return sqrt(area / pane) * PANE[0], sqrt(area / pane) * PANE[1]
    width = min(PANE[0], max(area / PANE[1], sqrt(area * shape)))
    return width, area / width


def _evened(values: Sequence[float]) -> list[float]:
    """Returns the values from 0 to 1, a part of the way to an even spread. This opens up the Ruhr."""
    low, high, ranked = min(values), max(values), sorted(values)
    if low == high:
        return [0.5] * len(values)
    return [0.65 * (each - low) / (high - low) + 0.35 * ranked.index(each) / (len(values) - 1) for each in values]


def _homes(places: Sequence[complex], width: float, height: float) -> list[complex]:
    """Returns where the cities would lie on the map if their labels took no room."""
    box, wide, high = box_around(places), width - 110, height - 90
    if box.across and box.down:
        wide, high = (
            min(wide, _STRETCH * high * box.across / box.down),
            min(high, _STRETCH * wide * box.down / box.across),
        )
    xs, ys = _evened([each.real for each in places]), _evened([each.imag for each in places])
    return [complex(width / 2 + (x - 0.5) * wide, height / 2 + (y - 0.5) * high) for x, y in zip(xs, ys, strict=True)]


def _overlap(boxes: Sequence[Rectangle]) -> bool:
    return any(a.touches(b.centre, b.across + 2, b.down + 2) for a, b in combinations(boxes, 2))


def _rounded(places: Sequence[complex], part: float) -> list[complex]:
    """Returns the places with a land that is long and slanting, such as Japan, made this part of the way round."""
    if not part or len(places) < 3:
        return list(places)
    middle = sum(places) / len(places)
    axis = rect(1, phase(sum((place - middle) ** 2 for place in places)) / 2)
    turned = [(place - middle) / axis for place in places]
    long, wide = (sqrt(sum(each.real**2 for each in turned)), sqrt(sum(each.imag**2 for each in turned)))
    widening = min(4, long / (wide or 1)) ** part
    return [axis * complex(each.real, widening * each.imag) for each in turned]


def _draft(places: Sequence[complex], labels: Sequence[Label], links: dict[Pair, int], tension: float) -> Work[Routing]:
    """Returns a map on which nothing overlaps. It grows until everything fits."""
    width, height = _size(labels, links, box_around(places))
    easing = Easing(_homes(places, width, height) if places else [], labels, links, width, height)
    yield from easing.spread(tension)
    for attempt in range(_ATTEMPTS):
        yield from easing.settle()
        routing = Routing(easing.boxes(), links, width, height)
        if attempt == _ATTEMPTS - 1 or not _overlap(routing.boxes):
            yield from routing.route()
            if not routing.without_cost() and (attempt or not routing.passing_under()):
                break
            for link in routing.without_cost():
                easing.widen(link)
        if width < PANE[0] or height < PANE[1]:
            width, height = max(width, min(PANE[0], width * _GROWTH)), max(height, min(PANE[1], height * _GROWTH))
        elif attempt:
            width, height = width * _GROWTH**attempt, height * _GROWTH**attempt
        easing.stretch(width, height)
    return routing


def _untidiness(routing: Routing) -> float:
    """Returns a score for what makes a map hard to read: hidden, crossing, bundled and long links, and panning."""
    points, links = [box.centre for box in routing.boxes], routing.links
    spokes = [[points[a + b - city] - here for a, b in links if city in (a, b)] for city, here in enumerate(points)]
    bundled = sum(abs(phase(a * b.conjugate())) < 0.25 for each in spokes for a, b in combinations(each, 2))
    excess = sum(max(0, abs(points[a] - points[b]) - 190) for a, b in links) / 120
    faults = 5 * len(routing.passing_under()) + 100 * len(routing.without_cost()) + 0.7 * len(crossings(points, links))
    return faults + 0.4 * bundled + excess + 60 * max(0, 2 * routing.frame.across / PANE[0] - 1)


def lay_out(board: Board, places: Mapping[str, complex], *, is_bare: bool = False) -> Work[Atlas]:
    """Returns a map of the cities in `places` on which nothing overlaps: the tidiest of a few tries."""
    names = list(places)
    labels = [label_of(board, name, is_bare=is_bare) for name in names]
    has_costs = any(cost for _, _, cost in board.all_links())
    costs = {(names.index(a), names.index(b)): cost for a, b, cost in board.all_links() if a in places and b in places}
    links = {link: cost_width(cost) if has_costs else 0 for link, cost in costs.items()}
    drafts: list[tuple[float, Routing]] = []
    for tension, rounding in _TRIES:
        routing = yield from _draft(_rounded(list(places.values()), rounding), labels, links, tension)
        yield
        drafts.append((_untidiness(routing) + rounding + 4 * tension, routing))
        if min(score for score, _ in drafts) < _TIDY or is_tangled(links):
            break
    _, routing = min(drafts, key=lambda draft: draft[0])
    width, height = 2 * routing.frame.across, 2 * routing.frame.down
    yield from routing.clarify()
    roads = [
        Road((names[a], names[b]), costs[a, b], course.curve, routing.costs.get((a, b)))
        for (a, b), course in routing.courses.items()
    ]
    return Atlas(
        round(width),
        round(height),
        dict(zip(names, labels, strict=True)),
        dict(zip(names, routing.boxes, strict=True)),
        roads,
    )
